package predictorder.analyzer.value.unknown;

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

    /** Ties the due time to those of earlier timers from the same variable, given an upper bound on this one's start. */
    public void tieToEarlierTimers(long latestStart) {
        if (!(UnknownNumbers.quantityOf(number).variable instanceof Variable.Range range)
                || !Double.isFinite(range.most() - range.least())) {
            return;
        }
        Clock clock = number.realm.run.clock;
        for (TimerDelay earlier : range.timers) {
            if (earlier.due.isHeld()) {
                if (earlier.number == number && earlier.least <= least) {
                    clock.requireInOrder(earlier.due, due);
                }
                long between = latestStart - earlier.earliestStart;
                clock.requireNotAfter(earlier.due.plus(leastExcessOver(earlier, range)), due);
                clock.requireNotAfter(due, earlier.due.plus(between - earlier.leastExcessOver(this, range)));
            }
        }
        if (range.timers.size() == MOST_REMEMBERED) {
            range.timers.remove(0);
        }
        range.timers.add(this);
    }

    /** A lower bound on this delay minus the other. The variable's range is cut into slices, and since both delays are monotonic, their values at the ends of a slice bound them within it. */
    private long leastExcessOver(TimerDelay other, Variable range) {
        number.realm.run.budget.chargeOverhead(SLICES);
        double width = range.most() - range.least();
        long excess = Long.MAX_VALUE;
        for (int slice = 0; slice < SLICES; slice++) {
            double from = range.least() + width * slice / SLICES;
            double to = range.least() + width * (slice + 1) / SLICES;
            excess = Math.min(excess, Math.min(at(from), at(to)) - Math.max(other.at(from), other.at(to)));
        }
        return excess;
    }

    private long at(double point) {
        return Math.max(
                least, Math.min(most, (long) UnknownNumbers.quantityOf(number).at(point)));
    }
}
