package predictorder.analyzer.loop;

import predictorder.analyzer.run.access.Wait;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.unknown.TimerDelay;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.Widening;

/**
 * A timer's delay in whole milliseconds, once the host has clamped it.
 *
 * @param key equal for two delays that are surely the same
 */
public record Delay(long least, long most, Object key) {
    /** What stands between the bounds of an unknown delay in words. */
    public static final String RANGE = "–";

    public static Delay of(long milliseconds) {
        return new Delay(milliseconds, milliseconds, milliseconds);
    }

    /** An unknown number, with the host's shortest and longest delay as its limits. */
    public static Delay of(Unknown number, long shortest, long longest) {
        // NaN and a delay that is too long both become a short one.
        double lowest = number.mayBeNaN() || number.most() > (double) longest ? 0 : number.least();
        long least = (long) Math.min(Math.max(lowest, (double) shortest), (double) longest);
        long most = (long) Math.min(Math.max(number.most(), (double) shortest), (double) longest);
        return least == most ? of(least) : new Delay(least, most, number);
    }

    public boolean isKnown() {
        return least == most;
    }

    /** The due time of a timer with this delay. It takes over the caller's {@link Clock#hold} on the start. */
    public Moment after(Clock clock, Moment start) {
        if (isKnown()) {
            return start.plus(least);
        }
        Moment due = clock.after(start, least, most, least + Math.min(most - least, 2000) / 2);
        if (key instanceof Unknown number) {
            new TimerDelay(number, least, most, start.earliest(), due).tieToEarlierTimers(start.latest());
        }
        clock.release(start);
        return due;
    }

    public String describe() {
        return isKnown() ? Long.toString(least) : least + RANGE + most;
    }

    /**
     * When a timer with this delay can start.
     *
     * @param spacing what the host may add to the shortest delay
     * @param isPunctual whether the host starts a due timer as soon as it is free, and equal ones in order
     */
    public Wait asWait(long spacing, boolean isPunctual) {
        // A delay that moves in steps, such as whole seconds, cannot be just any time in its range.
        Object source =
                key instanceof Unknown number && !(Widening.strideOf(number) > 1) ? Widening.sourceOf(number) : null;
        return isPunctual
                ? new Wait(least, most, key, source == null ? -1 : most, source)
                : new Wait(least + spacing, Wait.FOR_EVER, null, source == null ? -1 : most, source);
    }
}
