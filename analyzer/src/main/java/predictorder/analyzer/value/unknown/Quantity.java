package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;

/**
 * An unknown number, as a monotonic function of one variable: {@code Math.floor(r * 60) + 20} of a random r, or
 * {@code elapsed / 1000}. Comparing it with a constant narrows the variable, and with it every quantity made from that.
 * It is NaN just when the variable is.
 */
final class Quantity {
    /** No wait that a program would make is longer, in milliseconds. */
    static final double LONGEST_WAIT = 1e11;

    static final int STEPS_PER_CROSSING = 16;
    private static final int LONGEST_CHAIN = 16;

    /** What is known of the values besides their bounds. */
    enum Grain {
        SMOOTH,
        /** It has been rounded, and perhaps scaled since. */
        STEPPED,
        /** It comes from a function whose last digit depends on the machine. */
        INEXACT
    }

    final Variable variable;

    /** Whether it has no fraction. It may still be NaN or infinite. */
    final boolean whole;

    /** It is {@code slope * variable + intercept}; both are NaN if it is no such line. */
    final double slope;

    final double intercept;
    private final Grain grain;
    private final List<DoubleUnaryOperator> functions;

    private Quantity(
            Variable variable,
            List<DoubleUnaryOperator> functions,
            boolean whole,
            Grain grain,
            double slope,
            double intercept) {
        this.variable = variable;
        this.functions = functions;
        this.whole = whole;
        this.grain = whole ? Grain.STEPPED : grain;
        this.slope = slope;
        this.intercept = intercept;
    }

    static Quantity of(Variable variable) {
        return new Quantity(variable, List.of(), variable.isWhole(), Grain.SMOOTH, 1, 0);
    }

    /** The sample, from 0 to 1, says where in the range the textbook run takes it to be. */
    static Quantity between(double least, double most, boolean whole, double sample) {
        return of(new Range(new Interval(least, most, false), whole, sample, null));
    }

    static Quantity constant(double value) {
        return of(new Range(Interval.of(value), value == Math.rint(value), 0, null));
    }

    static Quantity elapsed(Clock clock, Moment from, Moment to) {
        return of(new Variable.Elapsed(clock, from, to));
    }

    boolean isPlainVariable() {
        return functions.isEmpty();
    }

    boolean isConstant() {
        return variable instanceof Range range
                && range.definition == null
                && range.bounds().isPoint();
    }

    boolean isStepped() {
        return grain == Grain.STEPPED;
    }

    boolean isInexact() {
        return grain == Grain.INEXACT;
    }

    /** The function must never rise after falling or fall after rising, and gives NaN for NaN alone. */
    Quantity map(DoubleUnaryOperator function, boolean wholeResult) {
        if (functions.size() == LONGEST_CHAIN) {
            return restarted().map(function, wholeResult);
        }
        List<DoubleUnaryOperator> longer = new ArrayList<>(functions);
        longer.add(function);
        return new Quantity(variable, longer, wholeResult, grain, Double.NaN, Double.NaN);
    }

    /** The same number as a variable of its own, so that a chain of functions does not grow for ever. */
    private Quantity restarted() {
        boolean tracked = variable instanceof Range range && range.source != Range.Source.UNTRACKED;
        NumberDefinition earlier = variable instanceof Range range ? range.definition : null;
        int size = earlier == null ? 1 : earlier.size() + 1;
        NumberDefinition same = tracked && size <= LONGEST_CHAIN && Double.isFinite(most() - least())
                ? new NumberDefinition((value, unused) -> value, this, constant(0), size)
                : null;
        Range fresh = new Range(bounds(), whole, 0.5, same);
        fresh.source = same == null ? Range.Source.UNTRACKED : Range.Source.DATA;
        return of(fresh);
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
                ? new Quantity(variable, mapped.functions, true, grain, slope * factor, intercept * factor + summand)
                : mapped;
    }

    /** The same, as the result of a function whose last digit depends on the machine. */
    Quantity inexact() {
        return new Quantity(variable, functions, whole, Grain.INEXACT, slope, intercept);
    }

    /** The distance between the values that it can have; NaN if they need not be whole. */
    double stride() {
        return !whole ? Double.NaN : Math.abs(slope) > 1 ? Math.abs(slope) : 1;
    }

    /** Whether the whole number falls between its possible values, as 3 does for {@code 2 * n}. */
    boolean skips(double value) {
        return stride() > 1 && Math.abs(value) + Math.abs(intercept) < 0x1p52 && (value - intercept) % stride() != 0;
    }

    double at(double point) {
        double value = point;
        for (DoubleUnaryOperator function : functions) {
            value = function.applyAsDouble(value);
        }
        return value;
    }

    Interval bounds() {
        return through(variable.bounds());
    }

    /** Its bounds where some free variables have the given ones. */
    Interval boundsIn(Map<Range, Interval> box) {
        return through(variable instanceof Range range ? range.boundsIn(box) : variable.bounds());
    }

    private Interval through(Interval points) {
        return functions.isEmpty() ? points : points.through(this::at);
    }

    double least() {
        return bounds().least();
    }

    double most() {
        return bounds().most();
    }

    /** Its value on the textbook run. */
    double sample() {
        return at(
                variable instanceof Range range
                        ? range.sample()
                        : variable.bounds().least());
    }

    void addRootsTo(Set<Range> roots) {
        if (variable instanceof Range range && !isConstant()) {
            range.addRootsTo(roots);
        }
    }

    /** Its definition, if it is one finite number minus another. */
    @Nullable
    NumberDefinition asDifference() {
        NumberDefinition definition = finiteDefinition();
        return definition != null && definition.applies(BinaryOperator.SUBTRACT) ? definition : null;
    }

    /**
     * The operands that it cannot be below, as {@code Math.max(a, b)} has a and b; or else those it cannot be above.
     */
    List<Quantity> operandsPassed(boolean upwards) {
        NumberDefinition definition = finiteDefinition();
        return definition == null ? List.of() : definition.operandsPassed(upwards);
    }

    private @Nullable NumberDefinition finiteDefinition() {
        return functions.isEmpty() && variable instanceof Range range && range.definition != null && bounds().isFinite()
                ? range.definition
                : null;
    }

    /** The one value that is left, if so. Null for plain elapsed time, so that comparing it still asks the clock. */
    @Nullable
    JsNumber onlyValue() {
        if (isPlainVariable() && variable instanceof Variable.Elapsed) {
            return null;
        }
        Interval bounds = bounds();
        boolean open = isInexact() && bounds.hasNumbers() && bounds.least() != Math.rint(bounds.least());
        return bounds.isPoint() && !open ? JsNumber.of(bounds.value()) : null;
    }

    /** Tells the clock when a number computed from elapsed time will next change, since a loop may wait for that. */
    void noteNextChange() {
        if (variable instanceof Variable.Elapsed elapsed) {
            elapsed.clock().noteLook();
            Quantity later = over(elapsed.bounds().most(), LONGEST_WAIT);
            if (later.least() != later.most()) {
                double change = later.crossing(later.rises() ? Math.nextUp(least()) : least(), later.variable.bounds());
                elapsed.clock().noteMissed(elapsed.from().plus((long) Math.ceil(change)));
            }
        }
    }

    /** The same function of a variable with another range. */
    Quantity over(double least, double most) {
        Range other = new Range(new Interval(least, most, false), false, 0, null);
        return new Quantity(other, functions, whole, grain, Double.NaN, Double.NaN);
    }

    boolean rises() {
        Interval points = variable.bounds();
        return !(at(points.least()) > at(points.most()));
    }

    /** The least of the given values of the variable at which this quantity crosses the limit, up or down. */
    double crossing(double limit, Interval points) {
        if (functions.isEmpty()) {
            return limit;
        }
        boolean atStart = at(points.least()) >= limit;
        long low = ordinal(points.least());
        long high = ordinal(points.most());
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
