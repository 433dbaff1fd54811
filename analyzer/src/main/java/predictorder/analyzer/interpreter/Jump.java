package predictorder.analyzer.interpreter;

import predictorder.analyzer.run.Constant;

/**
 * Why a statement did not complete normally, other than by throwing. Each target of a break or continue has its own.
 */
final class Jump implements Constant {
    /** The frame's result is the value. */
    static final Jump RETURN = new Jump(false);

    static final Jump AWAIT = new Jump(true);
    static final Jump YIELD = new Jump(true);

    /** The frame's result is an iterator result, which {@code yield*} passes on as it is. */
    static final Jump YIELD_RESULT = new Jump(true);

    final boolean suspends;

    Jump() {
        this(false);
    }

    private Jump(boolean suspends) {
        this.suspends = suspends;
    }
}
