package predictorder.analyzer.builtins.regexp.matcher;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;

/**
 * Remembers at which positions a loop has failed, and with how much effort. {@code /^(a+)+$/} comes back to each an
 * exponential number of times. An engine repeats the effort every time, so the clock is told of it, but we need not.
 */
final class FailureMemo {
    /** A minute or so for an engine. Nobody waits for a match that takes much longer, so its result is no prediction. */
    private static final long MOST_SKIPPED_EFFORT = 1L << 36;

    /** The effort that was not repeated. */
    long skipped;

    /** By loop and position: the effort of the failure, or while it is being tried, minus the effort before it. */
    private final long[][] efforts;

    private final int positions;
    private final Budget budget;

    FailureMemo(int loops, int positions, Budget budget) {
        this.efforts = new long[loops][0];
        this.positions = positions;
        this.budget = budget;
    }

    /** False if this is known to fail. Otherwise {@link #failed} must follow if it does. */
    boolean begin(int loop, int position, long effort) {
        if (efforts[loop].length == 0) {
            Budget.refuseHuge((long) Long.BYTES * positions);
            budget.chargeOverhead((long) Long.BYTES * positions / Budget.BYTES_PER_STEP);
            efforts[loop] = new long[positions];
        }
        long known = efforts[loop][position];
        if (known <= 0) {
            efforts[loop][position] = -(effort + skipped);
            return true;
        }
        skipped += known;
        if (skipped > MOST_SKIPPED_EFFORT) {
            throw Stop.limit(Phrase.of("library.regexp-too-slow"));
        }
        return false;
    }

    void failed(int loop, int position, long effort) {
        efforts[loop][position] += effort + skipped;
    }
}
