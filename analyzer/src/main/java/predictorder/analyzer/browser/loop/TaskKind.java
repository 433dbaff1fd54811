package predictorder.analyzer.browser.loop;

import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.time.Clock;

/** A kind of task other than a timer: how long it may wait for its turn, and what it gives way to. */
public enum TaskKind {
    MESSAGE(BrowserTiming.LAG, 0, "browser.task-runs"),
    /** Something that another process does, such as the delivery of a broadcast. */
    RELAYED(BrowserTiming.IDLE, 1, "browser.task-runs"),
    /** What another loop has sent. */
    ARRIVAL(Clock.IO, 0, "threads.arrives-as-task"),
    NETWORK(Clock.UNBOUNDED, Clock.IO, "browser.network-runs"),
    /** The arrival of a file that the page loads. */
    FILE(Clock.UNBOUNDED, 1, "browser.network-runs"),
    /** IndexedDB's answer to a request within a transaction. */
    STORAGE(Clock.UNBOUNDED, 1, "storage.runs"),
    /** The end of a transaction, or a step in opening or deleting a database. */
    SLOW_STORAGE(Clock.UNBOUNDED, Clock.IO, "storage.runs"),
    /** The next stretch of parsing, or a lifecycle event. */
    PAGE(BrowserTiming.LIFECYCLE_STEP, 0, "browser.page-runs"),
    /** A deferred script that needs no file. */
    DEFERRED(BrowserTiming.LAG, 0, "browser.page-runs"),
    FRAME(BrowserTiming.FRAME + BrowserTiming.LAG, BrowserTiming.FRAME - 1, "browser.frame-starts"),
    IDLE(BrowserTiming.IDLE + BrowserTiming.LAG, BrowserTiming.FRAME, "browser.idle-runs"),
    /** The user presses the mouse button, once nothing but timers and frames is left. */
    PRESS(Clock.UNBOUNDED, BrowserTiming.USER_PATIENCE, "browser.user-runs"),
    RELEASE(BrowserTiming.PRESS, BrowserTiming.PRESS / 2, "browser.user-runs"),

    // The scheduler's priorities, lowest first. Only the highest one that has a task can run.
    BACKGROUND(BrowserTiming.IDLE + BrowserTiming.LAG, 0, "browser.scheduled-runs"),
    BACKGROUND_CONTINUATION(BrowserTiming.IDLE + BrowserTiming.LAG, 0, "browser.scheduled-runs"),
    VISIBLE(BrowserTiming.LAG, 0, "browser.scheduled-runs"),
    VISIBLE_CONTINUATION(BrowserTiming.LAG, 0, "browser.urgent-runs"),
    BLOCKING(BrowserTiming.LAG, 0, "browser.urgent-runs"),
    BLOCKING_CONTINUATION(BrowserTiming.LAG, 0, "browser.urgent-runs");

    /** The longest wait for a free loop to start the task. */
    final long longest;

    /** The wait in the textbook run. */
    final long usual;

    /** The rule that the trace gives when such a task starts. */
    final String rule;

    TaskKind(long longest, long usual, String rule) {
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
        return longest == BrowserTiming.LAG;
    }

    boolean loadsPage() {
        return this == PAGE || this == DEFERRED || this == FILE;
    }
}
