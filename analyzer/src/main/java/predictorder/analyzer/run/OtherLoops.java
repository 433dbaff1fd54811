package predictorder.analyzer.run;

import predictorder.analyzer.report.Ending;
import predictorder.analyzer.run.log.Printed;

/** The workers and child processes of a run, as the loop that is running sees them. */
public interface OtherLoops {
    /** Lets them do all that they can without hearing more from the main loop. Only the main loop's call counts. */
    void settle();

    /** Whether the running loop may yet get a message that it has not been told of, at the present time. */
    boolean maySendUnannounced();

    /** Whether the running loop is one of them, and not the main loop. */
    boolean isOneRunning();

    /** Takes a line whose way to the console, or whose place there, depends on other loops. False if it does not. */
    boolean takes(Printed line);

    /** The main loop is over. */
    void finish(Ending ending);
}
