package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;

/**
 * An unknown number in use as a timer's delay. Delays that come from one variable, such as {@code d} and {@code d + 50},
 * bound each other's due times.
 *
 * @param least the shortest that the delay can be, once the host has clamped it
 * @param earliestStart a lower bound on when the timer was set
 */
public record TimerDelay(Unknown number, long least, long most, long earliestStart, Moment due) {
    private static final int MOST_REMEMBERED = 4;
    private static final int SLICES = 256;
    private static final int MOST_HALVINGS = 6;

    /** Ties the due time to those of earlier timers from the same variable, given an upper bound on this one's start. */
    public void tieToEarlierTimers(long latestStart) {
        if (!(number.quantity().variable instanceof Range range)) {
            return;
        }
        Set<Range> roots = new LinkedHashSet<>();
        range.addRootsTo(roots);
        for (Range root : roots) {
            root.timingChoicesAtTimer = Math.min(root.timingChoicesAtTimer, number.realm.run.chooser.timingChoices());
            boolean isLoose = root.latestTimer != null && root.latestTimer.isBuiltOnBy(range, roots);
            root.latestTimer = this;
            if (isLoose || !root.constraints.isEmpty()) {
                number.realm.run.chooser.doubtFurtherTiming(Phrase.of("unknown.doubt-delay", number.what()));
            }
        }
        if (!range.bounds().isFinite() || number.most() > Integer.MAX_VALUE) {
            return;
        }
        Clock clock = number.realm.run.clock;
        for (TimerDelay earlier : range.timers) {
            if (earlier.due.isHeld()) {
                long excess = leastExcessOver(earlier, range.bounds());
                if (excess == 0 || (earlier.number == number && earlier.least <= least)) {
                    clock.requireInOrder(earlier.due, due);
                }
                long between = latestStart - earlier.earliestStart;
                clock.requireNotAfter(earlier.due.plus(excess), due);
                clock.requireNotAfter(due, earlier.due.plus(between - earlier.leastExcessOver(this, range.bounds())));
            }
        }
        range.timers = new ArrayList<>(
                range.timers.subList(range.timers.size() == MOST_REMEMBERED ? 1 : 0, range.timers.size()));
        range.timers.add(this);
    }

    /**
     * Whether this timer waits, and another variable contains its delay, as a running sum does. The clock has no bound
     * for that.
     */
    private boolean isBuiltOnBy(Range other, Set<Range> rootsOfOther) {
        if (!due.isHeld() || !(number.quantity().variable instanceof Range own) || own == other) {
            return false;
        }
        Set<Range> roots = new LinkedHashSet<>();
        own.addRootsTo(roots);
        return rootsOfOther.containsAll(roots);
    }

    /** The clock does not learn of a choice about a delay whose timer is set, so choices of timing may contradict it. */
    static void noteTestOf(Range root, Unknown tested) {
        Run run = tested.realm.run;
        if (root.timingChoicesAtTimer < run.chooser.timingChoices()) {
            run.doubt(Phrase.of("unknown.doubt-delay", tested.what()));
        } else if (root.timingChoicesAtTimer != Integer.MAX_VALUE) {
            run.chooser.doubtFurtherTiming(Phrase.of("unknown.doubt-delay", tested.what()));
        }
    }

    /**
     * A lower bound on this delay minus the other. The variable's range is cut into slices, and since both delays are
     * monotonic, their values at the ends of a slice bound them within it.
     */
    private long leastExcessOver(TimerDelay other, Interval range) {
        number.realm.run.budget.chargeOverhead(SLICES);
        double width = range.most() - range.least();
        long excess = Long.MAX_VALUE;
        for (int slice = 0; slice < SLICES; slice++) {
            double from = range.least() + width * slice / SLICES;
            double to = range.least() + width * (slice + 1) / SLICES;
            excess = Math.min(excess, excessWithin(other, from, to, excess < 0 ? 0 : MOST_HALVINGS));
        }
        return excess;
    }

    /** Looks closer where only the width of the slice may make this delay seem the shorter one. */
    private long excessWithin(TimerDelay other, double from, double to, int halvings) {
        long bound = Math.min(at(from), at(to)) - Math.max(other.at(from), other.at(to));
        if (bound >= 0 || halvings == 0 || at(from) < other.at(from)) {
            return bound;
        }
        double middle = (from + to) / 2;
        long lower = excessWithin(other, from, middle, halvings - 1);
        return Math.min(lower, excessWithin(other, middle, to, lower < 0 ? 0 : halvings - 1));
    }

    private long at(double point) {
        return Math.max(
                least, Math.min(most, (long) UnknownNumbers.quantityOf(number).at(point)));
    }
}
