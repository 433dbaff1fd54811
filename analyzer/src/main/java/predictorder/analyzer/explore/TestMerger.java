package predictorder.analyzer.explore;

import predictorder.analyzer.explore.state.Fingerprint;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.testing.runner.TestPlatform;

/**
 * Ends a run of a test file in a state that another has been in, whatever either has printed. It always looks once a
 * test with choices is over, which is what keeps independent tests from multiplying each other's orders.
 */
final class TestMerger implements StateWatch {
    private static final int MOST_VISITS = 3_000_000;

    private final StateWalker walker;
    private final VisitedStates visited;
    private final int number;
    private final boolean looksWithinTests;
    private int askedAtLastLook;
    private int askedAtLastBoundary;
    private int newChoicesEnd = Integer.MAX_VALUE;
    private int looksAllowedAt;

    TestMerger(StateWalker walker, VisitedStates visited, int number, boolean looksWithinTests) {
        this.walker = walker;
        this.visited = visited;
        this.number = number;
        this.looksWithinTests = looksWithinTests;
    }

    /** Choices from this position on are those of another run, or repeat earlier ones. */
    int newChoicesEnd() {
        return newChoicesEnd;
    }

    @Override
    public void look(EventLoop loop, long position) {
        Run run = loop.realm().run;
        if (!run.guesses.isEmpty()) {
            throw Stop.dropped();
        }
        int asked = run.chooser.asked();
        int stretchBegan = TestPlatform.logOf(loop).current().firstChoice();
        boolean isPastBoundary = stretchBegan > askedAtLastBoundary && stretchBegan >= run.chooser.firstFree();
        boolean isWithinOwnTest = looksWithinTests
                && asked > askedAtLastLook
                && stretchBegan < run.chooser.firstFree()
                && asked >= looksAllowedAt;
        if (position != 0
                || asked < run.chooser.firstFree()
                || asked > newChoicesEnd
                || !(isPastBoundary || isWithinOwnTest)) {
            return;
        }
        askedAtLastLook = asked;
        // Within a test, each look waits for more choices than the last, so that a long run stays cheap.
        looksAllowedAt = asked + (asked - run.chooser.firstFree()) / 2;
        askedAtLastBoundary = stretchBegan;
        Fingerprint state = walker.take(loop, MOST_VISITS);
        int visitor = state == null ? VisitedStates.NEW : visited.visit(state, run.clock.slack(), number);
        if (visitor == number || visitor == VisitedStates.RENUMBERED) {
            newChoicesEnd = asked;
        } else if (visitor != VisitedStates.NEW) {
            throw Stop.dropped();
        }
    }
}
