package predictorder.analyzer.node.loop;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.CallbackJob;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** The object that {@code setTimeout} or {@code setInterval} returns. */
final class Timeout extends JsObject {
    final NodeTimer timer;
    final Callback callback;

    /** Its delay and its period in milliseconds, with their fractions. Null if they are not known. */
    @Nullable
    JsNumber delay;

    @Nullable
    JsNumber period;

    /** What it converts to, once the program has asked. */
    @Nullable
    Value number;

    boolean wasNumbered;

    /** The job of a Timeout, whose function the program can replace. */
    static final class Callback extends CallbackJob {
        Callback(Run run, String label, Value function, Value[] arguments) {
            super(run, label, function, arguments);
        }

        Value function() {
            return function;
        }

        void replace(Value next) {
            function = next;
        }
    }

    Timeout(JsObject prototype, Callback callback, NodeTimer timer, @Nullable JsNumber delay) {
        super(prototype);
        this.callback = callback;
        this.timer = timer;
        this.delay = delay;
        this.period = delay;
    }
}
