package predictorder.analyzer.builtins.date;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;
import predictorder.analyzer.value.JsNumber;

/** A time as year, month from 0, day, hours, minutes, seconds and milliseconds, in that order. */
final class DateFields {
    static final List<String> NAMES =
            List.of("FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds");
    static final int YEAR = 0;
    static final int DAY_OF_MONTH = 2;
    static final int HOURS = 3;
    static final int SECONDS = 5;
    static final double FARTHEST_TIME = 8.64e15;

    private static final double MILLISECONDS_PER_DAY = 86_400_000;
    static final int FARTHEST_YEAR = 1_000_000;

    private DateFields() {}

    static LocalDateTime of(double time) {
        long milliseconds = (long) time;
        return LocalDateTime.ofEpochSecond(
                Math.floorDiv(milliseconds, 1000), Math.floorMod(milliseconds, 1000) * 1_000_000, ZoneOffset.UTC);
    }

    static double[] split(double time) {
        LocalDateTime date = of(time);
        return new double[] {
            date.getYear(),
            date.getMonthValue() - 1,
            date.getDayOfMonth(),
            date.getHour(),
            date.getMinute(),
            date.getSecond(),
            date.get(ChronoField.MILLI_OF_SECOND)
        };
    }

    /** MakeDate: fields out of range carry over into larger ones. */
    static double join(double... fields) {
        double[] whole = new double[fields.length];
        for (int i = 0; i < fields.length; i++) {
            if (!Double.isFinite(fields[i])) {
                return Double.NaN;
            }
            whole[i] = JsNumber.of(fields[i]).toInteger();
        }
        double year = whole[0] + Math.floor(whole[1] / 12);
        if (Math.abs(year) > FARTHEST_YEAR) {
            return Double.NaN;
        }
        int month = Math.floorMod((long) whole[1], 12) + 1;
        double day = (double) LocalDate.of((int) year, month, 1).toEpochDay() + whole[2] - 1;
        return clip(
                day * MILLISECONDS_PER_DAY + (whole[3] * 3_600_000 + whole[4] * 60_000 + whole[5] * 1000 + whole[6]));
    }

    /** TimeClip. */
    static double clip(double time) {
        return Math.abs(time) <= FARTHEST_TIME ? JsNumber.of(time).toInteger() : Double.NaN;
    }

    /** The years 0 to 99 mean 1900 to 1999. */
    static double fullYear(double year) {
        return year > -1 && year < 100 ? 1900 + (int) year : year;
    }
}
