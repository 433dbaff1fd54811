package predictorder.analyzer.explore;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.confluence.ConfluenceProof;
import predictorder.analyzer.explore.confluence.ConfluenceProof.Verdict;
import predictorder.analyzer.explore.confluence.Shuffler;
import predictorder.analyzer.report.SearchProgress;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;

/** Does the runs of a {@link ConfluenceProof} within the budget. */
final class ConfluenceSearch {
    /** Nothing looks for endless cycles in these runs, so each gets only this fraction of the budget. */
    private static final int SHARE_OF_ONE_RUN = 16;

    private static final int SHUFFLED_RUNS = 48;

    private final Analysis analysis;
    private final Outcome order;
    private final long budget;
    private final Coverage coverage = new Coverage();
    private long spent;
    private int runs;

    private ConfluenceSearch(Analysis analysis, Outcome order) {
        this.analysis = analysis;
        this.order = order;
        this.budget = analysis.options().maxSteps();
    }

    /** What the runs have covered, if they prove that the order is the only one. Otherwise null. */
    static @Nullable Coverage proveOnly(Outcome order, Analysis analysis) {
        ConfluenceSearch search = new ConfluenceSearch(analysis, order);
        boolean isProven = search.prove();
        SearchProgress.end();
        search.coverage.tried(search.runs, 0);
        return isProven ? search.coverage : null;
    }

    /** Whether some random schedules all give the order too. It is a second opinion on a proof, and no proof. */
    static boolean survivesShuffling(Outcome order, Analysis analysis) {
        long steps = analysis.options().maxSteps() / SHARE_OF_ONE_RUN;
        long spent = 0;
        for (int i = 0; i < SHUFFLED_RUNS && spent < steps; i++) {
            int seed = i;
            Run run = analysis.newRun(Choices.TEXTBOOK, steps, false);
            run.chooser.ignoreTime();
            Outcome outcome = new WatchedRun(analysis, run, null, null)
                    .drivenBy(loop -> new Shuffler(loop, seed))
                    .execute();
            if (outcome == null || !outcome.isSameOrderAs(order)) {
                return false;
            }
            spent += run.budget.spent();
        }
        return true;
    }

    private boolean prove() {
        ConfluenceProof proof = new ConfluenceProof(analysis.walker);
        Verdict verdict = Verdict.OPEN;
        while (verdict == Verdict.OPEN && spent + proof.runsLeft() * (spent / Math.max(runs, 1)) < budget) {
            verdict = next(proof);
            SearchProgress.advance(++runs, spent, budget);
        }
        return verdict == Verdict.PROVEN;
    }

    private Verdict next(ConfluenceProof proof) {
        Run run = analysis.newRun(Choices.TEXTBOOK, budget / SHARE_OF_ONE_RUN, false);
        AccessLog accesses = new AccessLog();
        run.accesses = accesses;
        run.chooser.ignoreTime();
        long walkedBefore = analysis.walker.work();
        Outcome outcome =
                new WatchedRun(analysis, run, null, null).drivenBy(proof::drive).execute();
        spent += Search.STEPS_PER_RUN
                + run.budget.spent()
                + (analysis.walker.work() - walkedBefore) / Search.VISITS_PER_STEP;
        coverage.add(run, outcome);
        boolean fits = accesses.isFaithful()
                && !coverage.looksAtClock()
                && coverage.isComplete()
                && (outcome == null || outcome.isSameOrderAs(order));
        return fits ? proof.judge(outcome != null) : proof.refute();
    }
}
