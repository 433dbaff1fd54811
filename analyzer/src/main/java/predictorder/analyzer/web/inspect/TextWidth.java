package predictorder.analyzer.web.inspect;

import java.text.Normalizer;
import java.util.regex.Pattern;
import predictorder.analyzer.report.DisplayWidth;

/** The {@link DisplayWidth} of a text that may be coloured, as Node counts it. */
public final class TextWidth {
    private static final Pattern ESCAPES =
            Pattern.compile("\\e][^\\a\\e]*(\\a|\\e\\\\)|[\\e\\x9b][\\[()#;?]*[\\d;:]*[A-Za-z=><~]");

    private TextWidth() {}

    static int of(String text) {
        return DisplayWidth.of(Normalizer.normalize(withoutEscapes(text), Normalizer.Form.NFC));
    }

    /** Removes colours and other terminal commands. */
    public static String withoutEscapes(String text) {
        return ESCAPES.matcher(text).replaceAll("");
    }
}
