package predictorder.grammar.regexp;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The properties of {@code \p} that the JDK also knows. */
final class UnicodeProperties {
    private static final Set<String> CATEGORIES = Set.of("""
            L LC Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp C Cc Cf Cs Co Cn
            """.strip().split(" ", -1));

    private UnicodeProperties() {}

    /** The members of a class in the JDK's syntax, or null. */
    static @Nullable String translate(String property) {
        int equals = property.indexOf('=');
        String value = property.substring(equals + 1);
        return switch (property.substring(0, equals + 1)) {
            case "Script=", "sc=" -> "\\p{sc=" + value + "}";
            case "General_Category=", "gc=" -> category(value);
            case "" -> binary(value);
            default -> null;
        };
    }

    private static @Nullable String binary(String name) {
        return switch (name) {
            case "Any" -> CharacterClasses.ANYTHING;
            case "ASCII" -> "\\p{ASCII}";
            case "ASCII_Hex_Digit", "AHex" -> "\\p{XDigit}";
            // The JDK's property of this name takes in the digits of every script.
            case "Hex_Digit", "Hex" -> "\\p{XDigit}\\uFF10-\\uFF19\\uFF21-\\uFF26\\uFF41-\\uFF46";
            case "Join_Control", "Join_C" -> "\\p{IsJoin_Control}";
            case "Alpha" -> binary("Alphabetic");
            case "Ideo" -> binary("Ideographic");
            case "Lower", "Upper" -> binary(name + "case");
            case "space" -> binary("White_Space");
            case "Alphabetic", "Assigned", "Ideographic", "Lowercase", "Uppercase", "White_Space" ->
                "\\p{Is" + name + "}";
            default -> category(name);
        };
    }

    private static @Nullable String category(String name) {
        String code = switch (name) {
            case "Letter" -> "L";
            case "Uppercase_Letter" -> "Lu";
            case "Lowercase_Letter" -> "Ll";
            case "Mark" -> "M";
            case "Nonspacing_Mark" -> "Mn";
            case "Number" -> "N";
            case "Decimal_Number" -> "Nd";
            case "Punctuation" -> "P";
            case "Symbol" -> "S";
            case "Currency_Symbol" -> "Sc";
            case "Separator" -> "Z";
            case "Space_Separator" -> "Zs";
            case "Control" -> "Cc";
            default -> name;
        };
        return CATEGORIES.contains(code) ? "\\p{" + code + "}" : null;
    }
}
