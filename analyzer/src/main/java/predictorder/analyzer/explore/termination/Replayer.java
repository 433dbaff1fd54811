package predictorder.analyzer.explore.termination;

import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;

/** Makes fresh runs of the program under analysis. */
public interface Replayer {
    Run newRun(Choices choices, long steps, boolean recording);

    /** Sets the run up, without running any of the program. */
    EventLoop start(Run run);
}
