package predictorder.analyzer.testing.runner;

import java.util.Collections;
import java.util.List;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.runner.TestNode.Hook;
import predictorder.analyzer.testing.runner.TestNode.Mark;
import predictorder.analyzer.testing.runner.TestNode.Phase;
import predictorder.analyzer.testing.runner.TestNode.State;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;

/**
 * Runs suites, hooks and tests in order. It follows lib/runner.js of Mocha, run.ts of jest-circus and of Vitest's
 * runner, and lib/internal/test_runner/test.js of Node.
 */
final class TestSchedule {
    /** The {@code maxConcurrency} of Jest and Vitest. */
    private static final int MOST_AT_ONCE = 5;

    private final TestSession session;
    private final Runner runner;

    TestSchedule(TestSession session) {
        this.session = session;
        this.runner = session.runner;
    }

    /** Whether two tests run side by side, and not one within the other. */
    boolean hasConcurrentTests() {
        List<TestNode> running = session.running;
        for (int i = 1; i < running.size(); i++) {
            if (!running.get(i).id.isWithin(running.get(i - 1).id)) {
                return true;
            }
        }
        return false;
    }

    void runSuite(TestNode suite, Runnable next) {
        JsPromise building = suite.building;
        if (building != null) {
            suite.building = null;
            building.whenSettled(TestSession.LABEL, value -> runSuite(suite, next), error -> {
                throw Stop.unsupported(Phrase.of("tests.suite-threw", error.describe()));
            });
            return;
        }
        suite.state = State.RUNNING;
        if (isLeftOut(suite) || !hasWork(suite)) {
            suite.tests().forEach(this::passOver);
            suite.state = State.ENDED;
            next.run();
            return;
        }
        TestSelection.arrange(suite, runner);
        Moment start = runner == Runner.NODE && suite.timeout > 0 ? session.realm.run.clock.read() : null;
        Runnable finish = () -> runSuiteHooks(
                suite,
                Phase.AFTER_ALL,
                () -> runSuiteHooks(suite, Phase.CLEANUP, () -> {
                    if (start != null) {
                        checkDuration(suite, start);
                    }
                    suite.state = State.ENDED;
                    next.run();
                }));
        runSuiteHooks(suite, Phase.BEFORE_ALL, () -> {
            suite.whenIdle = finish;
            suite.acceptsChildren = true;
            startChildren(suite);
        });
    }

    /** In node:test, the limit of a suite is also one for all of its tests together. */
    private void checkDuration(TestNode suite, Moment start) {
        Clock clock = session.realm.run.clock;
        Moment end = clock.read();
        if (clock.mostBetween(start, end) > suite.timeout) {
            session.log.distrust(suite.id, Phrase.of("tests.near-limit", suite.timeout), suite.site);
        }
        clock.release(start);
        clock.release(end);
    }

    private boolean hasWork(TestNode suite) {
        boolean hasWork = runner == Runner.NODE;
        for (TestNode test : suite.tests()) {
            hasWork |= runner == Runner.MOCHA ? !TestSelection.isUnfocused(test, runner) : !isSkipped(test);
        }
        return hasWork && !suite.inherits(Mark.ABANDONED) && !suite.inherits(Mark.SKIP);
    }

    private boolean isSkipped(TestNode test) {
        return test.inherits(Mark.SKIP)
                || (runner != Runner.NODE && test.inherits(Mark.TODO))
                || TestSelection.isUnfocused(test, runner);
    }

    private boolean isLeftOut(TestNode node) {
        boolean isLeftOut = session.platform.leftOut().contains(node.id);
        session.log.hasPassedOver |= isLeftOut;
        return isLeftOut;
    }

    /** Ends a test that is not run. */
    private void passOver(TestNode test) {
        test.state = State.ENDED;
        if (isSkipped(test)) {
            session.report(test, TestLog.Status.SKIPPED);
        } else if (test.inherits(Mark.ABANDONED)) {
            session.log.distrust(test.id, Phrase.of("tests.not-reached"), test.site);
        }
    }

    /** Starts as many of the waiting children as may run. */
    void startChildren(TestNode parent) {
        if (parent.hooksRunning > 0) {
            return;
        }
        while (parent.acceptsChildren && parent.childrenStarted < parent.children.size()) {
            TestNode child = parent.children.get(parent.childrenStarted);
            if (parent.childrenRunning > 0 && !mayJoin(parent, child)) {
                return;
            }
            parent.childrenStarted++;
            if (!child.isSuite && (isSkipped(child) || isLeftOut(child) || child.inherits(Mark.ABANDONED))) {
                passOver(child);
                settle(child);
                continue;
            }
            parent.childrenRunning++;
            Runnable next = () -> {
                settle(child);
                parent.childrenRunning--;
                startChildren(parent);
            };
            if (child.isSuite) {
                runSuite(child, next);
            } else {
                runTest(child, next);
            }
        }
        Runnable idle = parent.whenIdle;
        // Under node:test, the first test may come after a top-level await.
        boolean awaitsFirst = runner == Runner.NODE && parent == session.root && parent.children.isEmpty();
        if (idle != null && parent.childrenRunning == 0 && !awaitsFirst) {
            parent.whenIdle = null;
            idle.run();
        }
    }

    private static void settle(TestNode node) {
        if (node.end != null) {
            node.end.resolve(Undefined.VALUE);
            node.end = null;
        }
    }

    private boolean mayJoin(TestNode parent, TestNode child) {
        if (runner == Runner.NODE) {
            return parent.childrenRunning < parent.concurrency;
        }
        return parent.childrenRunning < MOST_AT_ONCE
                && child.has(Mark.CONCURRENT)
                && parent.children.get(parent.childrenStarted - 1).has(Mark.CONCURRENT);
    }

    private void runSuiteHooks(TestNode suite, Phase phase, Runnable next) {
        if (!suite.hooks(phase).isEmpty()) {
            TestId scope = phase == Phase.BEFORE_ALL ? suite.id : suite.id.aftermath();
            if (session.platform.leftOut().contains(scope)) {
                next.run();
                return;
            }
            session.enter(scope);
        }
        runHooks(suite, phase, suite, next);
    }

    private void runTest(TestNode test, Runnable next) {
        session.enter(test.id);
        if (session.running.isEmpty()) {
            // The runner reports the previous test.
            session.realm.run.clock.allow(Clock.IO);
        }
        session.running.add(test);
        test.state = State.RUNNING;
        session.tools.beforeTest(test);
        boolean hasHooks = !(runner == Runner.JEST && test.has(Mark.CONCURRENT));
        List<TestNode> levels = hasHooks ? test.ancestors() : List.of();
        for (TestNode outer : test.ancestors()) {
            if (outer.isSuite && outer.failure != null) {
                test.fail(outer.failure);
            }
        }
        if (runner == Runner.NODE && test.failure != null) {
            conclude(test, next);
            return;
        }
        Runnable setUp = () -> runBeforeEach(test, levels, 0, next);
        if (runner == Runner.JEST || runner == Runner.VITEST) {
            session.betweenSteps(setUp);
        } else {
            setUp.run();
        }
    }

    private void runBeforeEach(TestNode test, List<TestNode> levels, int level, Runnable next) {
        if (test.failure != null || isSkipped(test)) {
            runAfterEach(test, levels, runner == Runner.MOCHA ? level : levels.size(), next);
        } else if (level < levels.size()) {
            runHooks(levels.get(level), Phase.BEFORE_EACH, test, () -> runBeforeEach(test, levels, level + 1, next));
        } else {
            runBody(test, () -> runAfterEach(test, levels, levels.size(), next));
        }
    }

    private void runBody(TestNode test, Runnable next) {
        test.acceptsChildren = true;
        new TestStep(session, test, null).start(session.contexts.receiver(test, test), step -> {
            if (step.failure != null) {
                test.fail(step.failure);
            }
            if (test.childrenRunning > 0
                    && (test.failure != null || !session.realm.has(RunnerChange.AWAITED_SUBTESTS))) {
                throw Stop.unsupported(Phrase.of("tests.subtests-cancelled"));
            }
            test.whenIdle = () -> {
                test.acceptsChildren = false;
                session.tools.afterBody(test);
                if (runner == Runner.JEST) {
                    invertIfFailing(test);
                }
                next.run();
            };
            startChildren(test);
        });
    }

    private void invertIfFailing(TestNode test) {
        if (test.has(Mark.FAILING)) {
            test.failure = test.failure == null ? session.failure(Phrase.of("tests.should-fail"), test.site) : null;
        }
    }

    private void runAfterEach(TestNode test, List<TestNode> levels, int level, Runnable next) {
        if (level > 0) {
            runHooks(levels.get(level - 1), Phase.AFTER_EACH, test, () -> runAfterEach(test, levels, level - 1, next));
        } else {
            runOwnHooks(test, List.of(Phase.AFTER_ALL, Phase.CLEANUP, Phase.FINISHED, Phase.FAILED), next);
        }
    }

    private void runOwnHooks(TestNode test, List<Phase> phases, Runnable next) {
        if (phases.isEmpty() || runner == Runner.MOCHA || (phases.get(0) == Phase.FAILED && test.failure == null)) {
            conclude(test, next);
        } else {
            runHooks(test, phases.get(0), test, () -> runOwnHooks(test, phases.subList(1, phases.size()), next));
        }
    }

    private void conclude(TestNode test, Runnable next) {
        session.tools.afterTest(test);
        if (test.subtestFailure != null) {
            test.fail(test.subtestFailure);
        }
        if (runner != Runner.JEST) {
            invertIfFailing(test);
        }
        if (test.failure != null && (test.retries || session.root.retries)) {
            throw Stop.unsupported(Phrase.of("tests.retried"));
        }
        boolean counts = !test.inherits(Mark.TODO) && !(isSkipped(test) && test.failure == null);
        TestLog.Status status = !counts || test.skippedItself
                ? TestLog.Status.SKIPPED
                : test.failure == null ? TestLog.Status.PASSED : TestLog.Status.FAILED;
        session.report(test, status);
        for (TestNode outer : test.ancestors()) {
            if (!outer.isSuite && counts && test.failure != null) {
                outer.subtestFailure = outer.subtestFailure == null ? test.failure : outer.subtestFailure;
            }
        }
        session.running.remove(test);
        test.state = State.ENDED;
        test.failure = null;
        test.subtestFailure = null;
        test.context = null;
        test.dropHooks();
        if (runner != Runner.MOCHA) {
            session.latestStep = null;
        }
        next.run();
    }

    /** Runs the hooks that the holder has for a phase. Mocha waits for an immediate first, even if there are none. */
    private void runHooks(TestNode holder, Phase phase, TestNode subject, Runnable next) {
        List<Hook> hooks = holder.hooks(phase);
        if (runner == Runner.VITEST && phase != Phase.BEFORE_ALL && phase != Phase.BEFORE_EACH) {
            if (hooks.size() > 1 && session.setup.isBefore(2)) {
                throw Stop.unsupported(Phrase.of("tests.old-runner", runner.id, session.setup.major()));
            }
            Collections.reverse(hooks);
        }
        if (runner == Runner.MOCHA && phase != Phase.CLEANUP) {
            session.inImmediate(() -> runHook(holder, hooks, subject, next));
        } else {
            runHook(holder, hooks, subject, next);
        }
    }

    private void runHook(TestNode holder, List<Hook> hooks, TestNode subject, Runnable next) {
        if (hooks.isEmpty()) {
            next.run();
            return;
        }
        Hook hook = hooks.get(0);
        boolean setsUp = hook.phase() == Phase.BEFORE_ALL || hook.phase() == Phase.BEFORE_EACH;
        new TestStep(session, subject, hook).start(session.contexts.receiver(holder, subject), step -> {
            if (step.failure != null) {
                hookFailed(holder, hook.phase(), subject, step.failure);
            } else if (runner == Runner.VITEST && setsUp && step.result.isCallable()) {
                subject.add(new Hook(Phase.CLEANUP, step.result, hook.timeout(), hook.site()));
            }
            boolean goesOn = step.failure == null
                    ? !(setsUp && runner != Runner.NODE && subject.has(Mark.SKIP))
                    : runner == Runner.JEST && hook.phase() != Phase.BEFORE_EACH;
            runHook(holder, goesOn ? List.copyOf(hooks.subList(1, hooks.size())) : List.of(), subject, next);
        });
    }

    private void hookFailed(TestNode holder, Phase phase, TestNode subject, TestLog.Failure failure) {
        boolean failsTests = phase == Phase.BEFORE_ALL
                ? runner == Runner.JEST || runner == Runner.NODE
                : !subject.isSuite && !(runner == Runner.MOCHA && phase == Phase.AFTER_EACH);
        if (failsTests) {
            subject.fail(failure);
        } else {
            session.reportStray(failure);
        }
        if (runner == Runner.MOCHA || (runner == Runner.VITEST && phase == Phase.BEFORE_ALL)) {
            holder.marks.add(Mark.ABANDONED);
        }
    }

    /** node:test calls a {@code before} hook at once if what it belongs to has begun, and holds its children back. */
    void runBeforeHookNow(TestNode holder, Hook hook) {
        holder.hooksRunning++;
        TestStep body = holder.step;
        new TestStep(session, holder, hook).start(session.contexts.of(holder), step -> {
            if (step.failure != null) {
                holder.fail(step.failure);
            }
            holder.hooksRunning--;
            startChildren(holder);
        });
        holder.step = body != null ? body : holder.step;
    }
}
