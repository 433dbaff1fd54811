package predictorder.analyzer.web.url;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.analyzer.run.log.Marks;
import predictorder.grammar.syntax.Utf8Decoder;

/** Percent-encoding. Each set names the printable ASCII characters that it encodes; unknown parts stay as they are. */
enum Percent {
    OPAQUE(""),
    FRAGMENT(" \"<>`"),
    QUERY(" \"#<>"),
    SPECIAL_QUERY(" \"#<>'"),
    PATH(" \"#<>?`{}^"),
    PATH_KEEPING_CARET(" \"#<>?`{}"),
    USER(" \"#<>?`{}/:;=@[\\]^|"),
    FORM("\"#<>?`{}/:;=@[\\]^|$%&+,!'()~");

    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    private final String encoded;

    Percent(String encoded) {
        this.encoded = encoded;
    }

    String encode(String text) {
        StringBuilder result = new StringBuilder();
        boolean unknown = false;
        for (int c : text.codePoints().toArray()) {
            unknown |= c == Marks.OPEN;
            if (unknown || (c >= ' ' && c <= '~' && encoded.indexOf(c) < 0)) {
                result.appendCodePoint(this == FORM && c == ' ' && !unknown ? '+' : c);
            } else {
                String character = Character.toString(Character.getType(c) == Character.SURROGATE ? 0xFFFD : c);
                byte[] bytes = character.getBytes(StandardCharsets.UTF_8);
                result.append(HexFormat.of().withPrefix("%").withUpperCase().formatHex(bytes));
            }
            unknown &= c != Marks.CLOSE;
        }
        return result.toString();
    }

    /** A percent sign without two hex digits stands for itself. */
    static String decode(String text) {
        return ESCAPES.matcher(text).replaceAll(found -> {
            byte[] bytes = HexFormat.of().parseHex(found.group().replace("%", ""));
            return Matcher.quoteReplacement(Utf8Decoder.text(bytes));
        });
    }
}
