package predictorder.analyzer.value.unknown;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.Hashes;

/**
 * Tells whether one more constraint fits what choices have found out. It looks for a cycle such as a &lt; b &lt; a, and
 * then cuts the box of the free variables into smaller ones, until it has found values that meet all constraints or has
 * ruled out every box.
 */
final class ConstraintSolver {
    private static final int MOST_CONSTRAINTS = 32;
    private static final int MOST_BOXES = 1024;
    private static final int STEPS_PER_BOUND = 2;

    enum Fit {
        POSSIBLE,
        IMPOSSIBLE,
        UNDECIDED
    }

    private final Run run;
    private final List<Constraint> constraints = new ArrayList<>();
    private final List<Range> roots = new ArrayList<>();
    private boolean isComplete = true;
    private long seed;

    private ConstraintSolver(Run run, Constraint added) {
        this.run = run;
        constraints.add(added);
        for (int next = 0; next < constraints.size(); next++) {
            for (Range root : constraints.get(next).roots()) {
                if (!roots.contains(root)) {
                    gather(root);
                }
            }
        }
    }

    static Fit fitOf(Run run, Constraint added) {
        ConstraintSolver solver = new ConstraintSolver(run, added);
        run.budget.chargeOverhead((long) STEPS_PER_BOUND * solver.constraints.size());
        Constraint order = added.asOrder();
        if (order != null && solver.isAbove(order.right(), order.left(), !order.strict(), new ArrayList<>())) {
            return Fit.IMPOSSIBLE;
        }
        if (!solver.isComplete || run.hasWidened()) {
            return Fit.UNDECIDED;
        }
        return solver.onlyOrdersLikeFractions() ? Fit.POSSIBLE : solver.search();
    }

    private void gather(Range root) {
        roots.add(root);
        isComplete &= root.source != Range.Source.UNTRACKED;
        for (Constraint constraint : root.constraints) {
            if (constraints.size() == MOST_CONSTRAINTS) {
                isComplete = false;
            } else if (!constraints.contains(constraint)) {
                constraints.add(constraint);
            }
        }
    }

    /** Whether a chain of the earlier constraints leads down from one quantity to another. */
    private boolean isAbove(Quantity upper, Quantity lower, boolean strictly, List<Object> visited) {
        if (upper == lower && !strictly) {
            return true;
        }
        List<Object> place = List.of(upper, lower, strictly);
        if (visited.contains(place)) {
            return false;
        }
        visited.add(place);
        run.budget.chargeOverhead(constraints.size() / 4);
        for (Quantity operand : upper.operandsPassed(true)) {
            if (isAbove(operand, lower, strictly, visited)) {
                return true;
            }
        }
        for (Quantity operand : lower.operandsPassed(false)) {
            if (isAbove(upper, operand, strictly, visited)) {
                return true;
            }
        }
        for (Constraint constraint : constraints.subList(1, constraints.size())) {
            Constraint order = constraint.left() == upper || constraint.right() == upper ? constraint.asOrder() : null;
            if (order != null
                    && order.left() == upper
                    && isAbove(order.right(), lower, strictly && !order.strict(), visited)) {
                return true;
            }
        }
        return false;
    }

    /** Fractions with the same bounds can stand in any order that has no cycle, as when random numbers are sorted. */
    private boolean onlyOrdersLikeFractions() {
        for (Constraint constraint : constraints) {
            for (Quantity side : List.of(constraint.left(), constraint.right())) {
                if (!side.isPlainVariable()
                        || side.whole
                        || !roots.contains(side.variable)
                        || side.bounds().mayBeNaN()) {
                    return false;
                }
                if (!side.bounds().equals(roots.get(0).bounds())) {
                    return false;
                }
            }
        }
        return true;
    }

    private Fit search() {
        Map<Range, Interval> all = new HashMap<>();
        for (Range root : roots) {
            all.put(root, root.bounds());
        }
        Deque<Map<Range, Interval>> boxes = new ArrayDeque<>(List.of(all));
        for (int tried = 0; tried < MOST_BOXES && !boxes.isEmpty(); tried++) {
            Map<Range, Interval> box = boxes.removeFirst();
            Boolean met = areMetIn(box);
            if (met == null ? hasWitness(box, tried) : met) {
                return Fit.POSSIBLE;
            } else if (met == null && !split(box, boxes)) {
                return Fit.UNDECIDED;
            }
        }
        return boxes.isEmpty() ? Fit.IMPOSSIBLE : Fit.UNDECIDED;
    }

    private @Nullable Boolean areMetIn(Map<Range, Interval> box) {
        Boolean all = true;
        for (Constraint constraint : constraints) {
            run.budget.chargeOverhead(STEPS_PER_BOUND);
            Boolean met = constraint.isMetIn(box);
            if (met == null) {
                all = null;
            } else if (!met) {
                return false;
            }
        }
        return all;
    }

    /** Tries one point: by turns the lowest corner, where ties are, and one that is scattered over the box. */
    private boolean hasWitness(Map<Range, Interval> box, int turn) {
        Map<Range, Interval> point = new HashMap<>();
        for (Range root : roots) {
            seed = Hashes.mix(seed, turn);
            double share = turn % 4 == 1 ? 0 : (double) (seed >>> 11) / 0x1p53;
            Interval bounds = root.boundsIn(box);
            double value = bounds.hasNumbers() ? between(bounds, share) : Double.NaN;
            point.put(root, Interval.of(root.isWhole() ? Math.rint(value) + 0.0 : value));
        }
        return Boolean.TRUE.equals(areMetIn(point));
    }

    /** A point of the bounds. Of very wide ones, the part near zero is taken, since that is where programs look. */
    private static double between(Interval bounds, double share) {
        double least = bounds.least() > -0x1p53 ? bounds.least() : Math.min(-1, 2 * bounds.most());
        double most = bounds.most() < 0x1p53 ? bounds.most() : Math.max(1, 2 * bounds.least());
        double point = least + share * (most - least);
        return Double.isNaN(point) ? bounds.least() : Math.max(bounds.least(), Math.min(bounds.most(), point));
    }

    /** Queues two boxes that together make up this one. False if it cannot be cut. */
    private boolean split(Map<Range, Interval> box, Deque<Map<Range, Interval>> boxes) {
        Range widest = null;
        double widestShare = -1;
        for (Range root : roots) {
            Interval bounds = root.boundsIn(box);
            if (bounds.mayBeNaN() && bounds.hasNumbers()) {
                boxes.add(with(box, root, bounds.withNaN(false)));
                return boxes.add(with(box, root, Interval.NAN));
            }
            Quantity steps = stepsOf(root, box);
            double share = bounds.least() < bounds.most() ? shareOf(root, bounds) + (steps == null ? 0 : 1) : -1;
            widest = share > widestShare ? root : widest;
            widestShare = Math.max(share, widestShare);
        }
        if (widest == null) {
            return false;
        }
        Interval bounds = widest.boundsIn(box);
        Quantity steps = stepsOf(widest, box);
        double cut = between(bounds, 0.5);
        if (steps != null) {
            run.budget.chargeOverhead(Quantity.STEPS_PER_CROSSING);
            Interval values = steps.boundsIn(box);
            cut = steps.crossing(Math.max(between(values, 0.5), Math.nextUp(values.least())), bounds);
        }
        cut = Math.max(cut, Math.nextUp(bounds.least()));
        boxes.add(with(box, widest, widest.side(bounds, cut, false)));
        return boxes.add(with(box, widest, widest.side(bounds, cut, true)));
    }

    private static double shareOf(Range root, Interval part) {
        Interval all = root.bounds();
        double share = (part.most() - part.least()) / (all.most() - all.least());
        return Double.isNaN(share) ? 0.5 : share;
    }

    /** A whole number that is rounded from the variable and still varies in the box, whose steps are where to cut. */
    private @Nullable Quantity stepsOf(Range root, Map<Range, Interval> box) {
        Deque<Quantity> open = new ArrayDeque<>();
        for (Constraint constraint : constraints) {
            Collections.addAll(open, constraint.left(), constraint.right());
        }
        while (!open.isEmpty()) {
            Quantity quantity = open.removeFirst();
            if (quantity.variable instanceof Range range && range.definition != null) {
                Collections.addAll(open, range.definition.left(), range.definition.right());
            } else if (quantity.variable == root && quantity.isStepped()) {
                Interval values = quantity.boundsIn(box);
                if (values.least() < values.most()) {
                    return quantity;
                }
            }
        }
        return null;
    }

    private static Map<Range, Interval> with(Map<Range, Interval> box, Range root, Interval bounds) {
        Map<Range, Interval> changed = new HashMap<>(box);
        changed.put(root, bounds);
        return changed;
    }
}
