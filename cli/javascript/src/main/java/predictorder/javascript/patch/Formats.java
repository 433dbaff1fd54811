package predictorder.javascript.patch;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.jso.JSBody;
import predictorder.analyzer.builtins.support.TimeZones;

/** Formatting and time zones without TeaVM's locale data, which would be a tenth of the script. */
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

    /** The engine takes a name in any case, and the JDK does not. */
    @Replaces(TimeZones.class)
    @JSBody(params = "zone", script = """
            try {
              var name = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
              return name === zone || name.toLowerCase() !== zone.toLowerCase();
            } catch (unknown) {
              return false;
            }
            """)
    public static native boolean exists(String zone);

    /** The engine writes an offset as "GMT", "GMT+05:30" or "GMT-00:44:30". */
    @Replaces(TimeZones.class)
    @JSBody(
            params = {"zone", "time"},
            script = """
            var text = new Date(time).toLocaleString('en', { timeZone: zone, timeZoneName: 'longOffset' });
            var parts = /GMT(?:(.)(..):(..)(?::(..))?)?$/.exec(text);
            var seconds = (parts[2] || 0) * 3600 + (parts[3] || 0) * 60 + (parts[4] || 0) * 1;
            return (parts[1] === '+' ? 1000 : -1000) * seconds + 0;
            """)
    public static native double offsetAt(String zone, double time);
}
