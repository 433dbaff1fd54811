package predictorder.analyzer.node.loop;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.AsyncContext;

/** The rules of the loop that differ between majors. Backports reach even majors only, hence the gaps at odd ones. */
public record NodeProfile(int major) {
    /** Before Node 11, ticks and promises wait for a whole list of timers or a whole check phase. */
    public boolean drainsAfterEachCallback() {
        return major >= 11;
    }

    /** Before Node 11, each list has a timer of its own in libuv, and delays keep their fractions. */
    boolean hasOneTimerHandle() {
        return major >= 11;
    }

    /** From libuv 1.45, a turn ends with the timers phase, so liveness is tested after it. */
    boolean endsTurnWithTimers() {
        return major >= 20;
    }

    /** Up to Node 20, libuv can run a timer that was set in the same timers phase. */
    boolean repeatsTimersPhase() {
        return major <= 20;
    }

    boolean runsPendingAfterPoll() {
        return major >= 18;
    }

    /** Decides when ticks that an exception left behind get to run. */
    boolean opensCheckWithDrain() {
        return major >= 12 && major <= 25 && major != 13;
    }

    /** Even a promise that an earlier report of the same batch has handled. */
    boolean reportsWholeBatchOfRejections() {
        return major >= 20 && major != 21;
    }

    /** The AsyncLocalStorage stores that an {@code unhandledRejection} listener sees. */
    @Nullable
    AsyncContext contextOfRejection(@Nullable AsyncContext whenMade, @Nullable AsyncContext whenRejected) {
        return major >= 24 ? whenRejected : major > 12 ? whenMade : null;
    }

    boolean warnsOfOddDelays() {
        return major >= 23;
    }
}
