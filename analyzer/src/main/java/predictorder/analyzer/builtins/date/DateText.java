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

    /** What the method of that name gives. */
    static String of(String method, LocalDateTime date) {
        String year = (date.getYear() < 0 ? "-" : "") + format("%04d", Math.abs(date.getYear()));
        return switch (method) {
            case "toString" -> of("toDateString", date) + " " + of("toTimeString", date);
            case "toDateString" -> pattern("EEE MMM dd ", date) + year;
            case "toTimeString" -> pattern("HH:mm:ss", date) + " GMT+0000 (Coordinated Universal Time)";
            case "toUTCString" -> pattern("EEE, dd MMM ", date) + year + pattern(" HH:mm:ss", date) + " GMT";
            case "toLocaleString" -> of("toLocaleDateString", date) + ", " + of("toLocaleTimeString", date);
            case "toLocaleDateString" -> pattern("M/d/y", date);
            case "toLocaleTimeString" -> pattern("h:mm:ss a", date);
            default -> iso(date);
        };
    }

    private static String format(String format, int number) {
        return String.format(Locale.ROOT, format, number);
    }

    private static String pattern(String pattern, LocalDateTime date) {
        return DateTimeFormatter.ofPattern(pattern, Locale.US).format(date);
    }
}
