package predictorder.analyzer.explore;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.SearchProgress;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Chooser;
import predictorder.analyzer.run.Run;

/**
 * Goes through the runs of a program, each a replay with one more departure from an earlier one. Listing takes the
 * fewest departures first, so that a search which is cut off has the likeliest orders. Steering goes depth first.
 */
final class Search {
    /** What making a realm costs, in steps. */
    static final int STEPS_PER_RUN = 2_000;

    static final int VISITS_PER_STEP = 2;

    private final Analysis analysis;
    private final @Nullable Guide guide;
    private final Merging merging;
    private final Coverage coverage = new Coverage();
    private final VisitedStates visited = new VisitedStates();
    private final Deque<Branches> frontier = new ArrayDeque<>();
    private final long maxSteps;
    private long stepsLeft;
    private long stepsForOneRun;

    /** Every run loads the packages again. This much of that is free, so that the search still ends in seconds. */
    private long loadingStepsLeft = 30_000_000;

    private int runs;
    private long runsWaiting;
    private long mostRunsWaiting;
    private Choices furthest = Choices.TEXTBOOK;
    private int furthestOutput;
    private boolean wasRenumbered;
    private boolean leftTimingsOut;

    /** The options that one run did not take, at the choices that it was free to make. */
    static final class Branches {
        private final Choices taken;
        private final int first;
        private final int[] optionCounts;
        private int choicesDone;
        private int optionsDone;

        Branches(Chooser chooser, int start, int end) {
            taken = chooser.choices();
            first = Math.max(start, chooser.firstFree());
            optionCounts = new int[Math.max(0, Math.min(chooser.asked(), end) - first)];
            for (int i = 0; i < optionCounts.length; i++) {
                optionCounts[i] = chooser.optionsAt(first + i);
            }
        }

        boolean isEmpty() {
            return choicesDone == optionCounts.length;
        }

        Choices next(boolean latestFirst) {
            int index = latestFirst ? optionCounts.length - 1 - choicesDone : choicesDone;
            int option = optionsDone < taken.optionAt(first + index) ? optionsDone : optionsDone + 1;
            if (++optionsDone == optionCounts[index] - 1) {
                optionsDone = 0;
                choicesDone++;
            }
            return taken.then(first + index, option);
        }
    }

    /** Whether runs that reach the same state are merged. Tests check that all three give the same orders. */
    enum Merging {
        NEVER,
        WHEN_WORTHWHILE,
        ALWAYS
    }

    Search(Analysis analysis, @Nullable Guide guide, Merging merging) {
        this(analysis, guide, merging, analysis.options().maxSteps());
    }

    Search(Analysis analysis, @Nullable Guide guide, Merging merging, long maxSteps) {
        this.analysis = analysis;
        this.guide = guide;
        this.merging = merging;
        this.maxSteps = maxSteps;
        this.stepsLeft = maxSteps;
        this.stepsForOneRun = maxSteps;
    }

    boolean hasMore() {
        return runs == 0 || (!frontier.isEmpty() && stepsLeft > 0);
    }

    Coverage coverage() {
        return coverage;
    }

    /** Whether it has runs left, or has met more jobs at once than it offers choices among. */
    boolean hasUntriedTimings() {
        return !frontier.isEmpty() || leftTimingsOut;
    }

    int runs() {
        return runs;
    }

    long stepsSpent() {
        return maxSteps - stepsLeft;
    }

    /** What the search has covered, once it is over. */
    Coverage finish() {
        SearchProgress.end();
        // The frontier holds the runs in order of their departures, so all with fewer than its first have been done.
        int allDepartures = (frontier.isEmpty() || !coverage.isComplete())
                ? 0
                : frontier.getFirst().taken.departures();
        coverage.tried(runs, allDepartures);
        return frontier.isEmpty() ? coverage : coverage.cutShort();
    }

    /** Whether it has been finding fewer runs to try than it does, so that its end is in sight. */
    boolean isWindingDown() {
        return runsWaiting < mostRunsWaiting * 9 / 10 && !cannotFinish();
    }

    /** Whether the runs that it already knows of would cost more than it has left. */
    boolean cannotFinish() {
        return runsWaiting * (stepsSpent() / runs) > stepsLeft;
    }

    /** If the latest run found an order through its serial numbers alone, the departures that it skipped may too. */
    void noteNewOrder() {
        if (wasRenumbered) {
            coverage.cutShort();
        }
    }

    /** The run that printed most before it was given up. */
    Choices furthest() {
        return furthest;
    }

    /** Does the next run. Null if it was dropped or, not being the first, cut off. */
    @Nullable
    Outcome next(boolean recording) {
        return execute(nextRun(recording));
    }

    /** The next run, for a caller that prepares it and then has it executed. */
    Run nextRun(boolean recording) {
        Choices choices = runs == 0 ? Choices.TEXTBOOK : nextDeparture();
        return analysis.newRun(choices, Math.min(stepsLeft, stepsForOneRun), recording);
    }

    @Nullable
    Outcome execute(Run run) {
        Merger merger =
                merging == Merging.NEVER ? null : new Merger(analysis.walker, visited, runs, merging == Merging.ALWAYS);
        long walkedBefore = analysis.walker.work();
        long provedBefore = analysis.prover.steps();
        Outcome outcome = new WatchedRun(analysis, run, merger, guide).execute();
        stepsLeft -= STEPS_PER_RUN + run.budget.spent() + (analysis.walker.work() - walkedBefore) / VISITS_PER_STEP;
        long refund = Math.min(run.budget.loadingSteps(), loadingStepsLeft);
        loadingStepsLeft -= refund;
        stepsLeft += refund;
        stepsLeft -= analysis.prover.steps() - provedBefore;
        wasRenumbered = merger != null && merger.isRenumbered();
        if (runs++ == 0) {
            // One runaway branch must not use up what all the others need.
            stepsForOneRun = Math.max(maxSteps / 4, run.budget.spent() * 4);
        }
        if (run.output.entries().size() > furthestOutput) {
            furthestOutput = run.output.entries().size();
            furthest = run.chooser.choices();
        }
        addBranches(new Branches(run.chooser, 0, merger == null ? Integer.MAX_VALUE : merger.newChoicesEnd()));
        coverage.add(run, outcome);
        if (guide != null) {
            run.guesses.countDoubt();
        }
        SearchProgress.advance(runs, stepsSpent(), maxSteps);
        leftTimingsOut |= run.chooser.leftOptionsOut();
        return outcome != null && outcome.ending() == Ending.LIMIT && runs > 1 ? null : outcome;
    }

    /** When steering, the choice nearest to the mismatch is the likeliest to mend it, so the frontier is a stack. */
    private void addBranches(Branches branches) {
        if (branches.isEmpty()) {
            return;
        }
        for (int options : branches.optionCounts) {
            runsWaiting += options - 1;
        }
        mostRunsWaiting = Math.max(mostRunsWaiting, runsWaiting);
        if (guide == null) {
            frontier.addLast(branches);
        } else {
            frontier.addFirst(branches);
        }
    }

    private Choices nextDeparture() {
        runsWaiting--;
        Choices next = frontier.getFirst().next(guide != null);
        if (frontier.getFirst().isEmpty()) {
            frontier.removeFirst();
        }
        return next;
    }
}
