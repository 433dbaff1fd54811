package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;

/**
 * The constructors and callbacks of custom elements. They wait until the DOM call that caused them is about to return:
 * https://html.spec.whatwg.org/multipage/custom-elements.html#custom-element-reactions
 */
final class ElementReactions {
    private final Document document;
    private final Realm realm;

    /** For each DOM call in progress, the elements that it has given a reaction. */
    private final List<List<Element>> calls = new ArrayList<>();

    private final Map<Element, List<Runnable>> waiting = new LinkedHashMap<>();

    ElementReactions(Document document) {
        this.document = document;
        this.realm = document.realm();
    }

    /** Does the work of one DOM call, and then runs its reactions, even if it throws. */
    <T> T after(Supplier<T> work) {
        calls.add(new ArrayList<>());
        T result;
        try {
            result = work.get();
        } catch (Thrown thrown) {
            endCall();
            throw thrown;
        } catch (ValueNeeded needed) {
            calls.remove(calls.size() - 1);
            throw needed;
        }
        endCall();
        return result;
    }

    private void endCall() {
        calls.remove(calls.size() - 1).forEach(this::runAll);
    }

    /** An element runs all its reactions in one go, those from an outer call too. */
    private void runAll(Element element) {
        for (List<Runnable> queue = waiting.get(element); queue != null; queue = waiting.get(element)) {
            Runnable next = queue.remove(0);
            if (queue.isEmpty()) {
                waiting.remove(element);
            }
            next.run();
        }
    }

    private void add(Element element, Runnable reaction) {
        realm.run.budget.allocateObject(64);
        waiting.computeIfAbsent(element, unused -> new ArrayList<>()).add(reaction);
    }

    private void schedule(Element element) {
        if (calls.isEmpty()) {
            runAll(element);
        } else {
            calls.get(calls.size() - 1).add(element);
        }
    }

    /** Fixes the element's place among those of this call, before it has a reaction. */
    void reserveTurn(Element element) {
        if (element.definition != null && element.definition.callbacks.containsKey(ElementDefinition.DISCONNECTED)) {
            schedule(element);
        }
    }

    void queueUpgrade(Element element, ElementDefinition definition) {
        add(element, () -> upgrade(element, definition));
        schedule(element);
    }

    void queueCallback(Element element, String name) {
        if (element.definition != null && addCallback(element, element.definition, name)) {
            schedule(element);
        }
    }

    /** Setting an attribute is the last thing that its DOM call does, so the callback need not wait. */
    void attributeChanged(Element element, ElementDefinition definition, String name, @Nullable String old) {
        if (addAttribute(element, definition, name, old)) {
            runAll(element);
        }
    }

    /** The parser sets all attributes before the element hears of the first. */
    void attributesParsed(Element element, ElementDefinition definition) {
        addAttributes(element, definition);
        runAll(element);
    }

    private void addAttributes(Element element, ElementDefinition definition) {
        element.attributes().keySet().forEach(name -> addAttribute(element, definition, name, null));
    }

    private boolean addAttribute(Element element, ElementDefinition definition, String name, @Nullable String old) {
        return definition.observedAttributes.contains(name)
                && addCallback(
                        element,
                        definition,
                        ElementDefinition.ATTRIBUTE_CHANGED,
                        JsString.of(name),
                        textOrNull(old),
                        textOrNull(element.shownAttribute(name)),
                        Null.VALUE);
    }

    private Value textOrNull(@Nullable String text) {
        return text == null ? Null.VALUE : realm.text(text);
    }

    private boolean addCallback(Element element, ElementDefinition definition, String name, Value... arguments) {
        Value callback = definition.callbacks.get(name);
        if (callback != null) {
            add(element, () -> invoke(callback, "dom.element-reacts", name, () -> callback.call(element, arguments)));
        }
        return callback != null;
    }

    void upgradeNow(Element element, ElementDefinition definition) {
        upgrade(element, definition);
        runAll(element);
    }

    /** The callbacks tell of the element as it was before its constructor ran. */
    private void upgrade(Element element, ElementDefinition definition) {
        if (element.wasConstructed) {
            return;
        }
        element.wasConstructed = true;
        addAttributes(element, definition);
        if (element.isConnected()) {
            addCallback(element, definition, ElementDefinition.CONNECTED);
        }
        invoke(definition.constructor, "dom.element-upgraded", definition.name, () -> construct(element, definition));
    }

    private void construct(Element element, ElementDefinition definition) {
        definition.upgrading.add(element);
        try {
            if (definition.constructor.construct(Value.NONE, definition.constructor) != element) {
                throw DomErrors.typeError();
            }
            element.definition = definition;
        } catch (Thrown thrown) {
            waiting.remove(element);
            throw thrown;
        } finally {
            definition.upgrading.remove(definition.upgrading.size() - 1);
        }
    }

    /** Calls the program, and reports what it throws. Under the parser the stack is empty, so microtasks follow. */
    void invoke(Value function, String rule, String subject, Runnable call) {
        Site site = realm.run.site;
        resumeParser();
        document.loop().enter(() -> {
            String frame = function instanceof Closure closure ? closure.frameName() : null;
            realm.run.log.calling(frame, realm.run.here(), rule, subject);
            call.run();
        });
        resumeParser();
        realm.run.site = site;
    }

    private void resumeParser() {
        document.loop().resumeAfterMicrotasks(Queues.SCRIPT, "page.parsing-goes-on");
    }
}
