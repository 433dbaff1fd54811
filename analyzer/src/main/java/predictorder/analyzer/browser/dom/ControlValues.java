package predictorder.analyzer.browser.dom;

import java.util.Set;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;

/** The {@code value} of a form control. */
final class ControlValues {
    /** The types of input whose value is just their attribute. */
    private static final Set<String> AS_ATTRIBUTE =
            Set.of("checkbox", "radio", "hidden", "submit", "image", "button", "reset");

    private ControlValues() {}

    static String of(Element control) {
        if (control.value != null) {
            return sanitized(control, control.value);
        }
        if (control.is("select") && control.gaps == null) {
            Element option = Selects.selectedOption(control);
            return option == null ? "" : of(option);
        }
        String attribute = control.is("textarea") || control.is("output") ? null : control.shownAttribute("value");
        if (attribute != null) {
            return sanitized(control, attribute);
        }
        return switch (control.localName()) {
            case "option" -> Selects.textOf(control);
            case "textarea", "output" -> control.text();
            case "input", "button" -> Forms.isCheckable(control) ? "on" : sanitized(control, "");
            default -> throw Stop.unsupported(control.constructorName() + ".value");
        };
    }

    static void set(Element control, String value) {
        if (control.is("select") && control.gaps == null) {
            Selects.select(
                    control,
                    Selects.options(control).stream()
                            .filter(option -> of(option).equals(value))
                            .findFirst()
                            .orElse(null));
        } else if (control.is("output")) {
            Mutations.setText(control, value);
        } else if (control.is("button") || control.is("option") || AS_ATTRIBUTE.contains(control.controlType())) {
            control.setAttribute("value", value);
        } else {
            control.value = value;
        }
    }

    /** https://html.spec.whatwg.org/multipage/input.html#value-sanitization-algorithm, or unknown text for a rare type. */
    private static String sanitized(Element control, String value) {
        if (!control.is("input") || Marks.hasUnknown(value)) {
            return value;
        }
        String line = value.replace("\r", "").replace("\n", "");
        return switch (control.controlType()) {
            case "text", "search", "tel", "password" -> line;
            case "url", "email" -> line.trim();
            case "number" -> value.matches("-?(\\d+|\\d*\\.\\d+)([eE][-+]?\\d+)?") ? value : "";
            case "file" -> "";
            case "date", "month", "week", "time", "datetime-local" -> value.isEmpty() ? "" : unknown(control);
            case "range", "color" -> unknown(control);
            default -> value;
        };
    }

    private static String unknown(Element control) {
        return Marks.unknown("value of " + control.selector());
    }
}
