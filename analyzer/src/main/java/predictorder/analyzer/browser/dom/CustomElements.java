package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** {@code customElements}: https://html.spec.whatwg.org/multipage/custom-elements.html#custom-elements-api */
final class CustomElements extends JsObject {
    static final MemberTable<CustomElements> TABLE = new MemberTable<>(CustomElements.class);

    static {
        TABLE.procedure("define", CustomElements::register);
        TABLE.method(
                "get",
                (registry, call) -> registry.constructorOf(call.argument(0).toStr()));
        TABLE.method("getName", (registry, call) -> registry.nameOf(DomErrors.callback(call)));
        TABLE.method(
                "whenDefined",
                (registry, call) -> registry.whenDefined(call.argument(0).toStr()));
        TABLE.procedure("upgrade", (registry, call) -> registry.upgradeAll(DomErrors.argument(call, 0, Node.class)));
    }

    final ElementReactions reactions;
    private final Document document;
    private final Realm realm;
    private final Map<String, ElementDefinition> definitions = new LinkedHashMap<>();
    private final Map<String, JsPromise> awaited = new LinkedHashMap<>();
    private boolean readingClass;

    CustomElements(Document document) {
        super(document.classes.prototype("CustomElementRegistry"));
        this.document = document;
        this.realm = document.realm();
        this.reactions = new ElementReactions(document);
    }

    private void register(Call call) {
        String name = call.argument(0).toStr();
        JsObject constructor = DomErrors.argument(call, 1, JsObject.class);
        Value base = call.argument(2).isNullish() ? Undefined.VALUE : realm.get(call.argument(2), "extends");
        if (!constructor.isConstructor()) {
            throw DomErrors.typeError();
        }
        if (!ElementDefinition.isValidName(name)) {
            throw DomErrors.named(realm, "SyntaxError");
        }
        String localName = base.isUndefined() ? name : base.toStr();
        boolean badBase = !base.isUndefined()
                && (localName.contains("-")
                        || ApiInterface.ofTag(localName).name().equals("HTMLUnknownElement"));
        if (definitions.containsKey(name) || definitionOf(constructor) != null || badBase || readingClass) {
            throw DomErrors.named(realm, "NotSupportedError");
        }
        readingClass = true;
        try {
            definitions.put(name, new ElementDefinition(realm, name, localName, constructor));
        } finally {
            readingClass = false;
        }
        if (document.assumed.mayHoldMore(document)) {
            realm.run.assume(Phrase.of("dom.assume-no-instances", name));
        }
        for (Element element : document.elementsWithShadows()) {
            if (name.equals(element.customName)) {
                upgrade(element);
            }
        }
        JsPromise promise = awaited.remove(name);
        if (promise != null) {
            promise.resolve(constructor);
        }
    }

    private Value constructorOf(String name) {
        ElementDefinition definition = definitions.get(name);
        return definition == null ? Undefined.VALUE : definition.constructor;
    }

    private Value nameOf(Value constructor) {
        ElementDefinition definition = definitionOf(constructor);
        return definition == null ? Null.VALUE : JsString.of(definition.name);
    }

    private Value whenDefined(String name) {
        if (!ElementDefinition.isValidName(name)) {
            return JsPromise.rejected(
                    realm, DomErrors.named(realm, "SyntaxError").value(realm));
        }
        if (!definitions.containsKey(name)) {
            return awaited.computeIfAbsent(name, unused -> new JsPromise(realm));
        }
        JsPromise promise = new JsPromise(realm);
        promise.resolve(constructorOf(name));
        return promise;
    }

    private @Nullable ElementDefinition definitionOf(@Nullable Value constructor) {
        for (ElementDefinition definition : definitions.values()) {
            if (definition.constructor == constructor) {
                return definition;
            }
        }
        return null;
    }

    /** The definition that applies to an element, whether or not it has been upgraded. */
    @Nullable
    ElementDefinition definitionFor(Element element) {
        ElementDefinition definition = element.customName == null ? null : definitions.get(element.customName);
        return definition != null && element.is(definition.localName) && !element.inTemplate ? definition : null;
    }

    /** The constructor of an interface such as {@code HTMLElement}, when a subclass calls it. */
    Element construct(Call call, ApiInterface base) {
        ElementDefinition definition = definitionOf(call.newTarget());
        if (definition == null || ApiInterface.ofTag(definition.localName) != base) {
            throw DomErrors.typeError();
        }
        return definition.instantiate(document, call.prototypeOr(document.classes.prototype(base.name())));
    }

    /** Runs the constructor at once, as the parser and {@code createElement} do. The result replaces the blank. */
    Element create(Element blank) {
        ElementDefinition definition = definitionFor(blank);
        if (definition == null) {
            return blank;
        }
        if (definition.extendsBuiltIn()) {
            reactions.upgradeNow(blank, definition);
            return blank;
        }
        List<Element> made = new ArrayList<>();
        reactions.invoke(
                definition.constructor,
                "dom.element-constructed",
                definition.name,
                () -> made.add(newInstance(definition)));
        if (made.isEmpty()) {
            blank.setPrototype(document.classes.prototype("HTMLUnknownElement"));
            blank.wasConstructed = true;
            return blank;
        }
        return made.get(0);
    }

    private Element newInstance(ElementDefinition definition) {
        if (!(definition.constructor.construct(Value.NONE, definition.constructor) instanceof Element element)) {
            throw DomErrors.typeError();
        }
        if (!element.attributes().isEmpty()
                || element.first != null
                || element.parent != null
                || !element.is(definition.localName)) {
            throw DomErrors.named(realm, "NotSupportedError");
        }
        return element;
    }

    void upgradeAll(Node root) {
        root.elementsWithShadows().forEach(this::upgrade);
    }

    /** Queues the upgrade of the element, if its class is defined and has not been tried on it. */
    void upgrade(Element element) {
        ElementDefinition definition = definitionFor(element);
        if (definition != null && !element.wasConstructed) {
            AssumedElements.requireContent(element);
            reactions.queueUpgrade(element, definition);
        }
    }

    void connected(Element element) {
        if (element.definition == null) {
            upgrade(element);
        } else {
            reactions.queueCallback(element, ElementDefinition.CONNECTED);
        }
    }
}
