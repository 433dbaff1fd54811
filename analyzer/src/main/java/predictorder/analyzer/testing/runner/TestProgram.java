package predictorder.analyzer.testing.runner;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.loop.NodeProgram;
import predictorder.analyzer.node.modules.NodeModules;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.runner.TestNode.Mark;
import predictorder.analyzer.testing.runner.TestNode.State;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** A Node process in which a runner loads a test file, runs its tests and catches what they leave uncaught. */
final class TestProgram implements NodeProgram {
    /** The most that a runner takes between loading a file and starting its first test, in milliseconds. */
    private static final int START_UP = 50;

    final TestSession session;
    private final NodeProgram process;
    private final Realm realm;
    private final Runner runner;

    TestProgram(TestSession session, NodeProgram process) {
        this.session = session;
        this.process = process;
        this.realm = session.realm;
        this.runner = session.runner;
    }

    @Override
    public void runEntry() {
        if (!session.platform.isJudging()) {
            realm.run.assume(Phrase.of("tests.assume-runner", runner.id));
        }
        session.setup.unfollowed().forEach(realm.run::guess);
        NodeModules modules = Objects.requireNonNull(realm.findPart(NodeModules.class));
        new RunnerModule(session).install(modules);
        if (runner == Runner.NODE) {
            process.runEntry();
            session.inMicrotask(this::start);
            return;
        }
        realm.run.log.starting(Queues.SCRIPT, null, Phrase.of("tests.runner-loads", runner.id));
        if (runner != Runner.MOCHA) {
            setVariables();
        }
        if (runner == Runner.JEST) {
            JestSandbox.install(realm);
        }
        for (String preload : session.setup.preloads()) {
            if (modules.requireFromEntry(preload) instanceof JsObject exports
                    && (exports.has(JsString.of("mochaHooks")) || exports.has(JsString.of("mochaGlobalSetup")))) {
                throw Stop.unsupported("mochaHooks");
            }
        }
        modules.loadEntry()
                .whenSettled(
                        TestSession.LABEL,
                        value -> session.declarations.collect(session.root, 0, this::loaded),
                        error -> {
                            throw new Thrown(error);
                        });
    }

    private void loaded() {
        if (runner == Runner.VITEST
                && session.loop.waiting().stream().anyMatch(job -> !job.queue().equals(Queues.MICROTASK))) {
            realm.run.doubt(Phrase.of("tests.doubt-start"));
        }
        if (runner == Runner.JEST) {
            session.betweenSteps(this::start);
        } else {
            session.inImmediate(this::start);
        }
    }

    private void start() {
        realm.run.clock.allow(START_UP);
        session.schedule.runSuite(session.root, () -> {
            session.enter(TestId.FILE.aftermath());
            session.log.isOver = true;
            // Jest and Vitest tear the file's world down. The other two let the process end by itself.
            if (runner == Runner.JEST
                    || runner == Runner.VITEST
                    || (runner == Runner.MOCHA && session.platform.isJudging())) {
                tearDown();
            }
        });
    }

    private void tearDown() {
        if (!session.loop.hasUnreportedRejections()) {
            throw Stop.finished(session.hasFailed ? 1 : 0);
        }
        session.inImmediate(this::tearDown);
    }

    /** Jest and Vitest tell the program that it is under test, unless the user has set the variables. */
    private void setVariables() {
        JsObject variables = realm.toObject(realm.get(NodeServices.of(realm).coreModule("process"), "env"));
        List<String> pairs = List.of(
                "NODE_ENV",
                "test",
                runner == Runner.JEST ? "JEST_WORKER_ID" : "VITEST",
                runner == Runner.JEST ? "1" : "true");
        for (int i = 0; i < pairs.size(); i += 2) {
            if (!realm.run.options.launch().variables().containsKey(pairs.get(i))) {
                variables.setOrThrow(JsString.of(pairs.get(i)), JsString.of(pairs.get(i + 1)));
            }
        }
    }

    @Override
    public void uncaught(Thrown thrown) {
        Value error = thrown.value(realm);
        if (session.root.state == State.WAITING) {
            session.reportStray(session.failure(session.root, error, thrown.site));
            process.uncaught(thrown);
        } else if (error != session.skipSignal) {
            refuseOwnListeners("uncaughtException");
            charge(error, thrown.site);
        } else if (session.latestStep != null) {
            session.latestStep.breakOff(null);
        }
    }

    @Override
    public void unhandledRejection(JsPromise promise) {
        // From 9.2 on, Mocha only tells the program's own listeners.
        if (runner == Runner.MOCHA && session.setup.major() < 10) {
            throw Stop.unsupported(Phrase.of("tests.rejection-by-version"));
        }
        refuseOwnListeners("unhandledRejection");
        if (runner != Runner.MOCHA) {
            charge(promise.result(), promise.site());
        }
    }

    private void refuseOwnListeners(String event) {
        JsObject processObject = realm.toObject(NodeServices.of(realm).coreModule("process"));
        if (EventEmitter.of(realm).listenerCount(processObject, event) > 0) {
            throw Stop.unsupported(Phrase.of("tests.own-listener", event));
        }
    }

    /** Mocha blames whatever is running, Jest and node:test the test that started the work, and Vitest no test. */
    private void charge(Value error, @Nullable Site at) {
        TestStep latest = session.latestStep;
        TestNode owner = runner == Runner.MOCHA && latest != null ? latest.node : session.owner();
        TestLog.Failure failure = session.failure(owner, error, at);
        TestStep step = owner.step;
        if (runner == Runner.VITEST) {
            session.reportStray(failure);
        } else if (runner == Runner.MOCHA) {
            chargeInMocha(owner, failure);
        } else if (owner.isSuite
                || owner.state != State.RUNNING
                || (runner == Runner.NODE && step != null && step.hook != null)) {
            session.reportStray(failure);
            // Which test Jest blames for it depends on its version, and node:test looks at what it has reported so far.
            session.log.distrust(
                    owner.isSuite ? owner.id.aftermath() : owner.id, Phrase.of("tests.late-error"), failure.at());
            for (TestNode test : runner == Runner.JEST ? session.running : List.<TestNode>of()) {
                session.log.distrust(test.id, Phrase.of("tests.late-error"), failure.at());
            }
        } else if (runner == Runner.NODE && step != null) {
            step.breakOff(failure);
        } else {
            owner.fail(failure);
        }
    }

    private void chargeInMocha(TestNode owner, TestLog.Failure failure) {
        TestStep latest = session.latestStep;
        if (owner.step != null) {
            owner.step.breakOff(failure);
        } else if (latest == null || latest.hook != null || session.root.state == State.ENDED) {
            session.reportStray(failure);
        } else if (latest.failure == null) {
            // The test has passed. Mocha takes that back, and runs nothing more.
            session.root.marks.add(Mark.ABANDONED);
            session.log.distrust(owner.id, Phrase.of("tests.late-error"), failure.at());
            session.reportStray(failure);
        }
    }

    @Override
    public void rejectionHandled(JsPromise promise) {
        for (TestNode test : runner == Runner.JEST ? session.running : List.<TestNode>of()) {
            session.log.distrust(test.id, Phrase.of("tests.late-error"), promise.site());
        }
    }

    /** With nothing left that could end them, the running tests fail, and the process ends without the others. */
    @Override
    public void beforeExit() {
        for (TestNode test : List.copyOf(session.running)) {
            test.fail(session.failure(Phrase.of("tests.never-ends"), test.site));
            session.report(test, test.inherits(Mark.TODO) ? TestLog.Status.SKIPPED : TestLog.Status.FAILED);
        }
        session.log.isOver |= runner == Runner.NODE || !session.running.isEmpty();
        for (TestNode test : session.root.tests()) {
            if (test.state == State.WAITING) {
                session.log.distrust(test.id, Phrase.of("tests.not-reached"), null);
            }
        }
        session.running.clear();
        process.beforeExit();
    }

    @Override
    public Stop exit() {
        Stop stop = process.exit();
        return session.hasFailed ? Stop.finished(1) : stop;
    }

    @Override
    public void warn(String name, String message) {
        process.warn(name, message);
    }

    @Override
    public Thrown invalidCallback(Value given) {
        return process.invalidCallback(given);
    }
}
