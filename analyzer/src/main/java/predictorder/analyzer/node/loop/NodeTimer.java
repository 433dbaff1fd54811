package predictorder.analyzer.node.loop;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.time.Moment;

/** One {@code setTimeout} or {@code setInterval}. */
final class NodeTimer {
    final Job job;

    Delay delay;

    /** The delay of its next round; null unless it is an interval. */
    @Nullable
    Delay period;

    boolean referenced = true;

    /** Whether it has been cleared or has fired for the last time. */
    boolean destroyed;

    /** Whether it can never be started again. Node marks that by a delay of -1. */
    boolean stopped;

    /** Whether it has lost its callback, so that its turn passes without a call. */
    boolean muted;

    /** Set while it waits in a list. */
    @Nullable
    Moment due;

    NodeTimer(Job job, Delay delay, boolean repeats) {
        this.job = job;
        this.delay = delay;
        this.period = repeats ? delay : null;
    }

    boolean repeats() {
        return period != null;
    }

    Moment due() {
        return Objects.requireNonNull(due);
    }

    /** Its virtual due time for the trace; -1 if the delay is unknown. */
    long shownDue() {
        return delay.isKnown() ? due().nominal() : -1;
    }
}
