package predictorder.analyzer.explore;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.history.Historian;
import predictorder.analyzer.explore.history.RunHistory;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;

/**
 * Goes through the likeliest runs of a program again, and keeps the history of each. No runs are merged, since two that
 * reach one state may have lost different things on the way.
 */
public final class ObservedSearch {
    private static final int MOST_RUNS = 160;
    private static final long MOST_STEPS = 1_500_000;

    /** A run that came to its end, and whose course no guess has decided. */
    public record Witness(Outcome outcome, RunHistory history) {}

    private final Search search;
    private long spent;

    public ObservedSearch(Analysis analysis) {
        this.search = new Search(
                analysis,
                null,
                Search.Merging.NEVER,
                Math.min(analysis.options().maxSteps(), MOST_STEPS));
    }

    /** Whether some run of an earlier search was short enough to be followed to its end here. */
    public static boolean canAfford(Coverage earlier) {
        return earlier.fewestSteps() <= MOST_STEPS;
    }

    public boolean hasMore() {
        return search.hasMore() && search.runs() < MOST_RUNS && spent < MOST_STEPS;
    }

    public int runs() {
        return search.runs();
    }

    /** Does the next run. Null if it proves nothing. */
    public @Nullable Witness next() {
        Run run = search.nextRun(false);
        Historian historian = new Historian(run);
        run.accesses = new AccessLog();
        run.accesses.observer = historian;
        Outcome outcome = search.execute(run);
        spent += run.budget.spent() + 4L * historian.work();
        if (outcome == null
                || (outcome.ending() != Ending.FINISHED && outcome.ending() != Ending.CRASHED)
                || outcome.guesses().hasSteered()
                || outcome.guesses().isInDoubt()) {
            return null;
        }
        return new Witness(outcome, historian.history());
    }
}
