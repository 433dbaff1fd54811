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

    /** A promise is still without a handler after a drain. */
    void unhandledRejection(JsPromise promise);

    /** A promise that was reported as unhandled has got a handler. */
    void rejectionHandled(JsPromise promise);

    /** The loop has run dry. A drain follows, and the loop goes on if that gives it work. */
    void beforeExit();

    /** The loop has run dry for good. */
    Stop exit();

    /** {@code process.emitWarning}. */
    void warn(String name, String message);

    /** The error for a callback that is not a function. */
    Thrown invalidCallback(Value given);
}
