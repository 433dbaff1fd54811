package predictorder.analyzer.value.unknown;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** Arithmetic and comparison where at least one number is unknown. Both operands are already numeric. */
final class UnknownNumbers {
    private static final int MOST_VALUES_TRIED = 64;
    private static final int STEPS_PER_COMPARISON = 40;

    private UnknownNumbers() {}

    static Value arithmetic(BinaryOperator operator, Value left, Value right) {
        Unknown subject = left instanceof Unknown unknown ? unknown : (Unknown) right;
        Value onFaces = operator == BinaryOperator.SUBTRACT ? ClockFace.difference(left, right) : null;
        Value time = onFaces != null ? onFaces : onTimes(operator, left, right);
        if (time != null) {
            return time;
        }
        Value other = subject == left ? right : left;
        if (other instanceof JsNumber constant) {
            Quantity mapped = withConstant(operator, quantityOf(subject), constant.value, subject == left);
            if (mapped != null) {
                return ClockFace.carry(
                        Unknown.of(subject.realm, subject.what(), mapped), subject, operator, constant.value);
            }
        }
        return subject.remember(List.of(operator, left, right), () -> byRanges(operator, subject, left, right));
    }

    private static @Nullable Value onTimes(BinaryOperator operator, Value left, Value right) {
        if (operator == BinaryOperator.ADD && momentOf(left) == null && momentOf(right) != null) {
            return onTimes(operator, right, left);
        }
        if (operator == BinaryOperator.SUBTRACT && spanOf(left) != null && spanOf(right) != null) {
            return betweenEnds(left, right);
        }
        Variable.Elapsed span = spanOf(left);
        if (operator == BinaryOperator.ADD
                && span != null
                && span.from().latest() <= 0
                && right instanceof JsNumber wait
                && wait.value == wait.toInt32()) {
            // A deadline such as performance.now() + 100 stays on the clock.
            return Unknown.elapsed(
                    ((Unknown) left).realm, span.from(), span.to().plus(wait.toInt32()));
        }
        Moment moment = momentOf(left);
        if (moment == null || (operator != BinaryOperator.ADD && operator != BinaryOperator.SUBTRACT)) {
            return null;
        }
        Realm realm = ((Unknown) left).realm;
        Moment other = momentOf(right);
        if (other != null) {
            return operator == BinaryOperator.SUBTRACT ? Unknown.elapsed(realm, other, moment) : null;
        }
        int sign = operator == BinaryOperator.ADD ? 1 : -1;
        Moment moved = shifted(realm, moment, sign * least(right), sign * most(right));
        return moved == null ? null : Unknown.at(realm, moved);
    }

    static Variable.@Nullable Elapsed spanOf(Value value) {
        return value instanceof Unknown unknown
                        && unknown.quantity != null
                        && unknown.quantity.isPlainVariable()
                        && unknown.quantity.variable instanceof Variable.Elapsed span
                ? span
                : null;
    }

    /** The difference of two spans with one start, such as two readings of {@code performance.now()}; else null. */
    private static @Nullable Value betweenEnds(Value left, Value right) {
        Variable.Elapsed later = spanOf(left);
        Variable.Elapsed earlier = spanOf(right);
        if (later == null || earlier == null) {
            return null;
        }
        boolean sameStart =
                later.from().plainlyPrecedes(earlier.from()) && earlier.from().plainlyPrecedes(later.from());
        return sameStart ? Unknown.elapsed(((Unknown) left).realm, earlier.to(), later.to()) : null;
    }

    private static @Nullable Moment shifted(Realm realm, Moment moment, double oneBound, double otherBound) {
        if (!(Math.abs(oneBound) < Quantity.LONGEST_WAIT && Math.abs(otherBound) < Quantity.LONGEST_WAIT)) {
            return null;
        }
        long least = (long) Math.ceil(Math.min(oneBound, otherBound));
        long most = (long) Math.ceil(Math.max(oneBound, otherBound));
        return least == most ? moment.plus(least) : realm.run.clock.after(moment, least, most, (least + most) / 2);
    }

    private static @Nullable Quantity withConstant(
            BinaryOperator operator, Quantity x, double c, boolean unknownFirst) {
        boolean whole = x.whole && c == Math.rint(c);
        boolean fitsInt = x.least() >= Integer.MIN_VALUE && x.most() <= Integer.MAX_VALUE;
        if (!Double.isFinite(c)) {
            return null;
        }
        return switch (operator) {
            case ADD -> x.mapLinearly(value -> value + c, 1, c, whole);
            case SUBTRACT ->
                unknownFirst
                        ? x.mapLinearly(value -> value - c, 1, -c, whole)
                        : x.mapLinearly(value -> c - value, -1, c, whole);
            case MULTIPLY -> x.mapLinearly(value -> value * c, c, 0, whole);
            case DIVIDE -> unknownFirst && c != 0 ? x.map(value -> value / c, false) : null;
            // Each value lies a multiple of the stride above the least, and so leaves the same remainder.
            case REMAINDER ->
                unknownFirst && x.least() >= 0 && x.stride() % c == 0 ? x.map(constant(x.least() % c), true) : null;
            case BIT_OR, BIT_XOR -> c == 0 && fitsInt ? x.map(JsNumber::toInt32, true) : null;
            case SHIFT_LEFT, SHIFT_RIGHT -> c == 0 && fitsInt && unknownFirst ? x.map(JsNumber::toInt32, true) : null;
            default -> null;
        };
    }

    private static DoubleUnaryOperator constant(double result) {
        return value -> result;
    }

    /** Interval arithmetic, which forgets how the result is tied to the operands. */
    private static Value byRanges(BinaryOperator operator, Unknown subject, Value left, Value right) {
        double a = least(left);
        double b = most(left);
        double c = least(right);
        double d = most(right);
        double[] corners = switch (operator) {
            case ADD -> new double[] {a + c, b + d};
            case SUBTRACT -> left == right ? new double[] {0} : new double[] {a - d, b - c};
            case MULTIPLY -> new double[] {a * c, a * d, b * c, b * d};
            case DIVIDE -> c > 0 || d < 0 ? new double[] {a / c, a / d, b / c, b / d} : new double[] {Double.NaN};
            case REMAINDER ->
                c > 0 ? new double[] {a < 0 ? Math.nextUp(-d) : 0, Math.nextDown(d)} : new double[] {Double.NaN};
            case POWER -> new double[] {Double.NaN};
            case BIT_AND -> c == d && c >= 0 ? new double[] {0, c} : new double[] {-0x1p31, 0x1p31};
            default -> new double[] {-0x1p31, 0x1p32};
        };
        double least = Arrays.stream(corners).min().orElseThrow();
        double most = Arrays.stream(corners).max().orElseThrow();
        if (Double.isNaN(least)) {
            return Unknown.of(subject.realm, UnknownType.NUMBER, subject.what());
        }
        boolean whole = switch (operator) {
            case ADD, SUBTRACT, MULTIPLY, REMAINDER -> isWhole(left) && isWhole(right);
            default -> operator != BinaryOperator.DIVIDE;
        };
        return whole
                ? Unknown.integer(subject.realm, subject.what(), Math.ceil(least), Math.floor(most))
                : Unknown.number(subject.realm, subject.what(), least, most);
    }

    /** Decides left ≥ right, or left > right. */
    static boolean exceeds(Value left, Value right, boolean strictly) {
        String rule = strictly ? "unknown.above" : "unknown.at-least";
        String opposite = strictly ? "unknown.at-most" : "unknown.below";
        if (right instanceof JsNumber limit) {
            double point = strictly ? Math.nextUp(limit.value) : limit.value;
            boolean impossible = Double.isNaN(point) || (strictly && limit.value == Double.POSITIVE_INFINITY);
            return !impossible && isAtLeast((Unknown) left, point, rule, opposite, limit.toStr());
        }
        if (left instanceof JsNumber limit) {
            return !Double.isNaN(limit.value) && !exceeds(right, left, !strictly);
        }
        Value difference = differenceOf((Unknown) left, (Unknown) right);
        if (difference instanceof Unknown unknown) {
            String other = Marks.excerpt(right.toText());
            return isAtLeast(
                    unknown, strictly ? Double.MIN_VALUE : 0, rule, opposite, momentOf(left) == null ? other : "0");
        }
        return strictly ? difference.toNumber() > 0 : difference.toNumber() >= 0;
    }

    /** One difference serves both directions, so that a > b and b > a cannot both hold. */
    private static Value differenceOf(Unknown left, Unknown right) {
        if (left.moment != null && right.moment != null) {
            return Unknown.elapsed(left.realm, right.moment, left.moment);
        }
        Value onFaces = ClockFace.difference(left, right);
        Value between = onFaces != null ? onFaces : betweenEnds(left, right);
        if (between != null) {
            return between;
        }
        Variable.Elapsed elapsed = spanOf(left);
        if (elapsed != null && right.moment == null) {
            Value deadline = right.remember(
                    elapsed.from(),
                    () -> arithmetic(BinaryOperator.ADD, Unknown.at(left.realm, elapsed.from()), right));
            if (deadline instanceof Unknown due && due.moment != null) {
                return differenceOf(Unknown.at(left.realm, elapsed.to()), due);
            }
        }
        Value difference = left.remember(List.of(right), () -> byRanges(BinaryOperator.SUBTRACT, left, left, right));
        right.remember(List.of(left), () -> UnknownOperators.negate(difference));
        return difference;
    }

    private static boolean isAtLeast(Unknown subject, double point, String rule, String opposite, String limit) {
        Quantity quantity = quantityOf(subject);
        subject.realm.run.budget.chargeOverhead(STEPS_PER_COMPARISON);
        Phrase yes = subject.clause(rule, limit);
        Phrase no = subject.clause(opposite, limit);
        if (quantity.variable instanceof Variable.Elapsed elapsed) {
            // The clock is asked even when the answer is sure, so that it learns which deadline was missed.
            elapsed.clock().noteLook();
            Quantity anyTime = quantity.over(-Quantity.LONGEST_WAIT, Quantity.LONGEST_WAIT);
            if (anyTime.least() < point && anyTime.most() >= point) {
                return crosses(subject, anyTime.crossing(point), anyTime.rises(), yes, no);
            }
        }
        if (quantity.least() >= point || quantity.most() < point) {
            return quantity.least() >= point;
        }
        return crosses(subject, quantity.crossing(point), quantity.rises(), yes, no);
    }

    private static boolean crosses(Unknown subject, double crossing, boolean rises, Phrase yes, Phrase no) {
        return quantityOf(subject).variable.isAtLeast(crossing, subject, rises ? yes : no, rises ? no : yes) == rises;
    }

    static boolean areEqual(Value left, Value right) {
        Unknown subject = left instanceof Unknown unknown ? unknown : (Unknown) right;
        Quantity quantity = quantityOf(subject);
        if ((subject == left ? right : left) instanceof JsNumber constant
                && isOnePointOf(quantity, constant.value, !subject.realm.run.hasWidened())) {
            return false;
        }
        return exceeds(left, right, false) && !exceeds(left, right, true);
    }

    /** A random fraction is never exactly one given value, unless rounding or clamping sends a whole stretch there. */
    private static boolean isOnePointOf(Quantity quantity, double value, boolean isRandom) {
        Variable variable = quantity.variable;
        double width = variable.most() - variable.least();
        if (variable.isWhole() || quantity.whole || !Double.isFinite(width) || !isRandom) {
            return quantity.whole && value != Math.rint(value);
        }
        return quantity.at(variable.least() + width * 1e-9) != value
                && quantity.at(variable.most() - width * 1e-9) != value;
    }

    /** Settles a whole number that has few possible values, by trying each. */
    static void enumerate(Unknown subject) {
        Quantity quantity = subject.quantity;
        if (quantity != null && quantity.whole && quantity.most() - quantity.least() < MOST_VALUES_TRIED) {
            while (quantity.least() < quantity.most()) {
                double middle = Math.floor((quantity.least() + quantity.most()) / 2) + 1;
                exceeds(subject, JsNumber.of(middle), false);
            }
        }
    }

    static Quantity quantityOf(Unknown number) {
        return Objects.requireNonNull(number.quantity);
    }

    private static @Nullable Moment momentOf(Value value) {
        return value instanceof Unknown unknown ? unknown.moment : null;
    }

    private static boolean isWhole(Value value) {
        return value instanceof Unknown unknown
                ? quantityOf(unknown).whole
                : value.toNumber() == Math.rint(value.toNumber());
    }

    private static double least(Value value) {
        return value instanceof Unknown unknown ? unknown.least() : value.toNumber();
    }

    private static double most(Value value) {
        return value instanceof Unknown unknown ? unknown.most() : value.toNumber();
    }
}
