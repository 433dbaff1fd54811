package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Thrown;

/** The events of a real click, which the browser dispatches from an empty stack: https://w3c.github.io/uievents/ */
public final class Mouse {
    private final Document document;
    private final UiEvents events;
    private @Nullable Element hovered;
    private boolean mouseEventsCancelled;

    public Mouse(Document document) {
        this.document = document;
        this.events = UiEvents.of(document.realm());
    }

    /** Moves onto the first element that matches, and presses the button. */
    public void press(String selector) {
        Element target = find(selector);
        if (target.shadowRoot != null || ancestry(target).stream().anyMatch(Focus::delegates)) {
            document.realm().run.guess(Phrase.of("dom.guess-click-host", target.selector()));
        }
        moveTo(target);
        mouseEventsCancelled = !send(target, "pointerdown");
        if (!target.isDisabled() && (mouseEventsCancelled || send(target, "mousedown"))) {
            document.focus.move(
                    ancestry(target).stream().filter(Focus::canTake).findFirst().orElse(null));
        }
    }

    public void release() {
        Element target = Objects.requireNonNull(hovered);
        if (!target.isConnected()) {
            throw Stop.unsupported(Phrase.of("dom.click-target-gone", target.selector()));
        }
        send(target, "pointerup");
        if (ancestry(target).stream().anyMatch(element -> element.isDisabled() && !element.is("fieldset"))) {
            document.realm().run.log.note("dom.click-disabled", target.selector());
            return;
        }
        if (!mouseEventsCancelled) {
            send(target, "mouseup");
        }
        send(target, "click");
    }

    private Element find(String selector) {
        Element found;
        try {
            found = new Query(document, selector).first();
        } catch (Thrown invalid) {
            throw Stop.unsupported(Phrase.of("dom.click-invalid", selector));
        }
        // If the script listens for clicks on other assumed elements, a selector that it never looked up is probably a
        // typo, so no element is assumed for it.
        if (found == null && (!document.assumed.anyListensFor("click") || document.assumed.knows(selector))) {
            found = document.assumed.lookUp(document, selector, 0);
        }
        if (found == null) {
            throw Stop.unsupported(Phrase.of("dom.click-no-match", selector));
        }
        return found;
    }

    private void moveTo(Element target) {
        List<Element> left = ancestry(hovered);
        List<Element> entered = ancestry(target);
        List<Element> common = new ArrayList<>(left);
        common.retainAll(entered);
        left.removeAll(common);
        entered.removeAll(common);
        Collections.reverse(entered);
        for (String device : hovered == target ? List.<String>of() : List.of("pointer", "mouse")) {
            if (hovered != null && hovered.isConnected()) {
                send(hovered, device + "out");
                left.forEach(element -> send(element, device + "leave"));
            }
            send(target, device + "over");
            entered.forEach(element -> send(element, device + "enter"));
        }
        hovered = target;
        send(target, "pointermove");
        send(target, "mousemove");
    }

    private boolean send(Element target, String type) {
        return target.dispatch(events.pointer(type, true));
    }

    /** The element and then its ancestors. */
    private static List<Element> ancestry(@Nullable Element start) {
        List<Element> elements = new ArrayList<>();
        for (Node node = start; node != null; node = node.composedParent()) {
            if (node instanceof Element element) {
                elements.add(element);
            }
        }
        return elements;
    }
}
