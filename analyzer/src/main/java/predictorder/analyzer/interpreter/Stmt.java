package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Constant;

/** A compiled statement. */
public abstract class Stmt implements Constant {
    /** Returns null when it completes normally. */
    public abstract @Nullable Jump exec(Frame frame);

    /** Continues after a suspension inside it. On the way out it left its position with {@link Frame#leave}. */
    public @Nullable Jump resume(Frame frame) {
        throw new IllegalStateException("this statement cannot suspend");
    }
}
