package predictorder.analyzer.value.unknown;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/**
 * What is known of an unknown BigInt. It is worked on as an unknown number.
 *
 * @param milliseconds for a time in nanoseconds, the same time in the unit of the loop's clock, so a loop can wait on
 *     it
 */
record UnknownBigInt(Value number, @Nullable Value milliseconds) {
    private static final double NANOSECONDS_PER_MILLISECOND = 1e6;

    static Value ofMilliseconds(Realm realm, Value milliseconds) {
        Value number =
                Operators.apply(realm, BinaryOperator.MULTIPLY, milliseconds, JsNumber.of(NANOSECONDS_PER_MILLISECOND));
        // The clock says nothing of the nanoseconds within a millisecond.
        double least = number instanceof Unknown ? 0 : number.toNumber();
        Value inexact = number instanceof Unknown
                ? number
                : Unknown.integer(realm, "elapsed time", least, least + NANOSECONDS_PER_MILLISECOND);
        return new UnknownBigInt(inexact, milliseconds).toValue(realm, "nanoseconds");
    }

    private Value toValue(Realm realm, String what) {
        Unknown value = (Unknown) Unknown.of(realm, UnknownType.BIGINT, what);
        value.big = this;
        return value;
    }

    static Value minusOne() {
        return JsBigInt.of(BigInteger.ONE.negate());
    }

    static boolean isBig(Value value) {
        return value instanceof JsBigInt || (value instanceof Unknown unknown && unknown.big != null);
    }

    /** Whether both are nanoseconds of the clock, or one is and the other is a known BigInt. */
    static boolean areTimes(Value left, Value right) {
        return left != right && millisecondsOf(left) != null && millisecondsOf(right) != null;
    }

    private static @Nullable Value millisecondsOf(Value value) {
        if (value instanceof JsBigInt known) {
            return JsNumber.of(known.value.doubleValue() / NANOSECONDS_PER_MILLISECOND);
        }
        return value instanceof Unknown unknown && unknown.big != null ? unknown.big.milliseconds : null;
    }

    /** Compares two times. They are never equal: within one millisecond, the one that was read later is greater. */
    static boolean isLater(Value left, Value right) {
        Value a = Objects.requireNonNull(millisecondsOf(left));
        Value b = Objects.requireNonNull(millisecondsOf(right));
        Variable.Elapsed first = ClockReadings.spanOf(a);
        Variable.Elapsed second = ClockReadings.spanOf(b);
        boolean readEarlier = first != null && second != null && !first.to().wasReadAfter(second.to());
        return Comparisons.exceeds(a, b, left instanceof JsBigInt || readEarlier);
    }

    /** Both operands are BigInts, and at least one is unknown. */
    static Value arithmetic(Realm realm, BinaryOperator operator, Value left, Value right) {
        Value a = millisecondsOf(left);
        Value b = millisecondsOf(right);
        if (a != null && b != null && (operator == BinaryOperator.ADD || operator == BinaryOperator.SUBTRACT)) {
            return ofMilliseconds(realm, Operators.apply(realm, operator, a, b));
        }
        String what = (left instanceof Unknown unknown ? unknown : (Unknown) right).what();
        Value result = switch (operator) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE ->
                Operators.apply(realm, operator, UnknownOperators.asNumber(left), UnknownOperators.asNumber(right));
            default -> Unknown.number(realm, what, -Double.MAX_VALUE, Double.MAX_VALUE);
        };
        Value whole = result instanceof Unknown unknown
                ? Unknown.withQuantity(
                        realm, what, UnknownNumbers.quantityOf(unknown).map(UnknownNumbers::truncated, true))
                : JsNumber.of(result.toInteger());
        return new UnknownBigInt(whole, null).toValue(realm, what);
    }
}
