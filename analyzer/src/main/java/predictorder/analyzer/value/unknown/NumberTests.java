package predictorder.analyzer.value.unknown;

import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** What kind of number a value is. For an unknown one that may be a choice, which agrees with its comparisons. */
public final class NumberTests {
    private NumberTests() {}

    public static boolean isNaN(Value number) {
        return number instanceof Unknown unknown ? Comparisons.isNaN(unknown) : Double.isNaN(number.toNumber());
    }

    public static boolean isFinite(Value number) {
        return isWithin(number, Double.MAX_VALUE);
    }

    public static boolean isInteger(Value number) {
        return isFinite(number) && hasNoFraction(Operators.settled(number));
    }

    public static boolean isSafeInteger(Value number) {
        return isWithin(number, JsNumber.MAX_SAFE_INTEGER) && hasNoFraction(Operators.settled(number));
    }

    private static boolean isWithin(Value number, double limit) {
        if (number instanceof Unknown unknown
                && !unknown.mayBeNaN()
                && Math.max(-unknown.least(), unknown.most()) <= limit) {
            return true;
        }
        return Comparisons.exceeds(number, JsNumber.of(-limit), false)
                && Comparisons.exceeds(JsNumber.of(limit), number, false);
    }

    private static boolean hasNoFraction(Value number) {
        if (!(number instanceof Unknown unknown)) {
            return number.toNumber() % 1 == 0;
        }
        return unknown.quantity().whole
                || (Math.ceil(unknown.least()) <= unknown.most()
                        && Equality.strict(
                                UnknownNumbers.arithmetic(BinaryOperator.REMAINDER, unknown, JsNumber.of(1)),
                                JsNumber.of(0)));
    }
}
