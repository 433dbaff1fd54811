package predictorder.analyzer.testing.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.runner.TestNode.Mark;

/** Which tests {@code only} leaves, and in which order the children of a suite run. */
final class TestSelection {
    private TestSelection() {}

    /** Under {@code node --test}, {@code only} needs a flag of its own and so has no effect. */
    static boolean isUnfocused(TestNode test, Runner runner) {
        List<TestNode> way = test.ancestors();
        if (runner == Runner.NODE || !way.get(0).contains(Mark.ONLY)) {
            return false;
        } else if (runner == Runner.JEST) {
            return !isFocusedInJest(test)
                    && way.get(0).tests().stream()
                            .anyMatch(other -> isFocusedInJest(other) && !other.inherits(Mark.SKIP));
        }
        way.add(test);
        for (int i = 1; i < way.size(); i++) {
            TestNode parent = way.get(i - 1);
            TestNode child = way.get(i);
            boolean losesToTests = runner == Runner.MOCHA && child.isSuite && hasFocusedTest(parent);
            if (losesToTests || (parent.contains(Mark.ONLY) && !child.has(Mark.ONLY) && !child.contains(Mark.ONLY))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFocusedInJest(TestNode test) {
        TestNode parent = Objects.requireNonNull(test.parent);
        return test.has(Mark.ONLY) || (parent.inherits(Mark.ONLY) && !hasFocusedTest(parent));
    }

    private static boolean hasFocusedTest(TestNode suite) {
        return suite.children.stream().anyMatch(child -> !child.isSuite && child.has(Mark.ONLY));
    }

    /** Mocha runs a suite's tests before its suites. Jest gathers the concurrent tests where the first of them is. */
    static void arrange(TestNode suite, Runner runner) {
        List<TestNode> moved = new ArrayList<>();
        int place = runner == Runner.MOCHA ? 0 : -1;
        for (int i = 0; i < suite.children.size(); i++) {
            TestNode child = suite.children.get(i);
            if (!child.isSuite && (runner == Runner.MOCHA || (runner == Runner.JEST && child.has(Mark.CONCURRENT)))) {
                moved.add(child);
                place = place < 0 ? i : place;
            }
        }
        if (!moved.isEmpty()) {
            suite.children.removeAll(moved);
            suite.children.addAll(place, moved);
        }
    }
}
