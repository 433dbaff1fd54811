package predictorder.analyzer.browser.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Value;

/** The options of a {@code select}: https://html.spec.whatwg.org/multipage/form-elements.html#the-select-element */
final class Selects {
    private Selects() {}

    static List<Element> options(Element select) {
        return AssumedElements.requireContent(select).findAll(element -> element.is("option"));
    }

    /** The first that is selected. A drop-down list shows its first enabled option unless the program has chosen none. */
    static @Nullable Element selectedOption(Element select) {
        List<Element> options = options(select);
        List<Element> selected = options.stream().filter(Element::isChecked).toList();
        boolean multiple = select.hasAttribute("multiple");
        if (!selected.isEmpty()) {
            return selected.get(multiple ? 0 : selected.size() - 1);
        }
        boolean dropsDown =
                !multiple && !select.attributes().getOrDefault("size", "").matches("\\s*0*([2-9]|[1-9]\\d).*");
        if (!dropsDown || select.showsNoOption) {
            return null;
        }
        return options.stream()
                .filter(option -> !option.hasAttribute("disabled"))
                .findFirst()
                .orElse(null);
    }

    static boolean isSelected(Element option) {
        Element select = option.closest("select");
        return (select == null || select.hasAttribute("multiple"))
                ? option.isChecked()
                : selectedOption(select) == option;
    }

    static int selectedIndex(Element select) {
        return options(select).indexOf(selectedOption(select));
    }

    static void setSelectedIndex(Element select, Value given) {
        List<Element> options = options(select);
        int index = given.toInt32();
        select(select, index >= 0 && index < options.size() ? options.get(index) : null);
    }

    static void select(Element select, @Nullable Element chosen) {
        options(select).forEach(option -> option.checked = option == chosen);
        select.showsNoOption = chosen == null;
    }

    /** With an index it removes that option, and without one the element itself. */
    static void remove(Element select, Call call) {
        if (call.count() == 0) {
            Mutations.remove(select);
            return;
        }
        List<Element> options = options(select);
        int index = call.argument(0).toInt32();
        if (index >= 0 && index < options.size()) {
            Mutations.remove(options.get(index));
        }
    }

    static String textOf(Element option) {
        return option.text().replaceAll("\\s+", " ").trim();
    }
}
