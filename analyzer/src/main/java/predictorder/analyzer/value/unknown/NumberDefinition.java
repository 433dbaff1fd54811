package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Realm;

/**
 * How a number follows from two others, where it is no monotonic function of one: {@code n % 2}, or {@code a + b}.
 *
 * @param size how many operations lie behind it
 */
record NumberDefinition(Formula formula, Quantity left, Quantity right, int size) {
    private static final int LARGEST = 16;

    /** Bounds a result by the bounds of its operands, and is exact where both are points. */
    interface Formula {
        Interval over(Interval left, Interval right);
    }

    /** The formula of an operator. */
    record Arithmetic(BinaryOperator operator) implements Formula {
        @Override
        public Interval over(Interval left, Interval right) {
            return Interval.apply(operator, left, right);
        }
    }

    /** The formula of {@code Math.max}, or else of {@code Math.min}. */
    record Extreme(boolean greatest) implements Formula {
        double of(double a, double b) {
            return greatest ? Math.max(a, b) : Math.min(a, b);
        }

        @Override
        public Interval over(Interval a, Interval b) {
            return a.hasNumbers() && b.hasNumbers()
                    ? new Interval(of(a.least(), b.least()), of(a.most(), b.most()), a.mayBeNaN() || b.mayBeNaN())
                    : Interval.NAN;
        }
    }

    /** The result of a formula. It stays tied to its operands while that keeps the state small. */
    static Quantity quantity(Realm realm, Formula formula, Quantity left, Quantity right, boolean whole) {
        Interval bounds = formula.over(left.bounds(), right.bounds());
        int size = 1 + sizeOf(left) + sizeOf(right);
        NumberDefinition definition =
                size <= LARGEST && !realm.run.hasWidened() ? new NumberDefinition(formula, left, right, size) : null;
        double sample = definition == null ? realm.nextSample() : 0;
        Range result = new Range(whole ? bounds.wholeNumbers() : bounds, whole, sample, definition);
        result.source = definition == null ? Range.Source.UNTRACKED : Range.Source.DATA;
        return Quantity.of(result);
    }

    private static int sizeOf(Quantity operand) {
        if (!(operand.variable instanceof Range range) || range.source == Range.Source.UNTRACKED) {
            return LARGEST;
        }
        return range.definition == null ? 0 : range.definition.size;
    }

    Interval boundsIn(Map<Range, Interval> box) {
        return formula.over(left.boundsIn(box), right.boundsIn(box));
    }

    double sample() {
        return formula.over(Interval.of(left.sample()), Interval.of(right.sample()))
                .value();
    }

    boolean applies(BinaryOperator operator) {
        return formula instanceof Arithmetic arithmetic && arithmetic.operator == operator;
    }

    /** The operands that the result cannot be below, or else those that it cannot be above. */
    List<Quantity> operandsPassed(boolean upwards) {
        if (formula instanceof Extreme extreme) {
            return extreme.greatest == upwards ? List.of(left, right) : List.of();
        }
        List<Quantity> passed = new ArrayList<>();
        if (applies(BinaryOperator.ADD) && (upwards ? left.least() >= 0 : left.most() <= 0)) {
            passed.add(right);
        }
        if (applies(BinaryOperator.ADD) && (upwards ? right.least() >= 0 : right.most() <= 0)) {
            passed.add(left);
        }
        return passed;
    }
}
