package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.idl.Pairs;

/** Forms and their controls: https://html.spec.whatwg.org/multipage/form-control-infrastructure.html */
final class Forms {
    private static final Set<String> CONTROLS = Set.of("input", "button", "select", "textarea", "output");

    /** The elements other than controls that belong to a form. */
    private static final Set<String> OTHERS_LISTED = Set.of("fieldset", "object");

    /** Rules other than {@code required} by which a browser may refuse to send a form. */
    private static final Set<String> CONSTRAINTS = Set.of("pattern", "min", "max", "step", "email", "url", "number");

    private static final Set<String> BUTTON_TYPES = Set.of("submit", "button", "reset", "image");

    private Forms() {}

    static boolean isCheckable(Element element) {
        return element.is("input")
                && (element.controlType().equals("checkbox")
                        || element.controlType().equals("radio"));
    }

    static void setChecked(Element input, boolean checked) {
        for (Element other : checked ? radioGroup(input) : List.<Element>of()) {
            other.checked = false;
        }
        input.checked = checked;
    }

    /** The radio buttons of which only one can be checked. Empty for any other control. */
    static List<Element> radioGroup(Element input) {
        String name = input.attribute("name");
        if (name == null || !input.controlType().equals("radio")) {
            return List.of();
        }
        return input.root()
                .findAll(other -> other.controlType().equals("radio")
                        && name.equals(other.attribute("name"))
                        && formOf(other) == formOf(input));
    }

    static @Nullable Element formOf(Element control) {
        String id = control.attribute("form");
        return id == null
                ? control.closest("form")
                : control.root().findFirst(form -> form.is("form") && id.equals(form.attribute("id")));
    }

    private static boolean isListed(Element element) {
        return CONTROLS.contains(element.localName()) || OTHERS_LISTED.contains(element.localName());
    }

    static boolean isAssociated(Element element) {
        return isListed(element) || element.is("img") || element.is("");
    }

    /** The {@code elements} of a form, which may stand outside it, or of a fieldset. */
    static List<Element> controlsOf(Element owner) {
        AssumedElements.requireContent(owner);
        if (!owner.is("form")) {
            return owner.findAll(Forms::isListed);
        }
        return owner.root()
                .findAll(element -> isListed(element)
                        && formOf(element) == owner
                        && !element.controlType().equals("image"));
    }

    /** {@code form.user}, {@code form[0]} or {@code select[0]}; null if the name means nothing of that kind. */
    static @Nullable Value itemOf(Element owner, JsString name) {
        boolean isForm = owner.is("form")
                || (owner.is("") && owner.selector().toLowerCase(Locale.ROOT).contains("form"));
        boolean isIndex = name.arrayIndex() >= 0;
        if (!(isForm || (owner.is("select") && isIndex)) || (owner.gaps != null && owner.has(name))) {
            return null;
        }
        List<Element> items = isForm ? controlsOf(owner) : Selects.options(owner);
        if (isIndex) {
            return name.arrayIndex() < items.size() ? items.get((int) name.arrayIndex()) : null;
        }
        return NodeList.oneNamed(items, name.toStr());
    }

    static @Nullable Element labelledBy(Element label) {
        String id = label.attribute("for");
        return (id == null ? label : label.root())
                .findFirst(element ->
                        CONTROLS.contains(element.localName()) && (id == null || id.equals(element.attribute("id"))));
    }

    static void submit(Element form, @Nullable Element submitter) {
        if (!form.isConnected() || (form.gaps == null && !form.hasAttribute("novalidate") && !validate(form))) {
            return;
        }
        WebEvent event =
                UiEvents.of(form.realm()).create("SubmitEvent", "submit").with("submitter", Null.or(submitter));
        if (form.dispatch(event.bubbling().cancelable())) {
            form.document().host.navigate("?");
        }
    }

    /** False if a control sends files or several values, which have no model. */
    static boolean appendFields(Element form, Pairs fields) {
        for (Element control : form.root().findAll(any -> CONTROLS.contains(any.localName()) && formOf(any) == form)) {
            String name = control.attribute("name");
            if (name == null || name.isEmpty() || !isSent(control)) {
                continue;
            }
            if (control.controlType().equals("file") || control.hasAttribute("multiple")) {
                return false;
            }
            fields.append(form.realm().text(name), form.realm().text(ControlValues.of(control)));
        }
        return true;
    }

    private static boolean isSent(Element control) {
        if (control.isDisabled() || control.is("button") || control.is("output")) {
            return false;
        }
        if (control.is("select")) {
            Element option = Selects.selectedOption(control);
            return option != null && !option.hasAttribute("disabled");
        }
        return isCheckable(control) ? control.isChecked() : !BUTTON_TYPES.contains(control.controlType());
    }

    private static boolean validate(Element form) {
        boolean valid = true;
        for (Element control : controlsOf(form)) {
            if (control.isDisabled() || control.is("button") || !CONTROLS.contains(control.localName())) {
                continue;
            }
            if (control.hasAttribute("required") && isEmpty(control)) {
                control.dispatch(EventClass.of(form.realm()).create("invalid").cancelable());
                valid = false;
            } else if (!isEmpty(control)
                    && !isPlainlyValid(control)
                    && CONSTRAINTS.stream()
                            .anyMatch(rule -> control.hasAttribute(rule)
                                    || control.controlType().equals(rule))) {
                form.realm().run.guess(Phrase.of("dom.guess-valid", control.selector()));
            }
        }
        return valid;
    }

    /** Whether the value is an everyday address or whole number, in a control that asks for no more than that. */
    private static boolean isPlainlyValid(Element control) {
        String value = ControlValues.of(control);
        return CONSTRAINTS.stream().noneMatch(control::hasAttribute)
                && switch (control.controlType()) {
                    case "email" -> value.matches("[\\w.+-]+@[a-zA-Z0-9]{1,63}(\\.[a-zA-Z0-9]{1,63}){0,9}");
                    case "number" ->
                        value.matches("-?\\d+")
                                && !control.attributes()
                                        .getOrDefault("value", "")
                                        .contains(".");
                    default -> false;
                };
    }

    private static boolean isEmpty(Element control) {
        return isCheckable(control)
                ? !control.isChecked() && radioGroup(control).stream().noneMatch(Element::isChecked)
                : ControlValues.of(control).isEmpty();
    }

    static void reset(Element form) {
        if (form.dispatch(EventClass.of(form.realm()).create("reset").bubbling().cancelable())) {
            for (Element element : form.findAll(any -> true)) {
                element.value = null;
                element.checked = null;
                element.showsNoOption = false;
            }
        }
    }
}
