package predictorder.analyzer.explore.history;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;

/**
 * One call of a function or one execution of a file, across all its awaits. The caller of a callback is the call that
 * made its job, so the callers form an asynchronous stack.
 */
public final class FunctionRun {
    public final Site code;
    public final @Nullable FunctionRun caller;

    /** Where its caller called it, or made its job. */
    public final @Nullable Site calledAt;

    public final long startedAt;

    /** The number of the job in which it started. */
    public final int turn;

    public final int depth;

    /** Whether a job called it, as opposed to the program's own code. */
    public final boolean startsJob;

    /** The same for a job that did not wait for a promise, such as a timer. */
    final boolean startsTask;

    @Nullable
    Site awaitsAt;

    boolean hasResumed;

    @Nullable
    Deed subscription;

    /** Its latest call. A builtin that calls back several times leaves the run's site in the callback. */
    @Nullable
    Site latestCall;

    FunctionRun(
            Site code,
            @Nullable FunctionRun caller,
            @Nullable Site calledAt,
            long startedAt,
            int turn,
            boolean startsJob,
            boolean startsTask) {
        this.code = code;
        this.caller = caller;
        this.calledAt = calledAt;
        this.startedAt = startedAt;
        this.turn = turn;
        this.startsJob = startsJob;
        this.startsTask = startsTask;
        this.depth = caller == null ? 0 : caller.depth + 1;
    }

    /** The await at which the run left it, if it did. */
    public @Nullable Site awaitsAt() {
        return awaitsAt;
    }

    /** For the handler of a promise, the call of {@code then} or its like. */
    public @Nullable Deed subscription() {
        return subscription;
    }

    /** Whether it has gone on after an await. */
    public boolean hasResumed() {
        return hasResumed;
    }

    /** Whether it works for that call. A function that sets a timer for its own next round starts new work. */
    public boolean isPartOf(FunctionRun whole) {
        boolean repeats = false;
        boolean isNewRound = false;
        FunctionRun call = this;
        for (; call != null && call.depth > whole.depth; call = call.caller) {
            repeats |= call.code.equals(whole.code);
            isNewRound |= repeats && call.startsTask;
        }
        return call == whole && !isNewRound;
    }

    /** The innermost call that has led to both. */
    public @Nullable FunctionRun sharedWith(FunctionRun other) {
        FunctionRun left = this;
        FunctionRun right = other;
        while (left != null && right != null && left != right) {
            if (left.depth >= right.depth) {
                left = left.caller;
            } else {
                right = right.caller;
            }
        }
        return left == right ? left : null;
    }

    boolean contains(Site site) {
        return site.file() == code.file() && site.start() >= code.start() && site.end() <= code.end();
    }
}
