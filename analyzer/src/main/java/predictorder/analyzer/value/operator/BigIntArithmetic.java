package predictorder.analyzer.value.operator;

import java.math.BigDecimal;
import java.math.BigInteger;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The operators on BigInts, paid for by the size of their operands. */
final class BigIntArithmetic {
    /** V8's limit. */
    private static final long MOST_BITS = 1L << 30;

    private BigIntArithmetic() {}

    static BigInteger apply(Budget budget, BinaryOperator operator, BigInteger a, BigInteger b) {
        budget.allocate(48 + (a.bitLength() + (long) b.bitLength()) / 8);
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY, DIVIDE, REMAINDER -> scale(budget, operator, a, b);
            case POWER -> power(budget, a, b);
            case BIT_AND -> a.and(b);
            case BIT_OR -> a.or(b);
            case BIT_XOR -> a.xor(b);
            case SHIFT_LEFT -> shiftLeft(budget, a, b);
            case SHIFT_RIGHT -> shiftLeft(budget, a, b.negate());
            default -> throw Thrown.typeError("BigInts have no unsigned right shift, use >> instead");
        };
    }

    private static BigInteger scale(Budget budget, BinaryOperator operator, BigInteger a, BigInteger b) {
        chargeProduct(budget, a.bitLength(), b.bitLength());
        if (operator == BinaryOperator.MULTIPLY) {
            return a.multiply(b);
        }
        if (b.signum() == 0) {
            throw Thrown.rangeError("Division by zero");
        }
        return operator == BinaryOperator.DIVIDE ? a.divide(b) : a.remainder(b);
    }

    private static BigInteger power(Budget budget, BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            throw Thrown.rangeError("Exponent must be non-negative");
        }
        if (base.abs().compareTo(BigInteger.ONE) <= 0) {
            return exponent.signum() == 0 ? BigInteger.ONE : base.pow(exponent.testBit(0) ? 1 : 2);
        }
        long bits = requireFits((base.abs().bitLength() - 1) * exponent.doubleValue());
        chargeProduct(budget, bits, bits);
        return base.pow(exponent.intValue());
    }

    private static BigInteger shiftLeft(Budget budget, BigInteger a, BigInteger distance) {
        if (distance.signum() < 0 || a.signum() == 0) {
            return a.shiftRight((int) Math.min(Math.abs(distance.doubleValue()), Integer.MAX_VALUE));
        }
        budget.allocate(requireFits(a.bitLength() + distance.doubleValue()) / 8);
        return a.shiftLeft(distance.intValue());
    }

    private static long requireFits(double bits) {
        if (bits > MOST_BITS) {
            throw Thrown.rangeError("Maximum BigInt size exceeded");
        }
        return (long) bits;
    }

    private static void chargeProduct(Budget budget, long bits, long otherBits) {
        budget.charge((bits >> 8) * (otherBits >> 8));
    }

    /** The sign of the difference from a primitive, or NaN if they have no order. */
    static double compare(BigInteger a, Value other) {
        if (other instanceof JsBigInt big) {
            return a.compareTo(big.value);
        }
        if (other instanceof JsString text) {
            BigInteger b = NumberText.parseInteger(text.toStr());
            return b == null ? Double.NaN : a.compareTo(b);
        }
        double b = other.toNumber();
        return Double.isFinite(b) ? new BigDecimal(a).compareTo(new BigDecimal(b)) : -b;
    }
}
