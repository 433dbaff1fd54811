package predictorder.analyzer.interpreter;

import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Value;

/** Looks at the calls in progress at each checkpoint of the budget. */
public interface CallWatch {
    void checkCalls(@Nullable Frame top);

    /** Unwinds the Java stack to a call that is not followed to its end. That call then returns the given result. */
    final class Abandonment extends RuntimeException {
        @NotCompared(WITHIN_TASK)
        final transient Frame frame;

        @NotCompared(WITHIN_TASK)
        final transient Value result;

        public Abandonment(Frame frame, Value result) {
            super(null, null, false, false);
            this.frame = frame;
            this.result = result;
        }
    }
}
