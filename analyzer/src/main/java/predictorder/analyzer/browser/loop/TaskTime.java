package predictorder.analyzer.browser.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.FIXED;
import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;
import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;

/**
 * The time as the running task sees it. A browser's timers are finer than a millisecond, so calls that follow each
 * other with little work between them happen at one instant.
 */
final class TaskTime {
    private static final int STEPS_PER_INSTANT = 20_000;
    private static final int MOST_CALLS_TOLD_APART = 32;

    private final Run run;

    @NotCompared(FIXED)
    private final transient long jitter;

    private @Nullable Moment start;

    @NotCompared(WITHIN_TASK)
    private transient @Nullable Moment instant;

    @NotCompared(WITHIN_TASK)
    private transient @Nullable Moment latest;

    @NotCompared(WITHIN_TASK)
    private transient long workAtInstant;

    @NotCompared(WITHIN_TASK)
    private transient int calls;

    @NotCompared(TEXTBOOK)
    private transient long tasksQueued;

    TaskTime(Run run, Profile profile) {
        this.run = run;
        this.jitter = Math.max(0, run.clock.scaled(profile.jitter() + 1L) - 1);
    }

    void beginTask() {
        start = run.clock.read();
        instant = run.clock.hold(start);
        latest = start;
        calls = 0;
        workAtInstant = run.budget.work();
    }

    void endTask() {
        run.clock.release(start());
        run.clock.release(Objects.requireNonNull(instant));
        start = null;
    }

    /** When the task began. The caller must not release this moment. */
    Moment start() {
        return Objects.requireNonNull(start);
    }

    /** The time at which the program calls {@code setTimeout} or the like. The caller must release this moment. */
    Moment ofCall() {
        Moment first = Objects.requireNonNull(instant);
        Moment previous = Objects.requireNonNull(latest);
        boolean sameInstant = run.clock.isLatest(previous) && run.budget.work() - workAtInstant < STEPS_PER_INSTANT;
        if (sameInstant && (jitter == 0 || ++calls > MOST_CALLS_TOLD_APART)) {
            return run.clock.hold(previous);
        }
        Moment now = run.clock.read();
        latest = now;
        if (sameInstant) {
            run.clock.requireNotAfter(now, first.plus(jitter));
        } else {
            run.clock.release(first);
            instant = run.clock.hold(now);
            workAtInstant = run.budget.work();
        }
        return now;
    }

    boolean canHaveTaken(long milliseconds) {
        Moment now = run.clock.read();
        boolean possible = run.clock.canBeNotAfter(start().plus(milliseconds), now);
        run.clock.release(now);
        return possible;
    }

    /** Numbers tasks and timers together, since the textbook run takes the older of two that are ready. */
    long nextAge() {
        return tasksQueued++;
    }
}
