package predictorder.grammar.page;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** One selector in brackets, such as {@code [type="text"]}: https://drafts.csswg.org/selectors/#attribute-selectors */
record AttributeSelector(String name, String operator, String wanted, boolean anyCase) {
    private static final String NAME = "(?:[\\w\\P{ASCII}-]|\\\\.)++";
    private static final Pattern SYNTAX = Pattern.compile(
            "\\[\\s*+(" + NAME + ")\\s*+(?:([~|^$*]?=)\\s*+(\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|(?!-?\\d)"
                    + NAME + ")\\s*+([iI]?)\\s*+)?]?");

    /** https://html.spec.whatwg.org/multipage/semantics-other.html#case-sensitivity-of-selectors */
    private static final Set<String> IN_ANY_CASE = SimpleSelector.tokens("""
            accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir
            direction disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref
            noresize noshade nowrap readonly rel rev rules scope scrolling selected shape target text type valign
            valuetype vlink""");

    /** Null if the text is not valid. */
    static @Nullable AttributeSelector parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        String name = Selector.unescapeCssIdentifier(parts.group(1)).toLowerCase(Locale.ROOT);
        String value = parts.group(3);
        if (value == null) {
            return new AttributeSelector(name, "", "", false);
        }
        boolean quoted = value.startsWith("\"") || value.startsWith("'");
        String wanted = unescape(quoted ? value.substring(1, value.length() - 1) : value);
        return new AttributeSelector(
                name, parts.group(2), wanted, !parts.group(4).isEmpty() || IN_ANY_CASE.contains(name));
    }

    private static String unescape(String text) {
        return Pattern.compile("\\\\(?:\\p{XDigit}{1,6}\\s?|.)")
                .matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(Selector.unescapeCssIdentifier(escape.group())));
    }

    boolean matches(Selectable element) {
        String given = element.attributes().get(name);
        if (given == null) {
            return false;
        }
        String value = anyCase ? given.toLowerCase(Locale.ROOT) : given;
        String part = anyCase ? wanted.toLowerCase(Locale.ROOT) : wanted;
        return switch (operator) {
            case "=" -> value.equals(part);
            case "~=" -> SimpleSelector.tokens(value).contains(part);
            case "|=" -> value.equals(part) || value.startsWith(part + "-");
            case "^=" -> !part.isEmpty() && value.startsWith(part);
            case "$=" -> !part.isEmpty() && value.endsWith(part);
            case "*=" -> !part.isEmpty() && value.contains(part);
            default -> true;
        };
    }
}
