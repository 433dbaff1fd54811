package predictorder.analyzer.node.loop;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.time.Moment;

/** One {@code setTimeout} or {@code setInterval}. */
final class NodeTimer {
    final Job job;
    final Delay delay;
    final boolean repeats;
    boolean referenced = true;
    boolean cleared;

    /** Set while it waits in a list. */
    @Nullable
    Moment due;

    NodeTimer(Job job, Delay delay, boolean repeats) {
        this.job = job;
        this.delay = delay;
        this.repeats = repeats;
    }

    Moment due() {
        return Objects.requireNonNull(due);
    }
}
