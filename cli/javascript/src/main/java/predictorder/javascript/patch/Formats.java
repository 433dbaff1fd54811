package predictorder.javascript.patch;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Formatting without TeaVM's locale data, which is large. */
public final class Formats {
    private static final Pattern PLACEHOLDER = Pattern.compile("%(?:(\\d+)\\$)?([-0,]*)(\\d*)([sdxXbcn%])");

    private Formats() {}

    /** Only the conversions of {@link #PLACEHOLDER}, and always in English. */
    @Replaces(String.class)
    public static String format(String format, Object... values) {
        int[] next = {0};
        return PLACEHOLDER.matcher(format).replaceAll(found -> switch (found.group(4)) {
            case "n" -> "\n";
            case "%" -> "%";
            default -> {
                int index = found.group(1) == null ? next[0]++ : Integer.parseInt(found.group(1)) - 1;
                yield Matcher.quoteReplacement(fill(found, values[index]));
            }
        });
    }

    private static String fill(MatchResult placeholder, Object value) {
        String flags = placeholder.group(2);
        String text = switch (placeholder.group(4)) {
            case "x" -> Integer.toHexString((Integer) value);
            case "X" -> Integer.toHexString((Integer) value).toUpperCase(Locale.ROOT);
            default ->
                flags.contains(",")
                        ? String.valueOf(value).replaceAll("\\B(?=(\\d{3})+$)", ",")
                        : String.valueOf(value);
        };
        int width = placeholder.group(3).isEmpty() ? 0 : Integer.parseInt(placeholder.group(3));
        String padding = (flags.contains("0") ? "0" : " ").repeat(Math.max(0, width - text.length()));
        return flags.contains("-") ? text + padding : padding + text;
    }

    @Replaces(String.class)
    public static String format(Locale locale, String format, Object... values) {
        return format(format, values);
    }

    @Replaces(String.class)
    public static String formatted(String format, Object... values) {
        return format(format, values);
    }

    @Replaces(PrintStream.class)
    public static PrintStream printf(PrintStream out, String format, Object... values) {
        out.print(format(format, values));
        return out;
    }

    @Replaces(PrintWriter.class)
    public static PrintWriter printf(PrintWriter out, String format, Object... values) {
        out.print(format(format, values));
        return out;
    }
}
