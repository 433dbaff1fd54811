package predictorder.analyzer.run.log;

/** The names of queues in reports. Each has a title under {@code queue.<name>} in the wording. */
public final class Queues {
    public static final String SCRIPT = "script";
    public static final String MICROTASK = "microtask";
    public static final String NEXT_TICK = "nextTick";
    public static final String TIMERS = "timers";
    public static final String PENDING = "pending";
    public static final String POLL = "poll";
    public static final String CHECK = "check";
    public static final String CLOSE = "close";
    /** Listeners that the process calls itself, such as those of {@code exit}. */
    public static final String PROCESS = "process";
    /** A browser's tasks other than timers, frames and idle callbacks. */
    public static final String TASK = "task";

    public static final String FRAME = "frame";
    public static final String IDLE = "idle";

    private Queues() {}
}
