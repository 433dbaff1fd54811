package predictorder.analyzer.value.unknown;

import java.util.function.DoubleUnaryOperator;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.operator.Operators;

/**
 * The doubles from least to most, and perhaps NaN. Minus zero counts as lying just below zero. One whose least is above
 * its most holds no number.
 */
record Interval(double least, double most, boolean mayBeNaN) {
    static final Interval ANY = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, true);
    static final Interval NAN = new Interval(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, true);
    private static final Interval INT32 = new Interval(Integer.MIN_VALUE, Integer.MAX_VALUE, false);

    static Interval of(double value) {
        return spanning(value, value, false);
    }

    /** From the lesser of two numbers to the greater. */
    static Interval spanning(double one, double other, boolean mayBeNaN) {
        if (Double.isNaN(one) || Double.isNaN(other)) {
            return Double.isNaN(one) && Double.isNaN(other) ? NAN : ANY;
        }
        return new Interval(Math.min(one, other), Math.max(one, other), mayBeNaN);
    }

    boolean hasNumbers() {
        return least <= most;
    }

    /** Whether it holds one value only, which may be NaN. */
    boolean isPoint() {
        return mayBeNaN ? !hasNumbers() : Double.compare(least, most) == 0;
    }

    /** The value of a point. */
    double value() {
        return hasNumbers() ? least : Double.NaN;
    }

    boolean isFinite() {
        return !mayBeNaN && !hasInfinity();
    }

    boolean fitsInt32() {
        return !mayBeNaN && least >= Integer.MIN_VALUE && most <= Integer.MAX_VALUE;
    }

    /** Whether none of its numbers has a minus sign. */
    boolean isUnsigned() {
        return Double.compare(least, 0.0) >= 0;
    }

    /** Whether all of its numbers have a minus sign. */
    boolean isNegative() {
        return Double.compare(most, 0.0) < 0;
    }

    boolean mayBeMinusZero() {
        return !isUnsigned() && most >= 0;
    }

    private boolean hasZero() {
        return least <= 0 && most >= 0;
    }

    private boolean hasInfinity() {
        return least == Double.NEGATIVE_INFINITY || most == Double.POSITIVE_INFINITY;
    }

    Interval within(Interval other) {
        return new Interval(Math.max(least, other.least), Math.min(most, other.most), mayBeNaN && other.mayBeNaN);
    }

    Interval withNaN(boolean possible) {
        return new Interval(least, most, possible);
    }

    Interval wholeNumbers() {
        return new Interval(Math.ceil(least), Math.floor(most), mayBeNaN);
    }

    Interval magnitudes() {
        if (!hasNumbers() || isUnsigned()) {
            return this;
        }
        return new Interval(hasZero() ? 0 : -most, Math.max(Math.abs(least), Math.abs(most)), mayBeNaN);
    }

    /** What a function gives that is monotonic on one stretch of numbers, and NaN outside it. */
    Interval through(DoubleUnaryOperator function) {
        if (!hasNumbers()) {
            return this;
        }
        Interval ends = spanning(function.applyAsDouble(least), function.applyAsDouble(most), mayBeNaN);
        return ends.hasNumbers() || least == most ? ends : ANY;
    }

    /** Holds every result of the operator on a value of each interval. */
    static Interval apply(BinaryOperator operator, Interval a, Interval b) {
        if (a.isPoint() && b.isPoint()) {
            return of(Operators.arithmetic(operator, a.value(), b.value()));
        }
        return switch (operator) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER ->
                a.hasNumbers() && b.hasNumbers() ? ofNumbers(operator, a, b) : NAN;
            case POWER -> power(a, b);
            default -> bitwise(operator, a, b);
        };
    }

    private static Interval ofNumbers(BinaryOperator operator, Interval a, Interval b) {
        if (operator == BinaryOperator.REMAINDER) {
            double size = Math.min(a.magnitudes().most, Math.max(0, Math.nextDown(b.magnitudes().most)));
            boolean undefined = a.mayBeNaN || b.mayBeNaN || a.hasInfinity() || b.hasZero();
            return new Interval(a.isUnsigned() ? 0 : -size, a.isNegative() ? -0.0 : size, undefined);
        }
        if (operator == BinaryOperator.DIVIDE && !b.isUnsigned() && !b.isNegative()) {
            return ANY;
        }
        // Zero times infinity and zero by zero need not lie at a corner.
        boolean undefined = operator == BinaryOperator.MULTIPLY
                ? (a.hasZero() && b.hasInfinity()) || (b.hasZero() && a.hasInfinity())
                : operator == BinaryOperator.DIVIDE && a.hasZero() && b.hasZero();
        return corners(operator, a, b, undefined);
    }

    /** For an operator that is monotonic in each operand while the other stands still. */
    private static Interval corners(BinaryOperator operator, Interval a, Interval b, boolean undefined) {
        Interval low = b.through(y -> Operators.arithmetic(operator, a.least, y));
        Interval high = b.through(y -> Operators.arithmetic(operator, a.most, y));
        if (!low.hasNumbers() || !high.hasNumbers()) {
            return ANY;
        }
        boolean nan = undefined || a.mayBeNaN || low.mayBeNaN || high.mayBeNaN;
        return new Interval(Math.min(low.least, high.least), Math.max(low.most, high.most), nan);
    }

    private static Interval power(Interval base, Interval exponent) {
        Interval size = exponent.isPoint() && exponent.value() % 2 == 0 ? base.magnitudes() : base;
        return size.hasNumbers() && size.isUnsigned() && exponent.isFinite()
                ? corners(BinaryOperator.POWER, size, exponent, false)
                : ANY;
    }

    private static Interval bitwise(BinaryOperator operator, Interval a, Interval b) {
        double left = a.fitsInt32() && a.least >= 0 ? Math.abs(a.most) : Double.POSITIVE_INFINITY;
        double right = b.fitsInt32() && b.least >= 0 ? Math.abs(b.most) : Double.POSITIVE_INFINITY;
        double most = switch (operator) {
            case BIT_AND -> Math.min(left, right);
            case BIT_OR, BIT_XOR -> Math.scalb(2.0, Math.getExponent(Math.max(left, right))) - 1;
            case SHIFT_RIGHT -> left;
            case SHIFT_RIGHT_UNSIGNED -> Math.min(left, 0x1p32 - 1);
            default -> Double.POSITIVE_INFINITY;
        };
        return Double.isFinite(most) ? new Interval(0, Math.max(0, Math.floor(most)), false) : INT32;
    }
}
