package predictorder.analyzer.explore.termination;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.Widening;

/** How the slots of a cycle change from round to round: each by a steady step, or anyhow within a range. */
final class Trend {
    /** The rounds or jobs between two visits of the same shape. */
    final long period;

    final long workPerPeriod;
    final long shape;

    private final long since;
    private final List<SlotRange> present;
    private final SlotRange[] ranges;

    /** 0 for a slot that has no steady step. */
    private final double[] steps;

    /** Goes by the last three of some sketches of one shape. It is only a hypothesis until a proof confirms it. */
    Trend(List<Sketch> alike, long since) {
        Sketch first = alike.get(alike.size() - 3);
        Sketch second = alike.get(alike.size() - 2);
        Sketch third = alike.get(alike.size() - 1);
        this.since = since;
        period = third.tally().progress() - second.tally().progress();
        workPerPeriod = third.tally().work() - second.tally().work();
        shape = third.shape();
        present = third.ranges();
        ranges = new SlotRange[present.size()];
        steps = new double[ranges.length];
        for (int i = 0; i < ranges.length; i++) {
            SlotRange before = second.ranges().get(i);
            double step = wholeValue(present.get(i)) - wholeValue(before);
            steps[i] = step == wholeValue(before) - wholeValue(first.ranges().get(i)) ? step : 0;
            ranges[i] = before.widenedTo(present.get(i));
        }
    }

    private static double wholeValue(SlotRange range) {
        return range instanceof SlotRange.Numbers number && number.stride() == 0 ? number.least() : Double.NaN;
    }

    /** Also gives up the value of each slot that has changed since a much earlier sketch. */
    void includeChangesSince(Sketch earlier) {
        for (int i = 0; earlier.shape() == shape && i < ranges.length; i++) {
            ranges[i] = ranges[i].isExact() ? earlier.ranges().get(i).widenedTo(present.get(i)) : ranges[i];
        }
    }

    /** Whether skipping rounds loses no value. */
    boolean isExact() {
        for (int i = 0; i < ranges.length; i++) {
            if (steps[i] == 0 && !ranges[i].isExact()) {
                return false;
            }
        }
        return true;
    }

    /** The most periods after which every steady slot is still a safe integer. */
    double mostExactPeriods() {
        double most = Double.POSITIVE_INFINITY;
        for (int i = 0; i < steps.length; i++) {
            if (steps[i] != 0) {
                most = Math.min(
                        most, (JsNumber.MAX_SAFE_INTEGER - Math.abs(wholeValue(present.get(i)))) / Math.abs(steps[i]));
            }
        }
        return most;
    }

    Sketcher newSketcher(StateWalker walker) {
        return new Sketcher(walker, since, false);
    }

    /**
     * Puts the run in its state of so many periods later, a number that may be unknown. The variables that this makes
     * unknown are named with the suffix, and returned.
     */
    List<String> advance(Round round, StateWalker walker, Value periods, String suffix) {
        Sketcher sketcher = newSketcher(walker);
        SlotNames names = new SlotNames(sketcher);
        Sketch sketch = Objects.requireNonNull(sketcher.take(round, Long.MAX_VALUE, names));
        if (sketch.shape() != shape) {
            throw new IllegalStateException("a replay left the path of the run that it repeats");
        }
        Set<String> lost = new LinkedHashSet<>();
        for (int i = 0; i < ranges.length; i++) {
            Slot slot = sketch.slots().get(i);
            if (steps[i] != 0 && periods instanceof JsNumber count) {
                slot.set(JsNumber.of(wholeValue(present.get(i)) + steps[i] * count.value));
            } else if (!ranges[i].isExact()) {
                String name = names.of(slot, round.realm());
                String what = Objects.requireNonNullElse(name, "value") + suffix;
                slot.set(
                        steps[i] != 0
                                ? Widening.along((Unknown) periods, what, wholeValue(present.get(i)), steps[i])
                                : ranges[i].toValue(round.realm(), what));
                if (name != null) {
                    lost.add(name);
                }
            }
        }
        return List.copyOf(lost);
    }

    /** Whether a state one period after {@link #advance} is what advancing by one period more would give. */
    boolean holdsIn(Sketch next, Unknown periods) {
        for (int i = 0; i < ranges.length; i++) {
            if (!holdsAt(i, next, periods)) {
                return false;
            }
        }
        return true;
    }

    private boolean holdsAt(int i, Sketch next, Unknown periods) {
        return steps[i] != 0
                ? Widening.isAlong(
                        (Value) next.slots().get(i).get(), periods, wholeValue(present.get(i)) + steps[i], steps[i])
                : ranges[i].covers(next.ranges().get(i));
    }

    /** Weakens the hypothesis for each slot in which that state refutes it. */
    void loosenFor(Sketch next, Unknown periods) {
        for (int i = 0; i < ranges.length; i++) {
            if (!holdsAt(i, next, periods)) {
                steps[i] = 0;
                // The range must still include the present value, in case no round changes it.
                ranges[i] = ranges[i].widenedTo(next.ranges().get(i)).including(present.get(i));
            }
        }
    }
}
