package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Constant;

/** A compiled statement. */
abstract class Stmt implements Constant {
    /** Returns null when it completes normally. */
    abstract @Nullable Jump exec(Frame frame);

    /** Continues after a suspension inside it. On the way out it left its position with {@link Frame#leave}. */
    @Nullable
    Jump resume(Frame frame) {
        throw new IllegalStateException("this statement cannot suspend");
    }
}
