package predictorder.analyzer.testing.runner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.hooks.Stores;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.testing.kit.MatcherError;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.project.TestSetup;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Inspect;

/** What the parts of a runner share during one run. */
final class TestSession {
    static final String LABEL = "tests.label-runner";

    private static final int LONGEST_GAP = 200;

    final NodeLoop loop;
    final Realm realm;
    final NodeTimers timers;
    final TestSetup setup;
    final Runner runner;
    final TestPlatform platform;
    final TestNode root;
    final TestSchedule schedule;
    final TestDeclarations declarations;
    final TestContexts contexts;
    final TestTools tools;

    @NotCompared(NotCompared.Ground.REPORTS)
    final transient TestLog log;

    /** What {@code skip()} throws to leave a test. */
    final JsObject skipSignal = new JsObject(null);

    /** The tests that have begun and not ended, in order. */
    final List<TestNode> running = new ArrayList<>();

    @Nullable
    TestStep latestStep;

    /** What the file has asked for in place of the configured limit, or a negative number. */
    long fileTimeout = -1;

    /** It decides the exit code, which only a prediction of the output asks for. */
    boolean hasFailed;

    private int openGaps;

    TestSession(NodeLoop loop, TestPlatform platform, TestSetup setup) {
        this.loop = loop;
        this.realm = loop.realm();
        this.timers = NodeTimers.of(loop);
        this.platform = platform;
        this.setup = setup;
        this.runner = setup.runner();
        this.log = new TestLog(realm.run);
        this.root = new TestNode(null, "", true, null);
        this.schedule = new TestSchedule(this);
        this.declarations = new TestDeclarations(this);
        this.contexts = new TestContexts(this);
        this.tools = new TestTools(this);
    }

    long defaultTimeout(boolean ofHook) {
        return fileTimeout >= 0 ? fileTimeout : ofHook ? setup.hookTimeout() : setup.testTimeout();
    }

    /** The test or suite whose function started the running code, directly or not. */
    TestNode owner() {
        return Stores.current(realm.run, root) instanceof TestNode node ? node : root;
    }

    Value callAs(TestNode node, Value function, Value self, Value... arguments) {
        AsyncContext outer = realm.run.context;
        realm.run.context = Stores.with(realm.run, root, node);
        try {
            return function.call(self, arguments);
        } finally {
            realm.run.context = outer;
        }
    }

    void inMicrotask(Runnable work) {
        loop.enqueueMicrotask(Job.of(realm.run, LABEL, work), "tests.runner-goes-on");
    }

    void inImmediate(Runnable work) {
        realm.run.context = null;
        loop.addImmediate(Job.of(realm.run, LABEL, work));
    }

    /**
     * Mocha goes on at once. The others await promises of their own, more than a test usually leaves microtasks behind,
     * and never give the loop a turn.
     */
    void betweenSteps(Runnable work) {
        if (runner == Runner.MOCHA) {
            work.run();
        } else {
            openGaps++;
            awaitQuiet(0, work);
        }
    }

    private void awaitQuiet(int passed, Runnable work) {
        inMicrotask(() -> {
            boolean isAlone = openGaps == 1 && !schedule.hasConcurrentTests();
            if (isAlone && loop.hasMicrotasks() && passed < LONGEST_GAP) {
                awaitQuiet(passed + 1, work);
                return;
            }
            if (passed > runner.microtasksBetweenSteps) {
                realm.run.guess(Phrase.of("tests.guess-microtasks"));
            }
            openGaps--;
            realm.run.context = null;
            work.run();
        });
    }

    /** Begins a stretch of the log, unless a test is under way, and adds the test or suite to its scope. */
    void enter(TestId scope) {
        if (running.isEmpty()) {
            if (platform.isJudging() && !realm.run.guesses.isEmpty()) {
                throw Stop.dropped();
            }
            log.beginStretch();
            realm.run.noteMilestone();
        }
        log.isOver &= scope.isAftermath();
        log.addToScope(scope);
    }

    void report(TestNode test, TestLog.Status status) {
        if (status == TestLog.Status.FAILED && runner == Runner.MOCHA && lacksSetup(test)) {
            log.distrust(test.id, Phrase.of("tests.needs-other-file"), test.site);
        }
        if (status == TestLog.Status.FAILED && mayFailOnFixedExports(test)) {
            log.distrust(test.id, Phrase.of("tests.fixed-exports"), test.site);
        }
        log.conclude(test.id, status, test.failure);
        hasFailed |= status == TestLog.Status.FAILED && !platform.isJudging();
        if (platform.isFocus(test.id)) {
            throw Stop.finished(status == TestLog.Status.FAILED ? 1 : 0);
        }
    }

    /** Modules are compiled as esbuild does it, whose exports cannot be replaced. Those of tsc and Babel can. */
    private boolean mayFailOnFixedExports(TestNode test) {
        return (runner == Runner.JEST || setup.usesTsc())
                && test.failure != null
                && test.failure.message().startsWith("TypeError")
                && test.site != null
                && test.site.file().text().contains("import * as ");
    }

    /** Mocha loads all files into one process, so another may define a global, or {@code should} on every object. */
    private boolean lacksSetup(TestNode test) {
        boolean lacksShould = test.site != null
                && test.site.text().contains(".should.")
                && !realm.prototype(Intrinsic.OBJECT).has(JsString.of("should"));
        return lacksShould
                || realm.run.log.facts().stream().anyMatch(fact -> fact.name().equals("undeclared"));
    }

    void reportStray(TestLog.Failure failure) {
        log.addStray(failure);
        hasFailed |= !platform.isJudging();
    }

    String text(Phrase phrase) {
        return Wording.of(realm.run.options.language()).text(phrase);
    }

    TestLog.Failure failure(Phrase message, @Nullable Site at) {
        return new TestLog.Failure(text(message), at, null, null, false);
    }

    /** Showing a value can run the program's code, so that is left to a run that ends with this test. */
    TestLog.Failure failure(TestNode node, Value error, @Nullable Site thrownAt) {
        Site made = error instanceof JsError known ? known.site : null;
        Site at = isUsers(made) ? made : isUsers(thrownAt) ? thrownAt : node.site;
        if (!(error instanceof JsObject object)) {
            return new TestLog.Failure(error.describe(), at, null, null, false);
        }
        if (error instanceof MatcherError failed) {
            return new TestLog.Failure(failed.report(), at, null, null, false);
        }
        JsObject values = object.peek(JsString.of("matcherResult")) instanceof JsObject result ? result : object;
        Value expected = values.peek(JsString.of("expected"));
        Value actual = values.peek(JsString.of("actual"));
        boolean shows = platform.isFocus(node.id) && !(expected.isUndefined() && actual.isUndefined());
        return new TestLog.Failure(
                JsError.headline(object),
                at,
                shows ? Inspect.value(realm, expected) : null,
                shows ? Inspect.value(realm, actual) : null,
                false);
    }

    private static boolean isUsers(@Nullable Site site) {
        return site != null && site.inUserCode() != null;
    }
}
