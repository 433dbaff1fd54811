package predictorder.analyzer.browser.loop;

import predictorder.analyzer.run.Clock;
import predictorder.analyzer.run.Queues;

/** A kind of task other than a timer: how long it may wait for its turn, and what it gives way to. */
public enum Pace {
    MESSAGE(Timing.LAG, 0, "browser.task-runs"),
    /** Something that another process does, such as the delivery of a broadcast. */
    RELAYED(Timing.IDLE, 1, "browser.task-runs"),
    NETWORK(Clock.UNBOUNDED, Clock.IO, "browser.network-runs"),
    /** The arrival of a file that the page loads. */
    FILE(Clock.UNBOUNDED, 1, "browser.network-runs"),
    /** The next stretch of parsing, or a lifecycle event. */
    PAGE(Timing.LIFECYCLE_STEP, 0, "browser.page-runs"),
    /** A deferred script that needs no file. */
    DEFERRED(Timing.LAG, 0, "browser.page-runs"),
    FRAME(Timing.FRAME + Timing.LAG, Timing.FRAME - 1, "browser.frame-starts"),
    IDLE(Timing.IDLE + Timing.LAG, Timing.FRAME, "browser.idle-runs"),
    /** The user presses the mouse button, once nothing but timers and frames is left. */
    PRESS(Clock.UNBOUNDED, Timing.USER_PATIENCE, "browser.user-runs"),
    RELEASE(Timing.PRESS, Timing.PRESS / 2, "browser.user-runs"),

    // The scheduler's priorities, lowest first. Only the highest one that has a task can run.
    BACKGROUND(Timing.IDLE + Timing.LAG, 0, "browser.scheduled-runs"),
    BACKGROUND_CONTINUATION(Timing.IDLE + Timing.LAG, 0, "browser.scheduled-runs"),
    VISIBLE(Timing.LAG, 0, "browser.scheduled-runs"),
    VISIBLE_CONTINUATION(Timing.LAG, 0, "browser.urgent-runs"),
    BLOCKING(Timing.LAG, 0, "browser.urgent-runs"),
    BLOCKING_CONTINUATION(Timing.LAG, 0, "browser.urgent-runs");

    /** The longest wait for a free loop to start the task. */
    final long longest;

    /** The wait in the textbook run. */
    final long usual;

    /** The rule that makes it such a task's turn. */
    final String rule;

    Pace(long longest, long usual, String rule) {
        this.longest = longest;
        this.usual = usual;
        this.rule = rule;
    }

    String queue() {
        return this == FRAME ? Queues.FRAME : this == IDLE ? Queues.IDLE : Queues.TASK;
    }

    boolean isScheduled() {
        return compareTo(BACKGROUND) >= 0;
    }

    boolean outranksTimers() {
        return compareTo(VISIBLE_CONTINUATION) >= 0;
    }

    boolean waitsForReadyTasks() {
        return this == IDLE || this == BACKGROUND || this == BACKGROUND_CONTINUATION;
    }

    /** Whether such a task is ready from the moment that it is queued. */
    boolean isReadyAtOnce() {
        return longest == Timing.LAG;
    }

    boolean loadsPage() {
        return this == PAGE || this == DEFERRED || this == FILE;
    }
}
