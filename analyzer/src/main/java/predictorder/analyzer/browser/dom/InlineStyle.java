package predictorder.analyzer.browser.dom;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/**
 * {@code element.style}, kept in the {@code style} attribute. CSS is not parsed, so a value that a browser may spell in
 * another way, such as a colour in hex or a part of a shorthand, reads as unknown.
 */
final class InlineStyle extends ComputedObject {
    private static final Pattern PLAIN_VALUE =
            Pattern.compile("[a-z-]*|-?(0|[1-9]\\d{0,5})(\\.\\d{0,2}[1-9])?(px|%|em|rem|vw|vh|s|ms)?");
    private static final Pattern NUMBER = Pattern.compile("-?[\\d.]+");
    private static final Pattern TAKES_LENGTH =
            Pattern.compile("(.*-)?(width|height|top|left|right|bottom|margin|padding|size|radius)(?<!line-height)");

    static final MemberTable<InlineStyle> TABLE = new MemberTable<>(InlineStyle.class);

    static {
        TABLE.accessor(
                "cssText", InlineStyle::cssText, (style, text) -> style.element.setAttribute("style", text.toText()));
        TABLE.method("getPropertyValue", InlineStyle::propertyValue);
        TABLE.method("removeProperty", InlineStyle::removeProperty);
        TABLE.procedure(
                "setProperty", (style, call) -> style.setValue(call.argument(0).toStr(), call.argument(1)));
    }

    private final Element element;

    InlineStyle(Element element) {
        super(element.document().classes.prototype("CSSStyleDeclaration"));
        this.element = element;
    }

    private Map<String, String> declarations() {
        String text = Objects.requireNonNullElse(element.attribute("style"), "");
        element.realm().run.budget.allocate(text.length());
        Map<String, String> declarations = new LinkedHashMap<>();
        for (String declaration : text.split(";", 0)) {
            int colon = declaration.indexOf(':');
            if (colon > 0) {
                declarations.put(
                        declaration.substring(0, colon).strip(),
                        declaration.substring(colon + 1).strip());
            }
        }
        return declarations;
    }

    private boolean isProperty(String name) {
        return ApiInterface.cssProperties()
                .has(name.contains("-") ? Dataset.camelCased(name) : name, element.realm().run.runtime);
    }

    private String valueOf(String property) {
        return spelled(property, declarations());
    }

    /** A value as the browser writes it back. */
    private static String spelled(String property, Map<String, String> declarations) {
        String value = declarations.getOrDefault(property, "");
        if (property.startsWith("--") || Marks.isOneMark(value)) {
            return value;
        }
        boolean inShorthand = declarations.keySet().stream()
                .anyMatch(other -> isPartOf(property, other) || isPartOf(other, property));
        boolean isExpanded = property.equals("flex") && !value.isEmpty();
        boolean isPlain =
                !inShorthand && !isExpanded && PLAIN_VALUE.matcher(value).matches();
        return isPlain ? value : Marks.unknown(value.isEmpty() ? property : "spelling of " + value);
    }

    private static boolean isPartOf(String property, String shorthand) {
        return property.startsWith(shorthand) && property.startsWith("-", shorthand.length());
    }

    /** Nothing changes if the value is the same as before, or is a length without a unit outside quirks mode. */
    private void setValue(String property, Value given) {
        String value = given == Null.VALUE ? "" : given.toText().strip();
        if (NUMBER.matcher(value).matches() && TAKES_LENGTH.matcher(property).matches()) {
            if (!value.equals("0") && !element.document().isInQuirksMode()) {
                return;
            }
            value += "px";
        }
        Map<String, String> declarations = declarations();
        String old = value.isEmpty() ? declarations.remove(property) : declarations.put(property, value);
        boolean isSame = value.equals(Objects.requireNonNullElse(old, ""))
                || spelled(property, declarations).equals(old);
        if (!isSame || Marks.hasUnknown(value)) {
            element.setAttribute("style", textOf(declarations));
        }
    }

    private static String textOf(Map<String, String> declarations) {
        return declarations.keySet().stream()
                .map(property -> property + ": " + spelled(property, declarations) + ";")
                .collect(Collectors.joining(" "));
    }

    @Override
    protected @Nullable Value read(JsString name) {
        return isProperty(name.toStr()) ? element.realm().text(valueOf(Dataset.dashed(name.toStr()))) : null;
    }

    @Override
    protected boolean write(JsString name, Value value) {
        if (isProperty(name.toStr())) {
            setValue(Dataset.dashed(name.toStr()), value);
        }
        return isProperty(name.toStr());
    }

    @Override
    protected List<Key> names() {
        throw Stop.unsupported(Phrase.of("dom.style-listing"));
    }

    private Value cssText() {
        return element.realm().text(textOf(declarations()));
    }

    private Value propertyValue(Call call) {
        return call.realm().text(valueOf(call.argument(0).toStr()));
    }

    private Value removeProperty(Call call) {
        Value old = propertyValue(call);
        setValue(call.argument(0).toStr(), Null.VALUE);
        return old;
    }
}
