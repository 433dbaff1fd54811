package predictorder.analyzer.browser.loop;

import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** What the loop needs from the window that it serves. */
public interface WindowAgent {
    /** The first task: parses the page and runs its scripts, as far as that goes without waiting. */
    void open();

    /** The run is over, in whatever way. */
    void close();

    /** Tells the window's listeners and the console about an exception that nothing caught. */
    void report(Thrown thrown);

    Value origin();

    boolean listensFor(String type);

    /** Fires {@code unhandledrejection} or {@code rejectionhandled}. False if a listener cancelled it. */
    boolean announce(String type, JsPromise promise);
}
