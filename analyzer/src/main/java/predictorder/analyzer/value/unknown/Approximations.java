package predictorder.analyzer.value.unknown;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * Numbers whose last digit depends on the machine. Compilers fuse the multiplications and additions of V8's functions
 * where the processor can, so two builds of one Node can differ.
 */
public final class Approximations {
    /** No build was found to be more than 2 units in the last place from the value that is computed here. */
    public static final int USUAL_ERROR = 3;

    /** A number is written with its first digits if its bounds differ by less than this share of it. */
    private static final double NARROW = 1e-9;

    private Approximations() {}

    /** The result of a function of known arguments. The same call gives the same unknown. */
    public static Value of(Call call, double result, Value... arguments) {
        return of(call.realm(), call.callee(), result, USUAL_ERROR, arguments);
    }

    /** A number that lies within some units in the last place of the given one. */
    public static Value of(Realm realm, Object operation, double result, double error, Value... operands) {
        if (!Double.isFinite(result)) {
            return JsNumber.of(result);
        }
        return Unknown.derive(realm, operation, () -> around(realm, Interval.of(result), error), operands);
    }

    /** The result of such a function of an unknown. Its error matters only if little else is unknown about it. */
    static Value ofFunction(Unknown argument, Quantity result) {
        Interval bounds = result.bounds();
        return isNarrow(bounds) && !result.whole
                ? around(argument.realm, bounds, USUAL_ERROR)
                : Unknown.of(argument.realm, argument.what(), result.inexact());
    }

    /** The result of a monotonic rounding that hides all that is unknown about a number; else the value itself. */
    public static Value rounded(Value value, DoubleUnaryOperator rounding) {
        if (value instanceof Unknown number && number.quantity != null && number.quantity.variable instanceof Range) {
            Interval bounds = number.quantity.bounds();
            if (isNarrow(bounds)) {
                Interval wide = widened(bounds, number.quantity.isInexact() ? USUAL_ERROR : 0);
                double least = rounding.applyAsDouble(wide.least());
                return least == rounding.applyAsDouble(wide.most()) ? JsNumber.of(least) : value;
            }
        }
        return value;
    }

    private static Value around(Realm realm, Interval bounds, double error) {
        Range range = new Range(widened(bounds, error), false, 0.5, null);
        range.source = Range.Source.UNTRACKED;
        return Unknown.of(realm, "rounded number", Quantity.of(range));
    }

    private static Interval widened(Interval bounds, double error) {
        double margin = error * Math.ulp(bounds.magnitudes().most());
        return new Interval(bounds.least() - margin, bounds.most() + margin, false);
    }

    private static boolean isNarrow(Interval bounds) {
        return bounds.isFinite() && bounds.most() - bounds.least() < NARROW * Math.abs(bounds.least());
    }

    /** The digits that all values of a fraction share, and a mark for the rest; null unless it is nearly known. */
    static @Nullable String textOf(Quantity quantity) {
        if (quantity.whole || !(quantity.variable instanceof Range) || !isNarrow(quantity.bounds())) {
            return null;
        }
        Interval bounds = widened(quantity.bounds(), quantity.isInexact() ? USUAL_ERROR : 0);
        String low = NumberText.format(bounds.least());
        String high = NumberText.format(bounds.most());
        int shared = Arrays.mismatch(low.toCharArray(), high.toCharArray());
        String exponent = exponentOf(low);
        if (shared <= 0 || low.indexOf('.') != high.indexOf('.') || !exponent.equals(exponentOf(high))) {
            return null;
        }
        return low.substring(0, Math.min(shared, low.length() - exponent.length()))
                + Marks.unknown("last digits")
                + exponent;
    }

    private static String exponentOf(String number) {
        return number.indexOf('e') < 0 ? "" : number.substring(number.indexOf('e'));
    }
}
