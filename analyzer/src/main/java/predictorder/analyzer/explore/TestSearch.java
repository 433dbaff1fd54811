package predictorder.analyzer.explore;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.testing.runner.TestId;
import predictorder.analyzer.testing.runner.TestLog;
import predictorder.analyzer.testing.runner.TestLog.Stretch;
import predictorder.analyzer.testing.runner.TestPlatform;

/**
 * Goes through the runs of a test file, one stretch after another, each with the fewest departures first. A stretch
 * that cannot be followed, or has too many orders, leaves its own tests open and the search goes on with the next.
 */
public final class TestSearch {
    /** The budget of a file, in units of the one for a program. */
    private static final int BUDGETS_PER_FILE = 4;

    /** One stretch gets a program's budget, but no more than this fraction of what is left for several. */
    private static final int SHARE_FOR_STRETCH = 3;

    /** A stretch with few runs is cheaper to repeat than to compare. */
    private static final int RUNS_BEFORE_LOOKING_WITHIN = 12;

    /** The larger the state, the more runs that holds for. */
    private static final int VISITS_PER_FURTHER_RUN = 5_000;

    private static final int VISITS_PER_STEP = 2;

    private final Analysis analysis;
    private final TestPlatform platform;
    private final TestEvidence evidence = new TestEvidence();
    private final TreeMap<Integer, Deque<Untried>> frontier = new TreeMap<>();
    private VisitedStates visited = new VisitedStates();
    private long stepsSpent;
    private int runs;

    /** Every run loads the packages again. This much of that is free. */
    private long loadingStepsLeft = 60_000_000;

    private record Untried(Search.Branches branches, Set<TestId> scope) {}

    /** The outcome is null if the run was dropped. */
    private record Ran(Run run, TestLog log, @Nullable Outcome outcome, int newChoicesEnd) {}

    public TestSearch(Analysis analysis, TestPlatform platform) {
        this.analysis = analysis;
        this.platform = platform;
    }

    public TestEvidence search() {
        platform.beginJudging();
        long budget = analysis.options().maxSteps();
        if (!followTextbook(budget * BUDGETS_PER_FILE)) {
            return evidence;
        }
        while (!frontier.isEmpty()) {
            Deque<Untried> stretch = frontier.firstEntry().getValue();
            long left = budget * BUDGETS_PER_FILE - stepsSpent;
            long end = stepsSpent + Math.min(budget, left / Math.min(frontier.size(), SHARE_FOR_STRETCH));
            for (int done = 0; !stretch.isEmpty() && stepsSpent < end && !isSettled(stretch, done); done++) {
                Choices choices = stretch.getFirst().branches.next(false);
                if (stretch.getFirst().branches.isEmpty()) {
                    stretch.removeFirst();
                }
                takeIn(run(
                        choices,
                        done >= RUNS_BEFORE_LOOKING_WITHIN + analysis.walker.lastWork() / VISITS_PER_FURTHER_RUN));
            }
            for (Untried untried : stretch) {
                evidence.leaveOpen(
                        untried.scope, new Remark(Condition.Kind.ASSUMED, Phrase.of("tests.too-many-orders"), null));
            }
            frontier.pollFirstEntry();
        }
        return evidence;
    }

    /** What follows all tests has no verdict to give, and a few of its runs show the errors in it. */
    private boolean isSettled(Deque<Untried> stretch, int done) {
        return done >= RUNS_BEFORE_LOOKING_WITHIN && stretch.getFirst().scope.equals(Set.of(TestId.FILE.aftermath()));
    }

    /** Leaves out each test that the textbook run cannot follow, until it gets through. False if it never does. */
    private boolean followTextbook(long budget) {
        while (true) {
            visited = new VisitedStates();
            Ran ran = run(Choices.TEXTBOOK, false);
            Remark obstacle = obstacleIn(ran);
            Set<TestId> scope = ran.log.current().scope();
            if (obstacle == null || scope.contains(TestId.FILE.aftermath())) {
                takeIn(ran);
                return true;
            }
            evidence.declare(ran.log);
            evidence.leaveOpen(scope, obstacle);
            if (scope.contains(TestId.FILE) || !platform.leftOut().addAll(scope) || stepsSpent > budget) {
                evidence.leaveOpen(Set.of(TestId.FILE), obstacle);
                evidence.add(ran.log, ran.run);
                return false;
            }
        }
    }

    private Ran run(Choices choices, boolean looksWithinTests) {
        TestMerger merger = new TestMerger(analysis.walker, visited, runs++, looksWithinTests);
        Run run = analysis.newRun(choices, analysis.options().maxSteps(), false);
        long before = analysis.walker.work() / VISITS_PER_STEP + analysis.prover.steps();
        WatchedRun watched = new WatchedRun(analysis, run, merger, null);
        Outcome outcome = watched.execute();
        stepsSpent += Search.STEPS_PER_RUN
                + run.budget.spent()
                + analysis.walker.work() / VISITS_PER_STEP
                + analysis.prover.steps()
                - before;
        long refund = Math.min(run.budget.loadingSteps(), loadingStepsLeft);
        loadingStepsLeft -= refund;
        stepsSpent -= refund;
        return new Ran(run, TestPlatform.logOf(watched.loop()), outcome, merger.newChoicesEnd());
    }

    /** Why the run's last stretch says nothing about its tests, if so. */
    private static @Nullable Remark obstacleIn(Ran ran) {
        Outcome outcome = ran.outcome;
        if (!ran.run.guesses.isEmpty()) {
            return ran.run.guesses.made().get(0);
        } else if (outcome != null && outcome.reason() != null) {
            return new Remark(Condition.Kind.ASSUMED, outcome.reason(), outcome.endedAt());
        } else if (outcome != null && !ran.log.isOver()) {
            boolean crashed = outcome.ending() == Ending.CRASHED;
            return new Remark(
                    Condition.Kind.ASSUMED, Phrase.of(crashed ? "tests.crashed" : "tests.exited"), ran.run.site);
        }
        return null;
    }

    private void takeIn(Ran ran) {
        evidence.add(ran.log, ran.run);
        Remark obstacle = obstacleIn(ran);
        List<Stretch> stretches = ran.log.stretches;
        if (obstacle != null) {
            evidence.leaveOpen(ran.log.current().scope(), obstacle);
        }
        for (int i = 0; i < stretches.size(); i++) {
            Stretch stretch = stretches.get(i);
            int end = i + 1 < stretches.size() ? stretches.get(i + 1).firstChoice() : Integer.MAX_VALUE;
            Search.Branches branches =
                    new Search.Branches(ran.run.chooser, stretch.firstChoice(), Math.min(end, ran.newChoicesEnd));
            if (!branches.isEmpty()) {
                frontier.computeIfAbsent(i, unused -> new ArrayDeque<>()).add(new Untried(branches, stretch.scope()));
            }
            if (ran.log.omissionsBy(i + 1) > ran.log.omissionsBy(i)) {
                evidence.leaveOpen(
                        stretch.scope(), new Remark(Condition.Kind.ASSUMED, Phrase.of("tests.too-many-orders"), null));
            }
        }
    }

    /** The run that gave a result, with its events, up to the end of that test. */
    public Replay replay(TestLog.Result result) {
        platform.focusOn(result.test());
        try {
            WatchedRun watched = new WatchedRun(
                    analysis,
                    analysis.newRun(result.choices(), analysis.options().maxSteps(), true),
                    null,
                    null);
            Outcome outcome = watched.execute();
            List<TestLog.Result> results = TestPlatform.logOf(watched.loop()).results;
            TestLog.Result last = results.isEmpty() ? result : results.get(results.size() - 1);
            boolean isSame = last.test().equals(result.test()) && last.status() == result.status();
            return new Replay(isSame ? last : result, outcome);
        } finally {
            platform.focusOn(null);
        }
    }

    /** A result with the values of its failure, and the run that ends with it unless that was dropped. */
    public record Replay(TestLog.Result result, @Nullable Outcome outcome) {}
}
