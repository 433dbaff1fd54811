package predictorder.analyzer.explore.termination;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Realm;

/**
 * A point between two rounds of a cycle, where all the state that matters is in fields.
 *
 * @param frame the frame that runs the cycle, if it is a loop
 * @param progress the rounds that a loop has been watched for, or else the jobs that the run has performed
 */
record Round(Cycle cycle, EventLoop loop, @Nullable Frame frame, long progress) {
    /** What goes round. */
    enum Cycle {
        TASKS,
        /** The ticks and microtasks that follow one task. */
        DRAIN,
        LOOP
    }

    static Round betweenJobs(Cycle cycle, EventLoop loop) {
        return new Round(cycle, loop, null, loop.realm().run.jobsPerformed());
    }

    Realm realm() {
        return loop.realm();
    }

    Run run() {
        return loop.realm().run;
    }
}
