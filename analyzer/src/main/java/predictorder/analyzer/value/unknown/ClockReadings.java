package predictorder.analyzer.value.unknown;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** Arithmetic on readings of the program's clock and on the time between them, which stays on the clock. */
final class ClockReadings {
    /** The present is taken to lie from the start of 2025 to the end of 2099. */
    private static final Interval PRESENT = new Interval(1_735_689_600_000.0, 4_102_444_799_999.0, false);

    /** That the present lies within these, from 2001 to 2286, goes without saying. */
    private static final Interval ANY_PRESENT = new Interval(1e12, 1e13, false);

    /** The textbook run takes place in 2027. */
    private static final double USUAL_SHARE = 0.035;

    private ClockReadings() {}

    /** What {@code Date.now()} gives at a reading. */
    static Unknown at(Realm realm, Moment moment) {
        Range sinceEpoch = new Range(PRESENT, true, USUAL_SHARE, null);
        sinceEpoch.source = Range.Source.CALENDAR;
        sinceEpoch.partOfDate = "time";
        return Unknown.reading(realm, Quantity.of(sinceEpoch), moment);
    }

    /** Lists the premise about the date, if it alone decides on which side of the point the number lies. */
    static void notePremise(Unknown number, double point) {
        Quantity quantity = number.quantity();
        if (quantity.variable instanceof Range range && range.source == Range.Source.CALENDAR) {
            Interval anyTime = ANY_PRESENT.through(quantity::at);
            Interval assumed = PRESENT.through(quantity::at);
            if ((anyTime.least() < point && assumed.least() >= point)
                    || (anyTime.most() >= point && assumed.most() < point)) {
                number.realm.run.assume(Phrase.of("library.assume-date"));
            }
        }
    }

    /** The result of an operator, if it is a reading or elapsed time again; else null. */
    static @Nullable Value apply(BinaryOperator operator, Value left, Value right) {
        if (operator == BinaryOperator.SUBTRACT && left instanceof Unknown a && right instanceof Unknown b) {
            Value difference = difference(a, b);
            if (difference != null) {
                return difference;
            }
        }
        if (operator == BinaryOperator.ADD && momentOf(left) == null && momentOf(right) != null) {
            return apply(operator, right, left);
        }
        Variable.Elapsed span = spanOf(left);
        if (operator == BinaryOperator.ADD
                && span != null
                && span.from().latest() <= 0
                && right instanceof JsNumber wait
                && wait.value == wait.toInt32()) {
            // A deadline such as performance.now() + 100 stays on the clock.
            return UnknownTime.elapsed(
                    ((Unknown) left).realm, span.from(), span.to().plus(wait.toInt32()));
        }
        Moment moment = momentOf(left);
        if (moment == null
                || momentOf(right) != null
                || (operator != BinaryOperator.ADD && operator != BinaryOperator.SUBTRACT)) {
            return null;
        }
        Realm realm = ((Unknown) left).realm;
        Interval distance = UnknownNumbers.quantityOf(right).bounds();
        Moment moved = shifted(realm, moment, operator == BinaryOperator.ADD ? distance : distance.through(x -> -x));
        return moved == null
                ? null
                : Unknown.reading(realm, UnknownNumbers.resultOf(realm, operator, left, right), moved);
    }

    /** Elapsed time that has the sign of left minus right, if the clock can tell that; else null. */
    static @Nullable Value between(Unknown left, Unknown right) {
        Value difference = difference(left, right);
        Variable.Elapsed elapsed = spanOf(left);
        if (difference != null || elapsed == null || right.moment != null) {
            return difference;
        }
        Value deadline = right.remember(
                elapsed.from(),
                () -> UnknownNumbers.arithmetic(BinaryOperator.ADD, at(left.realm, elapsed.from()), right));
        return deadline instanceof Unknown due && due.moment != null
                ? UnknownTime.elapsed(left.realm, due.moment, elapsed.to())
                : null;
    }

    private static @Nullable Value difference(Unknown left, Unknown right) {
        if (left.moment != null && right.moment != null) {
            return UnknownTime.elapsed(left.realm, right.moment, left.moment);
        }
        Variable.Elapsed later = spanOf(left);
        Variable.Elapsed earlier = spanOf(right);
        if (later == null || earlier == null) {
            return ClockFace.difference(left, right);
        }
        // Two spans with one start, such as two readings of performance.now().
        boolean sameStart =
                later.from().plainlyPrecedes(earlier.from()) && earlier.from().plainlyPrecedes(later.from());
        return sameStart ? UnknownTime.elapsed(left.realm, earlier.to(), later.to()) : null;
    }

    static Variable.@Nullable Elapsed spanOf(Value value) {
        return value instanceof Unknown unknown
                        && unknown.quantity != null
                        && unknown.quantity.isPlainVariable()
                        && unknown.quantity.variable instanceof Variable.Elapsed span
                ? span
                : null;
    }

    private static @Nullable Moment shifted(Realm realm, Moment moment, Interval distance) {
        if (!distance.hasNumbers()
                || distance.mayBeNaN()
                || distance.magnitudes().most() >= Quantity.LONGEST_WAIT) {
            return null;
        }
        long least = (long) Math.ceil(distance.least());
        long most = (long) Math.ceil(distance.most());
        return least == most ? moment.plus(least) : realm.run.clock.after(moment, least, most, (least + most) / 2);
    }

    private static @Nullable Moment momentOf(Value value) {
        return value instanceof Unknown unknown ? unknown.moment : null;
    }
}
