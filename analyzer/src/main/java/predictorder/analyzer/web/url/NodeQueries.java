package predictorder.analyzer.web.url;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.analyzer.builtins.text.UriFunctions;
import predictorder.analyzer.value.Thrown;
import predictorder.grammar.syntax.Utf8Decoder;

/** How Node decodes a query. On malformed text it departs from the standard. */
public final class NodeQueries {
    private static final Pattern ESCAPE = Pattern.compile("%\\p{XDigit}{2}");

    private NodeQueries() {}

    /** A name or a value. */
    public static String field(String written) {
        String text = written.replace('+', ' ');
        return ESCAPE.matcher(text).find() ? unescape(text, false) : text;
    }

    /** Where an escape is malformed, Node takes each character for one byte, and a stray percent sign for itself. */
    public static String unescape(String text, boolean plusIsSpace) {
        try {
            return UriFunctions.decodeUriComponent(text);
        } catch (Thrown malformed) {
            String units = ESCAPE.matcher(plusIsSpace ? text.replace('+', ' ') : text)
                    .replaceAll(found -> Matcher.quoteReplacement(UriFunctions.unescape(found.group())));
            byte[] bytes = new byte[units.length()];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) units.charAt(i);
            }
            return Utf8Decoder.text(bytes);
        }
    }
}
