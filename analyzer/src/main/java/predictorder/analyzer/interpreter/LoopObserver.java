package predictorder.analyzer.interpreter;

/** Looks at one execution of a loop that has been going for a while. */
public interface LoopObserver {
    /** What the loop should do next. */
    enum Advice {
        GO_ON,
        /** Go on, and ask again after the next round. */
        ASK_AGAIN,
        STOP
    }

    Advice afterRound();

    /** The loop has ended, paused or thrown. */
    default void left(boolean byThrowing) {}
}
