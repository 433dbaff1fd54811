package predictorder.analyzer.browser.dom;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.WebEvent;

/** What an element does when it is clicked: https://dom.spec.whatwg.org/#eventtarget-activation-behavior */
final class Activations {
    private Activations() {}

    /** {@code click()}, or the click that a label passes on. */
    static void click(Element element, boolean trusted) {
        EventLog log = element.realm().run.log;
        if (element.isDisabled() || element.clickInProgress) {
            log.note(element.clickInProgress ? "dom.click-reentered" : "dom.click-disabled", element.selector());
            return;
        }
        element.clickInProgress = true;
        element.dispatch(UiEvents.of(element.realm()).pointer("click", trusted));
        element.clickInProgress = false;
    }

    static EventTarget.@Nullable Activation of(Element element, WebEvent event) {
        if (!event.type().equals("click") || !UiEvents.of(element.realm()).isMouseEvent(event)) {
            return null;
        }
        if (Forms.isCheckable(element)) {
            return new Check(element);
        }
        return switch (element.localName()) {
            case "input", "button" -> () -> pressButton(element);
            case "label" -> new Forward(element, event);
            case "a", "area" -> element.hasAttribute("href") ? () -> follow(element) : null;
            case "summary" -> () -> toggleDetails(element);
            default -> null;
        };
    }

    private static void pressButton(Element button) {
        Element form = button.isDisabled() ? null : Forms.formOf(button);
        if (form != null
                && (button.controlType().equals("submit")
                        || button.controlType().equals("image"))) {
            Forms.submit(form, button);
        } else if (form != null && button.controlType().equals("reset")) {
            Forms.reset(form);
        }
    }

    private static void follow(Element link) {
        boolean leavesPageAlone = link.hasAttribute("download") || "_blank".equals(link.attribute("target"));
        if (!leavesPageAlone) {
            link.document().host.navigate(Objects.requireNonNullElse(link.attribute("href"), ""));
        }
    }

    private static void toggleDetails(Element summary) {
        if (summary.parent instanceof Element details && details.is("details")) {
            details.toggleAttribute("open", !details.hasAttribute("open"));
        }
    }

    /** A box is checked before the listeners of the click run, and put back if one of them cancels it. */
    private static final class Check implements EventTarget.Activation {
        private final Element input;
        private final boolean before;
        private final @Nullable Element checkedBefore;

        Check(Element input) {
            this.input = input;
            this.before = input.isChecked();
            this.checkedBefore = Forms.radioGroup(input).stream()
                    .filter(Element::isChecked)
                    .findFirst()
                    .orElse(null);
        }

        private boolean after() {
            return !before || input.controlType().equals("radio");
        }

        @Override
        public void begin() {
            Forms.setChecked(input, after());
        }

        @Override
        public void finish() {
            if (after() != before && input.isConnected()) {
                input.dispatch(
                        EventClass.of(input.realm()).create("input").bubbling().composed());
                input.dispatch(EventClass.of(input.realm()).create("change").bubbling());
            }
        }

        @Override
        public void undo() {
            input.checked = before;
            if (checkedBefore != null) {
                Forms.setChecked(checkedBefore, true);
            }
        }
    }

    /** A label passes a click on to its control, unless the click came from there. */
    private static final class Forward implements EventTarget.Activation {
        private final Element label;
        private final WebEvent event;

        /** The event's target, before it is retargeted to a host. */
        private @Nullable EventTarget origin;

        Forward(Element label, WebEvent event) {
            this.label = label;
            this.event = event;
        }

        @Override
        public void begin() {
            origin = event.target();
        }

        @Override
        public void finish() {
            Element control = Forms.labelledBy(label);
            if (control != null && !(origin instanceof Node target && control.contains(target))) {
                label.realm().run.log.note("dom.label-forwards", control.selector());
                if (event.isTrusted()) {
                    label.document().focus.moveTo(control);
                }
                click(control, event.isTrusted());
            }
        }
    }
}
