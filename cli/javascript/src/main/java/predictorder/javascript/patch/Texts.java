package predictorder.javascript.patch;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;
import picocli.CommandLine;

/** Methods on text. Those that TeaVM has are here because its idea of white space differs, or for the engine's speed. */
public final class Texts {

    private Texts() {}

    @Replaces(String.class)
    public static boolean isBlank(String text) {
        return stripLeading(text).isEmpty();
    }

    @Replaces(String.class)
    public static String strip(String text) {
        return stripLeading(stripTrailing(text));
    }

    @Replaces(String.class)
    public static String stripLeading(String text) {
        int start = 0;
        while (start < text.length() && Characters.isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    @Replaces(String.class)
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Characters.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    @Replaces(String.class)
    public static Stream<String> lines(String text) {
        String[] lines = text.split("\r\n|[\r\n]", -1);
        return Arrays.stream(lines, 0, lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length);
    }

    @Replaces(String.class)
    public static boolean startsWith(String text, String prefix, int from) {
        return from >= 0 && from <= text.length() && hasAt(text, prefix, from);
    }

    @JSBody(
            params = {"text", "part", "at"},
            script = "return text.startsWith(part, at);")
    private static native boolean hasAt(String text, String part, int at);

    @Replaces(String.class)
    @JSBody(
            params = {"text", "part"},
            script = "return text.indexOf(part);")
    public static native int indexOf(String text, String part);

    @Replaces(String.class)
    @JSBody(
            params = {"text", "part", "from"},
            script = "return text.indexOf(part, from);")
    public static native int indexOf(String text, String part, int from);

    @Replaces(String.class)
    public static boolean contains(String text, CharSequence part) {
        return indexOf(text, part.toString()) >= 0;
    }

    @Replaces(String.class)
    public static String toLowerCase(String text, Locale locale) {
        return changeCase(text, "toLocaleLowerCase", locale.getLanguage());
    }

    @Replaces(String.class)
    public static String toUpperCase(String text, Locale locale) {
        return changeCase(text, "toLocaleUpperCase", locale.getLanguage());
    }

    /** Only three languages have rules of their own, and to name any language would load the engine's locale data. */
    @JSBody(
            params = {"text", "method", "language"},
            script = """
            return /^(tr|az|lt)$/.test(language) ? text[method](language) : text[method.replace('Locale', '')]();
            """)
    private static native String changeCase(String text, String method, String language);

    @Replaces(Locale.class)
    public static Locale forLanguageTag(String tag) {
        return new Locale(tag.replaceFirst("-.*", "").toLowerCase(Locale.ROOT));
    }

    @Replaces(Character.class)
    @JSBody(params = "point", script = "return String.fromCodePoint(point);")
    public static native String toString(int point);

    /** Interning would make the script register each of its literals at start-up. No caller relies on it. */
    @Replaces(String.class)
    public static String intern(String text) {
        return text;
    }

    @Replaces(String.class)
    @JSBody(
            params = {"text", "count"},
            script = "return text.repeat(count);")
    public static native String repeat(String text, int count);

    /** Whether picocli counts the character as two columns. */
    @Replaces(CommandLine.Model.UsageMessageSpec.class)
    public static boolean isCodePointCJK(int point) {
        return (point >= 0x2E80 && point <= 0xD7AF) || (point >= 0xFF00 && point <= 0xFF60);
    }
}
