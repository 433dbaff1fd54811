package predictorder.analyzer.explore;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.reduction.LinePattern;
import predictorder.analyzer.explore.reduction.Pilot;
import predictorder.analyzer.explore.reduction.Plan;
import predictorder.analyzer.explore.reduction.Trace;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.SearchProgress;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;

/**
 * Goes through the classes of equivalent runs, one run for each; see {@link Trace}. It is complete only if each run did
 * what its plan wanted. If one does not, the rest still aim at the races on data, which is where rare failures are.
 */
final class ReducedSearch {
    /** Once it cannot be complete, no more than so many races are turned round at a time. */
    private static final int DEEPEST_HINT = 2;

    private final Analysis analysis;
    private final Coverage coverage = new Coverage();
    private final Deque<Supplier<Plan>> plans = new ArrayDeque<>();
    private long stepsSpent;
    private int runs;
    private boolean canBeComplete = true;
    private @Nullable LinePattern pattern;

    ReducedSearch(Analysis analysis) {
        this.analysis = analysis;
        plans.add(Plan::open);
    }

    boolean hasMore() {
        return !plans.isEmpty() && stepsSpent < analysis.options().maxSteps();
    }

    long stepsSpent() {
        return stepsSpent;
    }

    boolean canBeComplete() {
        return canBeComplete;
    }

    boolean isComplete() {
        return canBeComplete && plans.isEmpty();
    }

    /** What the search has covered, once it is over. */
    Coverage finish() {
        SearchProgress.end();
        coverage.tried(runs, 0);
        return coverage;
    }

    /** Known after the first run. */
    @Nullable
    LinePattern pattern() {
        return pattern;
    }

    /** Does the next run. Null if it was dropped or cut off. */
    @Nullable
    Outcome next() {
        Plan plan = plans.remove().get();
        Run run = analysis.newRun(Choices.TEXTBOOK, analysis.options().maxSteps(), false);
        WatchedRun watched = new WatchedRun(analysis, run, null, null);
        Pilot pilot = watched.follow(plan);
        Outcome outcome = watched.execute();
        Ending ending = outcome == null ? Ending.LIMIT : outcome.ending();
        boolean isWhole = ending == Ending.FINISHED
                || (ending == Ending.CRASHED
                        && Objects.requireNonNull(run.accesses).isEnding());
        Trace trace = new Trace(pilot, run, isWhole);
        stepsSpent += Search.STEPS_PER_RUN
                + run.budget.spent()
                + Objects.requireNonNull(run.accesses).size();
        canBeComplete &= trace.coversItsPlan() && run.guesses.made().isEmpty() && !run.chooser.leftOutMoreThanTimings();
        if (canBeComplete
                && outcome != null
                && Objects.requireNonNull(run.accesses).idsRace()) {
            canBeComplete = ignoresIds(plan, outcome);
        }
        coverage.addFindings(run);
        SearchProgress.advance(++runs, stepsSpent, analysis.options().maxSteps());
        if (plan.depth() == 0 && canBeComplete && !run.guesses.isInDoubt()) {
            pattern = trace.pattern();
        }
        if (canBeComplete || plan.depth() < DEEPEST_HINT) {
            plans.addAll(trace.nextPlans(!canBeComplete));
        }
        return ending == Ending.LIMIT ? null : outcome;
    }

    /** Whether the run comes out the same with unknown ids for its timers, which differ among equivalent runs. */
    private boolean ignoresIds(Plan plan, Outcome outcome) {
        Run run = analysis.newRun(Choices.TEXTBOOK, analysis.options().maxSteps(), false);
        WatchedRun watched = new WatchedRun(analysis, run, null, null);
        watched.follow(plan);
        AccessLog accesses = Objects.requireNonNull(run.accesses);
        accesses.hidesIds = true;
        Outcome hidden = watched.execute();
        stepsSpent += run.budget.spent();
        return hidden != null
                && accesses.isFaithful()
                && hidden.isSameOrderAs(outcome)
                && run.guesses.made().isEmpty()
                && hidden.conditions().size() == outcome.conditions().size();
    }
}
