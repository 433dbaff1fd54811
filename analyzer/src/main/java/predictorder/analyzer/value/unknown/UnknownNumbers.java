package predictorder.analyzer.value.unknown;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** Arithmetic where at least one number is unknown. Both operands are already numeric. */
final class UnknownNumbers {
    private UnknownNumbers() {}

    static Value arithmetic(BinaryOperator operator, Value left, Value right) {
        Unknown subject = left instanceof Unknown unknown ? unknown : (Unknown) right;
        if (dropsFractions(operator)
                && wholePart(left) instanceof JsNumber a
                && wholePart(right) instanceof JsNumber b) {
            return Operators.apply(subject.realm, operator, a, b);
        }
        Value other = subject == left ? right : left;
        boolean turned =
                commutes(operator) && (other instanceof Unknown second ? second.birth > subject.birth : other == left);
        return Unknown.derive(
                subject.realm,
                operator,
                () -> compute(operator, subject, left, right),
                turned ? right : left,
                turned ? left : right);
    }

    private static boolean dropsFractions(BinaryOperator operator) {
        return switch (operator) {
            case BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> true;
            default -> false;
        };
    }

    private static Value wholePart(Value number) {
        return Approximations.rounded(number, UnknownNumbers::truncated);
    }

    private static boolean commutes(BinaryOperator operator) {
        return switch (operator) {
            case ADD, MULTIPLY, BIT_AND, BIT_OR, BIT_XOR -> true;
            default -> false;
        };
    }

    private static Value compute(BinaryOperator operator, Unknown subject, Value left, Value right) {
        if (operator == BinaryOperator.ADD
                && isZero(subject == left ? right : left)
                && !subject.quantity().bounds().mayBeMinusZero()) {
            return subject;
        }
        Value time = ClockReadings.apply(operator, left, right);
        if (time != null) {
            return time;
        }
        Quantity quantity = resultOf(subject.realm, operator, left, right);
        if (operator == BinaryOperator.POWER) {
            return Approximations.ofFunction(subject, quantity);
        }
        Value result = computedFrom(subject, quantity);
        return (subject == left ? right : left) instanceof JsNumber constant
                        && quantity.variable == subject.quantity().variable
                ? ClockFace.carry(result, subject, operator, constant.value)
                : result;
    }

    /** A result that goes by the name of its operand. */
    static Value computedFrom(Unknown operand, Quantity quantity) {
        Value result = Unknown.of(operand.realm, operand.what(), quantity);
        if (result instanceof Unknown unknown) {
            unknown.traits.isComputed = true;
        }
        return result;
    }

    private static boolean isZero(Value value) {
        return value instanceof JsNumber number && number.value == 0;
    }

    static Quantity resultOf(Realm realm, BinaryOperator operator, Value left, Value right) {
        Quantity a = quantityOf(left);
        Quantity b = quantityOf(right);
        Quantity mapped = null;
        if (right instanceof JsNumber || left instanceof JsNumber) {
            boolean unknownFirst = right instanceof JsNumber;
            mapped = withConstant(
                    operator, unknownFirst ? a : b, (unknownFirst ? right : left).toNumber(), unknownFirst);
        } else if (a == b && operator == BinaryOperator.SUBTRACT && a.bounds().isFinite()) {
            mapped = Quantity.constant(0);
        } else if (a == b && operator == BinaryOperator.ADD) {
            mapped = withConstant(BinaryOperator.MULTIPLY, a, 2, true);
        }
        if (mapped != null) {
            return mapped;
        }
        boolean whole = switch (operator) {
            case ADD, SUBTRACT, MULTIPLY, REMAINDER -> a.whole && b.whole;
            case POWER -> a.whole && b.whole && b.least() >= 0;
            default -> operator != BinaryOperator.DIVIDE;
        };
        NumberDefinition.Formula formula = a == b && operator == BinaryOperator.MULTIPLY
                ? (x, same) -> x.magnitudes().through(size -> size * size)
                : new NumberDefinition.Arithmetic(operator);
        return NumberDefinition.quantity(realm, formula, a, b, whole);
    }

    /** The result as a monotonic function of x, if it is one; else null. */
    private static @Nullable Quantity withConstant(
            BinaryOperator operator, Quantity x, double c, boolean unknownFirst) {
        if (!Double.isFinite(c)) {
            return null;
        }
        boolean whole = x.whole && c == Math.rint(c);
        Interval bounds = x.bounds();
        return switch (operator) {
            case ADD -> x.mapLinearly(value -> value + c, 1, c, whole);
            case SUBTRACT ->
                unknownFirst
                        ? x.mapLinearly(value -> value - c, 1, -c, whole)
                        : x.mapLinearly(value -> c - value, -1, c, whole);
            case MULTIPLY -> c != 0 || bounds.isFinite() ? x.mapLinearly(value -> value * c, c, 0, whole) : null;
            case DIVIDE -> c == 0 ? null : quotient(x, c, unknownFirst);
            case REMAINDER -> unknownFirst && bounds.isUnsigned() && bounds.isFinite() ? remainder(x, c) : null;
            case POWER -> power(x, c, unknownFirst);
            case BIT_OR, BIT_XOR -> c == 0 && bounds.fitsInt32() ? x.map(UnknownNumbers::truncated, true) : null;
            case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> unknownFirst ? shifted(operator, x, c) : null;
            default -> null;
        };
    }

    private static @Nullable Quantity quotient(Quantity x, double c, boolean unknownFirst) {
        if (unknownFirst) {
            return x.map(value -> value / c, false);
        }
        // Clamping keeps it monotonic for every elapsed time that the clock is asked about.
        return x.bounds().isUnsigned() ? x.map(value -> c / Math.max(value, 0), false) : null;
    }

    private static @Nullable Quantity remainder(Quantity x, double c) {
        if (x.stride() % c == 0) {
            // Each value lies a multiple of the stride above the least, and so leaves the same remainder.
            return Quantity.constant(x.least() % c);
        }
        return x.most() < Math.abs(c) && x.variable instanceof Range ? x : null;
    }

    private static @Nullable Quantity power(Quantity x, double c, boolean unknownFirst) {
        if (!unknownFirst) {
            boolean whole = x.whole && c == Math.rint(c) && x.least() >= 0;
            return c > 0 && c != 1 ? x.map(value -> Operators.power(c, value), whole) : null;
        }
        boolean whole = x.whole && c == Math.rint(c) && c > 0;
        if (c % 2 == 1) {
            return x.map(value -> Operators.power(value, c), whole);
        }
        return c != 0 && x.bounds().isUnsigned() ? x.map(value -> Operators.power(Math.max(value, 0), c), whole) : null;
    }

    private static @Nullable Quantity shifted(BinaryOperator operator, Quantity x, double distance) {
        int bits = JsNumber.toInt32(distance) & 31;
        double factor = Math.scalb(1.0, operator == BinaryOperator.SHIFT_LEFT ? bits : -bits);
        DoubleUnaryOperator shift = value -> Math.floor(truncated(value) * factor);
        Interval bounds = x.bounds();
        boolean wraps = operator == BinaryOperator.SHIFT_RIGHT_UNSIGNED
                ? bounds.mayBeNaN() || bounds.least() < 0 || bounds.most() >= 0x1p32
                : !bounds.fitsInt32() || !bounds.through(shift).fitsInt32();
        return wraps ? null : x.map(shift, true);
    }

    static double truncated(double value) {
        return (value < 0 ? Math.ceil(value) : Math.floor(value)) + 0.0;
    }

    static Quantity quantityOf(Value number) {
        return number instanceof Unknown unknown ? unknown.quantity() : Quantity.constant(number.toNumber());
    }

    /** The number that a value of another type converts to. */
    static Value parsed(Unknown value) {
        Realm realm = value.realm;
        Unknown written = UnknownText.numberWritten(value);
        // Minus zero is written as 0.
        return written != null
                ? arithmetic(BinaryOperator.ADD, written, JsNumber.of(0))
                : Unknown.derive(
                        realm, UnknownType.NUMBER, () -> Unknown.of(realm, UnknownType.NUMBER, value.what()), value);
    }
}
