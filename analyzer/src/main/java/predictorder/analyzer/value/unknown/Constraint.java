package predictorder.analyzer.value.unknown;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** That {@code left > right}, or {@code left ≥ right}, holds or fails. NaN on either side makes it fail. */
record Constraint(Quantity left, Quantity right, boolean strict, boolean holds) {
    /** The comparison as one that holds. One of a finite difference with zero becomes one of its two terms. */
    static Constraint of(Quantity left, Quantity right, boolean strict) {
        NumberDefinition difference = isZero(right) ? left.asDifference() : isZero(left) ? right.asDifference() : null;
        if (difference == null) {
            return new Constraint(left, right, strict, true);
        }
        return isZero(right)
                ? new Constraint(difference.left(), difference.right(), strict, true)
                : new Constraint(difference.right(), difference.left(), strict, true);
    }

    private static boolean isZero(Quantity quantity) {
        return quantity.isConstant() && quantity.least() == 0;
    }

    Constraint answered(boolean answer) {
        return new Constraint(left, right, strict, answer);
    }

    /** Whether all values in the box meet it, or none does; null if the bounds do not tell. */
    @Nullable
    Boolean isMetIn(Map<Range, Interval> box) {
        Interval a = left.boundsIn(box);
        Interval b = right.boundsIn(box);
        boolean same = left == right;
        if (!a.hasNumbers() || !b.hasNumbers() || (same && strict) || !exceeds(a.most(), b.least())) {
            return !holds;
        }
        boolean sure = !a.mayBeNaN() && !b.mayBeNaN() && (same || exceeds(a.least(), b.most()));
        return sure ? holds : null;
    }

    boolean exceeds(double a, double b) {
        return strict ? a > b : a >= b;
    }

    /** The same as a constraint that holds; null if it may fail because of NaN. */
    @Nullable
    Constraint asOrder() {
        if (holds) {
            return this;
        }
        return left.bounds().mayBeNaN() || right.bounds().mayBeNaN()
                ? null
                : new Constraint(/* left= */ right, /* right= */ left, !strict, true);
    }

    Set<Range> roots() {
        Set<Range> roots = new LinkedHashSet<>();
        left.addRootsTo(roots);
        right.addRootsTo(roots);
        return roots;
    }
}
