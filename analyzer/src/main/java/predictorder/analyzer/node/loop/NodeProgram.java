package predictorder.analyzer.node.loop;

import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** What the loop asks of the program that it runs. An exception from any of these is reported as uncaught. */
public interface NodeProgram {
    /** Logs the start of the entry file and runs or queues it. */
    void runEntry();

    /** Returns if a listener took the exception; otherwise throws a {@link Stop}. */
    void uncaught(Thrown thrown);

    /** A promise is still without a handler when all ticks and microtasks have run. */
    void unhandledRejection(JsPromise promise);

    /** A promise that was reported as unhandled has got a handler. */
    void rejectionHandled(JsPromise promise);

    /** The loop has no work left. Ticks and microtasks run next, and the loop goes on if it has work again. */
    void beforeExit();

    /** The loop has no work left, even after {@link #beforeExit}. */
    Stop exit();

    /** {@code process.emitWarning}. */
    void warn(String name, String message);

    /** The error for a callback that is not a function. */
    Thrown invalidCallback(Value given);
}
