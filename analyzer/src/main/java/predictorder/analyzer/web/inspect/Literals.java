package predictorder.analyzer.web.inspect;

import java.util.HexFormat;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;

/** Strings and numbers as they are written inside a printed object. */
final class Literals {
    private static final String NAMED_ESCAPES = "\b\t\n\f\r";

    private Literals() {}

    /** In the first kind of quotes that the text does not contain. */
    static String quoted(JsRuntime runtime, String text) {
        char quote = '\'';
        if (text.indexOf('\'') >= 0 && runtime.has(InspectChange.CHOICE_OF_QUOTES)) {
            boolean fitsTemplate = text.indexOf('`') < 0 && !text.contains("${");
            quote = text.indexOf('"') < 0 ? '"' : fitsTemplate ? '`' : quote;
        }
        return quote + escaped(runtime, text, quote) + quote;
    }

    static String escaped(JsRuntime runtime, String text, char quote) {
        boolean hex = runtime.has(InspectChange.HEX_ESCAPES);
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (c == quote || c == '\\') {
                result.append('\\').append((char) c);
            } else if (NAMED_ESCAPES.indexOf(c) >= 0) {
                result.append('\\').append("btnfr".charAt(NAMED_ESCAPES.indexOf(c)));
            } else if (!hex && c < ' ') {
                result.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else if (hex && Character.isISOControl(c)) {
                result.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else if (hex && Character.getType(c) == Character.SURROGATE) {
                result.append("\\u").append(Integer.toHexString(c));
            } else {
                result.appendCodePoint(c);
            }
        }
        return result.toString();
    }

    /** A primitive other than a string. Unlike {@code String(x)}, it keeps the sign of zero and the n of a BigInt. */
    static String plain(Value value) {
        if (value instanceof JsNumber number && number.value == 0 && 1 / number.value < 0) {
            return "-0";
        }
        return value instanceof JsBigInt ? value.toStr() + "n" : value.describe();
    }

    /** Puts an underscore between each three digits, counted outwards from the decimal point. */
    static String separated(String number) {
        if (number.contains("e")) {
            return number;
        }
        int point = number.indexOf('.') < 0 ? number.length() : number.indexOf('.');
        int units = number.endsWith("n") ? point - 1 : point;
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < number.length(); i++) {
            boolean betweenDigits =
                    i > 0 && Character.isDigit(number.charAt(i - 1)) && Character.isDigit(number.charAt(i));
            int distance = i < point ? units - i : i - point - 1;
            result.append(betweenDigits && distance % 3 == 0 ? "_" : "").append(number.charAt(i));
        }
        return result.toString();
    }

    /** Whether Node prints the key without quotes. */
    static boolean isBareKey(String key) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (c > 'z' || !(c == '_' || Character.isLetter(c) || (i > 0 && Character.isDigit(c)))) {
                return false;
            }
        }
        return !key.isEmpty();
    }

    /** Such as "1 more item" or "2 empty items". */
    static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
