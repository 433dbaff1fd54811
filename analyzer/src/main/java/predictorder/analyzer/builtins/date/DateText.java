package predictorder.analyzer.builtins.date;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The forms in which a date is written. Local time is written as UTC, and the locale is en-US. */
final class DateText {
    static final String INVALID = "Invalid Date";

    private DateText() {}

    static String iso(LocalDateTime date) {
        int year = date.getYear();
        return format(year >= 0 && year <= 9999 ? "%04d" : "%+07d", year) + pattern("-MM-dd'T'HH:mm:ss.SSS'Z'", date);
    }

    static String full(LocalDateTime date) {
        return day(date) + " " + timeOfDay(date);
    }

    static String day(LocalDateTime date) {
        return pattern("EEE MMM dd ", date) + year(date);
    }

    static String timeOfDay(LocalDateTime date) {
        return pattern("HH:mm:ss", date) + " GMT+0000 (Coordinated Universal Time)";
    }

    static String utc(LocalDateTime date) {
        return pattern("EEE, dd MMM ", date) + year(date) + pattern(" HH:mm:ss", date) + " GMT";
    }

    static String localized(LocalDateTime date) {
        return localizedDay(date) + ", " + localizedTime(date);
    }

    static String localizedDay(LocalDateTime date) {
        return pattern("M/d/y", date);
    }

    static String localizedTime(LocalDateTime date) {
        return pattern("h:mm:ss a", date);
    }

    private static String year(LocalDateTime date) {
        return (date.getYear() < 0 ? "-" : "") + format("%04d", Math.abs(date.getYear()));
    }

    private static String format(String format, int number) {
        return String.format(Locale.ROOT, format, number);
    }

    private static String pattern(String pattern, LocalDateTime date) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US).format(date);
    }
}
