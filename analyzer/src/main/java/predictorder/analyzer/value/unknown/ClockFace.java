package predictorder.analyzer.value.unknown;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Value;

/**
 * How a number shows a reading of the clock in another unit, as {@code Date.now() / 1000} and {@code getSeconds()} do.
 * The difference of two such numbers is elapsed time again, so a loop that waits on it moves the clock.
 *
 * @param unit in milliseconds
 * @param whole whether it drops the fraction of a unit
 */
record ClockFace(Moment moment, double unit, boolean whole) {
    /** Marks the result of {@code subject operator constant} as showing the clock too, if that follows. */
    static Value carry(Value result, Unknown subject, BinaryOperator operator, double constant) {
        ClockFace face = subject.face;
        if (operator == BinaryOperator.DIVIDE && subject.moment != null && constant > 0) {
            return new ClockFace(subject.moment, constant, false).shownBy(result);
        }
        if (face == null || operator != BinaryOperator.ADD || (face.whole && constant != Math.rint(constant))) {
            return result;
        }
        double shift = constant * face.unit;
        return shift == (int) shift
                ? new ClockFace(face.moment.plus((int) shift), face.unit, face.whole).shownBy(result)
                : result;
    }

    /** If the subject shows the clock, marks its rounded result as showing it in whole units. */
    static Value carryRounded(Value result, Unknown subject) {
        ClockFace face = subject.face;
        return face == null ? result : new ClockFace(face.moment, face.unit, true).shownBy(result);
    }

    Value shownBy(Value number) {
        if (number instanceof Unknown unknown) {
            unknown.face = this;
        }
        return number;
    }

    /** The difference of two numbers that show the clock in the same unit and rounding; else null. */
    static @Nullable Value difference(Value left, Value right) {
        if (!(left instanceof Unknown later) || !(right instanceof Unknown earlier)) {
            return null;
        }
        ClockFace end = later.face;
        ClockFace start = earlier.face;
        if (end == null || start == null || end.unit != start.unit || end.whole != start.whole) {
            return null;
        }
        Run run = later.realm.run;
        Quantity units = Quantity.elapsed(run.clock, start.moment, end.moment).map(time -> time / end.unit, false);
        if (end.whole) {
            run.assume(Phrase.of("library.assume-clock-face"));
            units = units.map(start.moment.wasReadAfter(end.moment) ? Math::ceil : Math::floor, true);
        }
        return Unknown.of(later.realm, "elapsed time", units);
    }
}
