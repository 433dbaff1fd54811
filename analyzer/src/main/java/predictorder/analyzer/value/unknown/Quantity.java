package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsNumber;

/**
 * An unknown number, as a monotonic function of one variable: {@code Math.floor(r * 60) + 20} of a random r, or
 * {@code elapsed / 1000}. Comparing it with a constant narrows the variable, and with it every quantity made from that.
 */
final class Quantity {
    /** No wait that a program would make is longer, in milliseconds. */
    static final double LONGEST_WAIT = 1e11;

    private static final int LONGEST_CHAIN = 16;

    final Variable variable;
    final boolean whole;
    private final List<DoubleUnaryOperator> functions;

    /** It is {@code slope * variable + intercept}; both are NaN if it is no such line. */
    final double slope;

    final double intercept;

    private Quantity(Variable variable, List<DoubleUnaryOperator> functions, boolean whole) {
        this(variable, functions, whole, functions.isEmpty() ? 1 : Double.NaN, functions.isEmpty() ? 0 : Double.NaN);
    }

    private Quantity(
            Variable variable, List<DoubleUnaryOperator> functions, boolean whole, double slope, double intercept) {
        this.slope = slope;
        this.intercept = intercept;
        this.variable = variable;
        this.functions = functions;
        this.whole = whole;
    }

    /** The sample, from 0 to 1, says where in the range the textbook run takes it to be. */
    static Quantity between(double least, double most, boolean whole, double sample) {
        return new Quantity(new Variable.Range(least, most, whole, sample), List.of(), whole);
    }

    static Quantity elapsed(Clock clock, Moment from, Moment to) {
        return new Quantity(new Variable.Elapsed(clock, from, to), List.of(), true);
    }

    boolean isPlainVariable() {
        return functions.isEmpty();
    }

    /** The function must never rise after falling or fall after rising. */
    Quantity map(DoubleUnaryOperator function, boolean wholeResult) {
        if (functions.size() == LONGEST_CHAIN) {
            return between(least(), most(), whole, 0.5).map(function, wholeResult);
        }
        List<DoubleUnaryOperator> longer = new ArrayList<>(functions);
        longer.add(function);
        return new Quantity(variable, longer, wholeResult);
    }

    /** Like {@link #map}, for a function that multiplies by a factor and then adds a summand. */
    Quantity mapLinearly(DoubleUnaryOperator function, double factor, double summand, boolean wholeResult) {
        Quantity mapped = map(function, wholeResult);
        boolean exact = whole
                && wholeResult
                && mapped.variable == variable
                && variable.isWhole()
                && Math.abs(slope * factor) + Math.abs(intercept * factor + summand) <= JsNumber.MAX_SAFE_INTEGER;
        return exact
                ? new Quantity(variable, mapped.functions, true, slope * factor, intercept * factor + summand)
                : mapped;
    }

    /** The distance between the values that it can have; NaN if they need not be whole. */
    double stride() {
        return !whole ? Double.NaN : Math.abs(slope) > 1 ? Math.abs(slope) : 1;
    }

    double at(double point) {
        double value = point;
        for (DoubleUnaryOperator function : functions) {
            value = function.applyAsDouble(value);
        }
        return value;
    }

    double least() {
        double least = Math.min(at(variable.least()), at(variable.most()));
        return Double.isNaN(least) ? Double.NEGATIVE_INFINITY : least;
    }

    double most() {
        double most = Math.max(at(variable.least()), at(variable.most()));
        return Double.isNaN(most) ? Double.POSITIVE_INFINITY : most;
    }

    /** Whether only one value is left. False for plain elapsed time, so that comparing it still asks the clock. */
    boolean isOneNumber() {
        return least() == most() && !(isPlainVariable() && variable instanceof Variable.Elapsed);
    }

    /** Tells the clock when a number computed from elapsed time will next change, since a loop may wait for that. */
    void noteNextChange() {
        if (variable instanceof Variable.Elapsed elapsed) {
            elapsed.clock().noteLook();
            Quantity later = over(elapsed.most(), LONGEST_WAIT);
            if (later.least() != later.most()) {
                double change = later.crossing(later.rises() ? Math.nextUp(least()) : least());
                elapsed.clock().noteMissed(elapsed.from().plus((long) Math.ceil(change)));
            }
        }
    }

    /** The same function of a variable with another range. */
    Quantity over(double least, double most) {
        return new Quantity(new Variable.Range(least, most, false, 0), functions, whole);
    }

    boolean rises() {
        return !(at(variable.least()) > at(variable.most()));
    }

    /**
     * The least value of the variable at which this quantity crosses the limit, upwards or downwards.
     */
    double crossing(double limit) {
        if (functions.isEmpty()) {
            return limit;
        }
        boolean atStart = at(variable.least()) >= limit;
        long low = ordinal(variable.least());
        long high = ordinal(variable.most());
        while (low + 1 < high) {
            long middle = (low >> 1) + (high >> 1) + (low & high & 1);
            if ((at(fromOrdinal(middle)) >= limit) == atStart) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return fromOrdinal(high);
    }

    /** Maps doubles to longs in the same order, so that a binary search over them ends within 64 rounds. */
    private static long ordinal(double value) {
        long bits = Double.doubleToLongBits(Math.abs(value));
        return value < 0 ? -bits : bits;
    }

    private static double fromOrdinal(long ordinal) {
        return Math.copySign(Double.longBitsToDouble(Math.abs(ordinal)), (double) ordinal);
    }
}
