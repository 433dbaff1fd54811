package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.idl.Pairs;

/** Forms and their controls: https://html.spec.whatwg.org/multipage/form-control-infrastructure.html */
final class Forms {
    private static final Set<String> CONTROLS = Set.of("input", "button", "select", "textarea", "output");

    /** The types of input whose value is just their attribute. */
    private static final Set<String> VALUE_AS_ATTRIBUTE =
            Set.of("checkbox", "radio", "hidden", "submit", "button", "reset");

    /** Rules other than {@code required} by which a browser may refuse to send a form. */
    private static final Set<String> CONSTRAINTS = Set.of("pattern", "min", "max", "step", "email", "url", "number");

    private static final Set<String> BUTTON_TYPES = Set.of("submit", "button", "reset", "image");

    private Forms() {}

    static void defineMembers(MemberTable<Element> members) {
        members.accessor(
                "value",
                control -> control.realm().text(valueOf(control)),
                (control, value) -> setValue(control, NodeMembers.textOrEmpty(value)));
        members.accessor(
                "checked",
                input -> JsBoolean.of(input.isChecked()),
                (input, checked) -> setChecked(input, checked.isTruthy()));
        members.getter("selected", option -> JsBoolean.of(isSelected(option)));
        members.accessor(
                "selectedIndex",
                select -> JsNumber.of(options(select).indexOf(selectedOption(select))),
                Forms::setSelectedIndex);
        members.getter("options", select -> NodeList.live(select.document(), () -> options(select)));
        members.getter("elements", form -> NodeList.live(form.document(), () -> controlsOf(form)));
        members.getter("form", control -> Null.or(formOf((Element) AssumedElements.requirePlace(control))));
        members.getter("control", label -> Null.or(labelledBy(label)));
        members.procedure("submit", (form, call) -> form.document().host.navigate("?"));
        members.procedure(
                "requestSubmit",
                (form, call) -> submit(form, call.argument(0) instanceof Element button ? button : null));
        members.procedure("reset", (form, call) -> reset(form));
    }

    private static void setSelectedIndex(Element select, Value given) {
        List<Element> options = options(select);
        int index = given.toInt32();
        select(select, option -> options.indexOf(option) == index);
    }

    private static String valueOf(Element element) {
        if (element.value != null) {
            return element.value;
        }
        if (element.is("select") && element.gaps == null) {
            Element option = selectedOption(element);
            return option == null ? "" : valueOf(option);
        }
        String attribute = element.shownAttribute("value");
        if (attribute != null && !element.is("textarea")) {
            return attribute;
        }
        return switch (element.localName()) {
            case "option" -> element.text().strip();
            case "textarea", "output" -> element.text();
            case "input", "button" -> isCheckable(element) ? "on" : "";
            default -> throw Stop.unsupported(element.constructorName() + ".value");
        };
    }

    private static void setValue(Element element, String value) {
        if (element.is("select") && element.gaps == null) {
            select(element, option -> valueOf(option).equals(value));
        } else if (element.is("button") || element.is("option") || VALUE_AS_ATTRIBUTE.contains(element.controlType())) {
            element.setAttribute("value", value);
        } else {
            element.value = value;
        }
    }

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

    private static List<Element> options(Element select) {
        return AssumedElements.requireContent(select).findAll(element -> element.is("option"));
    }

    private static @Nullable Element selectedOption(Element select) {
        List<Element> options = options(select);
        boolean untouched = options.stream().allMatch(option -> option.checked == null);
        return options.stream()
                .filter(Element::isChecked)
                .findFirst()
                .orElse(untouched && !options.isEmpty() ? options.get(0) : null);
    }

    static boolean isSelected(Element option) {
        Element select = option.closest("select");
        return select == null ? option.isChecked() : selectedOption(select) == option;
    }

    private static void select(Element select, Predicate<Element> which) {
        options(select).forEach(option -> option.checked = which.test(option));
    }

    static @Nullable Element formOf(Element control) {
        String id = control.attribute("form");
        return id == null
                ? control.closest("form")
                : control.root().findFirst(form -> form.is("form") && id.equals(form.attribute("id")));
    }

    static List<Element> controlsOf(Element form) {
        return AssumedElements.requireContent(form).findAll(element -> CONTROLS.contains(element.localName()));
    }

    /** {@code form.user}, {@code form[0]} or {@code select[0]}; null if the name means nothing of that kind. */
    static @Nullable Value itemOf(Element owner, JsString name) {
        boolean isForm = owner.is("form")
                || (owner.is("") && owner.selector().toLowerCase(Locale.ROOT).contains("form"));
        boolean isIndex = name.arrayIndex() >= 0;
        if (!(isForm || (owner.is("select") && isIndex)) || (owner.gaps != null && owner.has(name))) {
            return null;
        }
        List<Element> items = isForm ? controlsOf(owner) : options(owner);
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
            fields.append(form.realm().text(name), form.realm().text(valueOf(control)));
        }
        return true;
    }

    private static boolean isSent(Element control) {
        if (control.isDisabled() || control.is("button") || control.is("output")) {
            return false;
        }
        if (control.is("select")) {
            Element option = selectedOption(control);
            return option != null && !option.hasAttribute("disabled");
        }
        return isCheckable(control) ? control.isChecked() : !BUTTON_TYPES.contains(control.controlType());
    }

    private static boolean validate(Element form) {
        boolean valid = true;
        for (Element control : controlsOf(form)) {
            if (control.isDisabled() || control.is("button")) {
                continue;
            }
            if (control.hasAttribute("required") && isEmpty(control)) {
                control.dispatch(EventClass.of(form.realm()).create("invalid").cancelable());
                valid = false;
            } else if (!isEmpty(control)
                    && CONSTRAINTS.stream()
                            .anyMatch(rule -> control.hasAttribute(rule)
                                    || control.controlType().equals(rule))) {
                form.realm().run.guess(Phrase.of("dom.assume-valid", control.selector()));
            }
        }
        return valid;
    }

    private static boolean isEmpty(Element control) {
        return isCheckable(control)
                ? !control.isChecked() && radioGroup(control).stream().noneMatch(Element::isChecked)
                : valueOf(control).isEmpty();
    }

    static void reset(Element form) {
        if (form.dispatch(EventClass.of(form.realm()).create("reset").bubbling().cancelable())) {
            for (Element element : form.findAll(any -> true)) {
                element.value = null;
                element.checked = null;
            }
        }
    }
}
