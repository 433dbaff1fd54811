package predictorder.analyzer.interpreter;

import java.util.function.DoubleSupplier;

/** Looks at one execution of a loop that has been going for a while. */
public interface LoopObserver {
    /** What the loop should do next. */
    enum Advice {
        GO_ON,
        /** Go on, and ask again after the next round. */
        ASK_AGAIN,
        STOP
    }

    /** Gives it a way to ask how far apart the two numbers are that the loop's test compares, or NaN. */
    default void measureBy(DoubleSupplier distance) {}

    Advice afterRound();

    /** The loop has ended, paused or thrown. */
    default void left(boolean byThrowing) {}
}
