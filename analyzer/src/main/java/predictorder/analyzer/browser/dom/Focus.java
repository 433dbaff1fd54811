package predictorder.analyzer.browser.dom;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Null;

/** The focused element of a page that is in the foreground. Its events are synchronous. */
final class Focus {
    private static final Set<String> FOCUSABLE = Set.of("input", "button", "select", "textarea", "summary", "");

    private @Nullable Element current;

    /** The focused element, or the host around it, in the tree of this root. */
    @Nullable
    Element seenFrom(Node root) {
        Element element = current;
        while (element != null && element.root() != root) {
            ShadowRoot tree = element.shadowTree();
            element = tree == null ? null : tree.host();
        }
        return element;
    }

    static boolean canTake(Element element) {
        boolean byKind = FOCUSABLE.contains(element.localName()) || (element.is("a") && element.hasAttribute("href"));
        return (byKind || element.hasAttribute("tabindex") || element.hasAttribute("contenteditable"))
                && !element.isDisabled()
                && !element.hasAttribute("hidden")
                && element.isConnected()
                && !(element.document().hasShadows && Slots.isLeftOut(element));
    }

    void moveTo(Element element) {
        if (delegates(element)) {
            Element inner =
                    Objects.requireNonNull(element.shadowRoot).findFirst(other -> canTake(other) || delegates(other));
            if (inner != null && seenFrom(element.root()) != element) {
                moveTo(inner);
            }
        } else if (canTake(element)) {
            move(element);
        }
    }

    static boolean delegates(Element element) {
        return element.shadowRoot != null && element.shadowRoot.delegatesFocus;
    }

    void moveFrom(Element element) {
        if (current != null && seenFrom(element.root()) == element) {
            move(null);
        }
    }

    void move(@Nullable Element next) {
        Element old = current;
        if (old == next) {
            return;
        }
        current = null;
        if (old != null) {
            announce(old, "blur", "focusout", next);
        }
        // A listener may have put the focus somewhere else.
        if (next != null && current == null) {
            current = next;
            announce(next, "focus", "focusin", old);
        }
    }

    private static void announce(Element element, String type, String bubblingType, @Nullable Element other) {
        UiEvents events = UiEvents.of(element.realm());
        element.dispatch(events.create("FocusEvent", type).composed().with("relatedTarget", Null.or(other)));
        element.dispatch(events.create("FocusEvent", bubblingType)
                .composed()
                .with("relatedTarget", Null.or(other))
                .bubbling());
    }

    /** The node is about to leave its parent. Chrome tells the focused element within it first, and Firefox never. */
    void leaving(Node node) {
        if (current != null && node.encloses(current)) {
            if (node.realm().run.runtime.family() == JsRuntime.Family.CHROME) {
                move(null);
            }
            current = current != null && node.encloses(current) ? null : current;
        }
    }
}
