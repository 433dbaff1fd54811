package predictorder.analyzer.builtins.date;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the ISO format and the common ones of V8's own. Engines guess at other texts, each in its own way. */
final class DateParser {
    private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
    private static final String YEAR = "(?<year>\\d{4}|[+-]\\d{6})";
    private static final String MONTH_NAME = "(?<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
    private static final String WEEKDAY = "(?:(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*,? )?";
    private static final String TIME = "(?<clock>(?<hours>\\d\\d?):(?<minutes>\\d\\d?)"
            + "(?::(?<seconds>\\d\\d?)(?<fraction>\\.\\d+)?)?(?: (?<half>[ap])m)?"
            + " ?(?<zone>(?:z|gmt|utc)?(?:(?<sign>[+-])(?<zoneHours>\\d\\d):?(?<zoneMinutes>\\d\\d))?)(?: \\(.*\\))?)";
    private static final String ISO_TIME = "\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:z|[+-]\\d\\d:?\\d\\d)?";
    private static final Pattern ISO =
            compile(YEAR + "(?:-(?<month>\\d\\d)(?:-(?<day>\\d\\d))?)?(?:t(?=" + ISO_TIME + "$)" + TIME + ")?");
    private static final List<Pattern> FORMS = List.of(
            ISO,
            informal(YEAR + "[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)"),
            informal("(?<month>\\d\\d?)[-/.](?<day>\\d\\d?)[-/.]" + YEAR),
            informal(MONTH_NAME + " (?<day>\\d\\d?),? " + YEAR),
            informal("(?<day>\\d\\d?) " + MONTH_NAME + ",? " + YEAR));

    /** A time, and whether the text left its zone to the machine. */
    record Parsed(double time, boolean local) {}

    private DateParser() {}

    private static Pattern compile(String form) {
        return Pattern.compile(form, Pattern.CASE_INSENSITIVE);
    }

    private static Pattern informal(String date) {
        return compile(WEEKDAY + date.replace(YEAR, "(?!00)" + YEAR) + "(?:,? " + TIME + ")?");
    }

    /** Null if the text is in no form that is modelled. */
    static @Nullable Parsed parse(String text) {
        for (Pattern form : FORMS) {
            Matcher found = form.matcher(text);
            if (found.matches()) {
                boolean zoned = found.group("clock") == null
                        ? form == ISO
                        : !found.group("zone").isEmpty();
                return new Parsed(time(found), !zoned);
            }
        }
        return text.chars().anyMatch(Character::isDigit) ? null : new Parsed(Double.NaN, false);
    }

    private static double time(Matcher found) {
        String monthText = Objects.requireNonNullElse(found.group("month"), "1").toLowerCase(Locale.ROOT);
        double month = monthText.length() == 3 ? MONTHS.indexOf(monthText) / 3.0 : Double.parseDouble(monthText) - 1;
        double day = number(found, "day", 1);
        double hours = number(found, "hours", 0);
        double minutes = number(found, "minutes", 0);
        double seconds = number(found, "seconds", 0);
        double milliseconds = found.group("fraction") == null
                ? 0
                : Double.parseDouble((found.group("fraction") + "00").substring(1, 4));
        String half = found.group("half");
        boolean dateFits = month >= 0
                && month < 12
                && day >= 1
                && day <= 31
                && !found.group("year").equals("-000000");
        boolean endOfDay = hours == 24 && minutes + seconds + milliseconds == 0;
        if (!dateFits || minutes > 59 || seconds > 59 || (hours > (half == null ? 23 : 12) && !endOfDay)) {
            return Double.NaN;
        }
        if (half != null) {
            hours = hours % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        }
        double offset = number(found, "zoneHours", 0) * 60 + number(found, "zoneMinutes", 0);
        minutes += "-".equals(found.group("sign")) ? offset : -offset;
        return DateFields.join(number(found, "year", 0), month, day, hours, minutes, seconds, milliseconds);
    }

    private static double number(Matcher found, String group, double fallback) {
        return found.group(group) == null ? fallback : Double.parseDouble(found.group(group));
    }
}
