package predictorder.analyzer.builtins.date;

import java.time.LocalDateTime;
import java.time.temporal.ChronoField;

/** The forms in which a date is written. Local time is written as UTC, and the locale is en-US. */
final class DateText {
    static final String INVALID = "Invalid Date";

    // The JDK's formatter would first load its locale data, which takes longer than a prediction.
    private static final String DAYS = "MonTueWedThuFriSatSun";
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    private DateText() {}

    static String iso(LocalDateTime date) {
        int year = date.getYear();
        return (year >= 0 && year <= 9999 ? padded(year, 4) : (year < 0 ? "-" : "+") + padded(Math.abs(year), 6))
                + "-" + padded(date.getMonthValue(), 2) + "-" + padded(date.getDayOfMonth(), 2)
                + "T" + clock(date) + "." + padded(date.get(ChronoField.MILLI_OF_SECOND), 3) + "Z";
    }

    static String full(LocalDateTime date) {
        return day(date) + " " + timeOfDay(date);
    }

    static String day(LocalDateTime date) {
        return weekday(date) + " " + month(date) + " " + padded(date.getDayOfMonth(), 2) + " " + year(date);
    }

    static String timeOfDay(LocalDateTime date) {
        return clock(date) + " GMT+0000 (Coordinated Universal Time)";
    }

    static String utc(LocalDateTime date) {
        return weekday(date) + ", " + padded(date.getDayOfMonth(), 2) + " " + month(date) + " " + year(date) + " "
                + clock(date) + " GMT";
    }

    static String localized(LocalDateTime date) {
        return localizedDay(date) + ", " + localizedTime(date);
    }

    static String localizedDay(LocalDateTime date) {
        int yearOfEra = date.getYear() > 0 ? date.getYear() : 1 - date.getYear();
        return date.getMonthValue() + "/" + date.getDayOfMonth() + "/" + yearOfEra;
    }

    static String localizedTime(LocalDateTime date) {
        return ((date.getHour() + 11) % 12 + 1) + clock(date).substring(2) + (date.getHour() < 12 ? " AM" : " PM");
    }

    private static String year(LocalDateTime date) {
        return (date.getYear() < 0 ? "-" : "") + padded(Math.abs(date.getYear()), 4);
    }

    private static String month(LocalDateTime date) {
        return MONTHS.substring(3 * date.getMonthValue() - 3, 3 * date.getMonthValue());
    }

    private static String weekday(LocalDateTime date) {
        int day = date.getDayOfWeek().getValue();
        return DAYS.substring(3 * day - 3, 3 * day);
    }

    private static String clock(LocalDateTime date) {
        return padded(date.getHour(), 2) + ":" + padded(date.getMinute(), 2) + ":" + padded(date.getSecond(), 2);
    }

    private static String padded(int number, int digits) {
        String text = Integer.toString(number);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }
}
