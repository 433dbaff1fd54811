package predictorder.analyzer.interpreter;

import predictorder.analyzer.run.state.Constant;

/**
 * Why a statement did not complete normally, other than by throwing. Each target of a break or continue has its own.
 */
public final class Jump implements Constant {
    /** The frame's result is the value. */
    public static final Jump RETURN = new Jump(false);

    public static final Jump AWAIT = new Jump(true);
    public static final Jump YIELD = new Jump(true);

    /** The frame's result is an iterator result, which {@code yield*} passes on as it is. */
    public static final Jump YIELD_RESULT = new Jump(true);

    /** The frame waits for a call that {@link HeapCalls} runs. */
    public static final Jump CALL = new Jump(true);

    public final boolean suspends;

    public Jump() {
        this(false);
    }

    private Jump(boolean suspends) {
        this.suspends = suspends;
    }
}
