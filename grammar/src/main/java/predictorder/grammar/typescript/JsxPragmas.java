package predictorder.grammar.typescript;

import java.util.HashMap;
import java.util.Map;

/** The comments such as {@code @jsx h} with which a file overrides its options. */
final class JsxPragmas {
    private final Map<String, String> values = new HashMap<>();

    void read(String text, int start, int end) {
        for (int at = start; at < end; at++) {
            if (text.charAt(at) == '@' && text.startsWith("@jsx", at)) {
                int nameEnd = skip(text, at, end, false);
                int valueStart = skip(text, nameEnd, end, true);
                int valueEnd = skip(text, valueStart, text.startsWith("*/", end - 2) ? end - 2 : end, false);
                if (valueStart < valueEnd) {
                    values.put(text.substring(at + 1, nameEnd), text.substring(valueStart, valueEnd));
                }
                at = nameEnd;
            }
        }
    }

    private static int skip(String text, int start, int end, boolean spaces) {
        int at = start;
        while (at < end && Character.isWhitespace(text.charAt(at)) == spaces) {
            at++;
        }
        return at;
    }

    JsxOptions over(JsxOptions options) {
        JsxOptions.Mode mode = switch (values.getOrDefault("jsxRuntime", "")) {
            case "classic" -> JsxOptions.Mode.CLASSIC;
            case "automatic" -> options.mode() == JsxOptions.Mode.CLASSIC ? JsxOptions.Mode.AUTOMATIC : options.mode();
            default -> options.mode();
        };
        return new JsxOptions(
                mode,
                values.getOrDefault("jsx", options.factory()),
                values.getOrDefault("jsxFrag", options.fragment()),
                values.getOrDefault("jsxImportSource", options.importSource()));
    }
}
