package predictorder.analyzer.node.loop;

import predictorder.analyzer.report.VersionChange;

/** How Node's event loop has changed. A second number is a later major that lacks the change. */
public enum LoopChange implements VersionChange {
    /** Ticks and microtasks run after each timer or immediate, not after a whole list of timers or check phase. */
    DRAIN_AFTER_EACH_CALLBACK(11),
    /** All lists of timers share one timer of libuv, and a delay loses its fraction. */
    ONE_TIMER_HANDLE(11),
    /** Timeouts and immediates have {@code hasRef}, and a timeout can be turned into a number and disposed of. */
    TIMER_HANDLE_METHODS(11),
    /** The check phase starts with a drain, which runs the ticks that an exception left behind. */
    DRAIN_BEFORE_CHECK(12, 13),
    /** An {@code unhandledRejection} listener sees the AsyncLocalStorage stores in which the promise was made. */
    REJECTION_CONTEXT_FROM_CREATION(13),
    /** An unhandled rejection is an uncaught exception, not a warning. */
    FATAL_REJECTIONS(15),
    /** Pending callbacks also run straight after the poll phase. */
    PENDING_AFTER_POLL(18),
    /** With libuv 1.45, a turn ends with the timers phase, and only then is the loop asked whether it is alive. */
    TIMERS_END_THE_TURN(20),
    /** Every rejection of a batch is reported, even one that the listener has handled on an earlier report. */
    WHOLE_BATCH_OF_REJECTIONS(20, 21),
    /** A timers phase never runs a timer that was set in that same phase. */
    SINGLE_TIMERS_PASS(21),
    /** The number of a timer that has fired no longer stands for it. */
    FIRED_TIMER_LOSES_NUMBER(22),

    /** A delay that is negative or NaN causes a warning. */
    ODD_DELAY_WARNINGS(23),
    /** An {@code unhandledRejection} listener sees the stores in which the promise was rejected. */
    REJECTION_CONTEXT_FROM_REJECTION(24),
    /** {@code enterWith} changes a copy of the context, so an interval's next round does not see the store. */
    CONTEXT_IN_FRAMES(24),

    /** A timer that is cleared while it waits has undefined as its callback, not null. */
    CLEARED_TIMER_IS_CLEANED(24),

    /** {@code clearImmediate} ignores a Timeout, instead of spoiling its count of immediates. */
    CLEAR_IMMEDIATE_CHECKS_HANDLE(24),

    /** Undoes {@link #DRAIN_BEFORE_CHECK}. */
    NO_DRAIN_BEFORE_CHECK(26);

    private final int firstMajor;
    private final int skippedMajor;

    LoopChange(int firstMajor) {
        this(firstMajor, 0);
    }

    LoopChange(int firstMajor, int skippedMajor) {
        this.firstMajor = firstMajor;
        this.skippedMajor = skippedMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    @Override
    public boolean skips(int major) {
        return major == skippedMajor;
    }
}
