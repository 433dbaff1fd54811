package predictorder.analyzer.explore;

import predictorder.analyzer.explore.state.Fingerprint;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.Hashes;

/** Ends a run that reaches a state which another run has been in. */
final class Merger implements StateWatch {
    /** Until this many runs or choices, repeating work costs less than loading what fingerprints need. */
    private static final int RUNS_BEFORE_MERGING = 24;

    private static final int CHOICES_BEFORE_MERGING = 64;

    /** What the walks of one run may cost beyond the run's own steps. */
    private static final int FREE_VISITS = 400_000;

    private final StateWalker walker;
    private final VisitedStates visited;
    private final int number;
    private final boolean eager;
    private final long workAtStart;
    private int askedAtLastLook;
    private boolean renumbered;

    /** After a walk has failed, the next is worth trying only with twice as much to spend. */
    private long leastAllowance;

    private int newChoicesEnd = Integer.MAX_VALUE;

    Merger(StateWalker walker, VisitedStates visited, int number, boolean eager) {
        this.eager = eager;
        this.walker = walker;
        this.visited = visited;
        this.number = number;
        this.workAtStart = walker.work();
    }

    /** Choices from this position on repeat earlier ones of the same run. */
    int newChoicesEnd() {
        return newChoicesEnd;
    }

    /**
     * Whether the run differs from an earlier one only in serial numbers, such as the ids of timers. It is then followed
     * to its end without further departures, to see whether they matter.
     */
    boolean isRenumbered() {
        return renumbered;
    }

    @Override
    public void look(EventLoop loop, long position) {
        Run run = loop.realm().run;
        int asked = run.chooser.asked();
        boolean worthwhile = eager || number >= RUNS_BEFORE_MERGING || asked >= CHOICES_BEFORE_MERGING;
        if (asked == askedAtLastLook || asked < run.chooser.firstFree() || asked > newChoicesEnd || !worthwhile) {
            return;
        }
        askedAtLastLook = asked;
        long allowance = FREE_VISITS + run.budget.spent() - (walker.work() - workAtStart);
        if (allowance <= leastAllowance) {
            return;
        }
        Fingerprint state = walker.take(loop, allowance);
        if (state == null) {
            leastAllowance = allowance * 2;
            return;
        }
        int visitor =
                visited.visit(state, Hashes.mix(Hashes.mix(run.output.hash(), position), run.clock.slack()), number);
        renumbered = visitor == VisitedStates.RENUMBERED;
        if (visitor == number || renumbered) {
            newChoicesEnd = asked;
        } else if (visitor != VisitedStates.NEW) {
            throw Stop.dropped();
        }
    }
}
