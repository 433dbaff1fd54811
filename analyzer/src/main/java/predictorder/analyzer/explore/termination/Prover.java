package predictorder.analyzer.explore.termination;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.run.Run;

/** What the runs of one analysis share for their proofs. It belongs to one thread. */
public final class Prover {
    final Replayer replayer;
    final StateWalker walker;

    /** Runs that have made the same choices so far are in the same state, and need each proof only once. */
    final Map<List<Object>, SilentRounds> silentRounds = new HashMap<>();

    private long steps;
    private long mostJobsOfAFinishedRun;

    public Prover(Replayer replayer, StateWalker walker) {
        this.replayer = replayer;
        this.walker = walker;
    }

    /** The steps that all replays for proofs have taken. */
    public long steps() {
        return steps;
    }

    void charge(long more) {
        steps += more;
    }

    public void noteFinished(Run run) {
        mostJobsOfAFinishedRun = Math.max(mostJobsOfAFinishedRun, run.jobsPerformed());
    }

    /** A run that is not much longer than one that came to an end will most likely end too. */
    boolean isUnusuallyLong(Run run) {
        return run.jobsPerformed() >= 2 * mostJobsOfAFinishedRun;
    }
}
