package predictorder.analyzer.testing.runner;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.testing.kit.Flavour;
import predictorder.analyzer.testing.kit.TestKit;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Value;

/** Ties assertions and mocks to the life of a test. */
final class TestTools {
    private final TestSession session;
    private final Runner runner;
    private final TestKit kit;

    TestTools(TestSession session) {
        this.session = session;
        this.runner = session.runner;
        this.kit = new TestKit(
                session.realm,
                switch (runner) {
                    case JEST -> Flavour.JEST;
                    case VITEST -> Flavour.VITEST;
                    case NODE, MOCHA -> Flavour.NODE_TEST;
                },
                session.setup.major());
    }

    Value expect() {
        return kit.expect();
    }

    /** The {@code expect} in the context of a test of Vitest. */
    Value expectOf(TestNode test) {
        return test.checks == null ? kit.expect() : test.checks.expect();
    }

    /** {@code jest} or {@code vi}, with the members that belong to the runner. */
    Value helpers() {
        JsObject helpers = kit.helpers();
        Members members = new Members(session.realm, helpers).enumerable();
        if (runner == Runner.JEST) {
            members.method("setTimeout", 1, call -> {
                session.fileTimeout = TestDeclarations.milliseconds(call.argument(0));
                return helpers;
            });
            members.method("retryTimes", 1, call -> {
                session.root.retries = call.argument(0).isTruthy();
                return helpers;
            });
        }
        return helpers;
    }

    /** The {@code mock} of node:test, or that of one test. */
    Value mockTracker(TestNode owner) {
        JsObject tracker = kit.mockTracker();
        owner.mockTracker = tracker;
        return tracker;
    }

    void beforeTest(TestNode test) {
        if (runner != Runner.JEST && runner != Runner.VITEST) {
            return;
        }
        test.checks = kit.beforeTest();
        resetIf("clearMocks", "clearAllMocks");
        resetIf(runner == Runner.JEST ? "resetMocks" : "mockReset", "resetAllMocks");
        resetIf("restoreMocks", "restoreAllMocks");
        resetIf("unstubGlobals", "unstubAllGlobals");
        resetIf("unstubEnvs", "unstubAllEnvs");
    }

    private void resetIf(String flag, String method) {
        if (session.setup.flags().contains(flag)) {
            kit.helpers().invoke(method);
        }
    }

    void afterBody(TestNode test) {
        int counted = test.assertions + test.children.size();
        if (test.plan >= 0 && test.plan != counted) {
            test.fail(session.failure(Phrase.of("tests.plan-missed", test.plan, counted), test.site));
        }
        if (runner == Runner.VITEST) {
            checkCounts(test);
        }
    }

    void afterTest(TestNode test) {
        if (runner == Runner.JEST) {
            checkCounts(test);
        }
        if (test.abortController != null) {
            test.abortController.invoke("abort");
        }
        if (test.mockTracker != null) {
            test.mockTracker.invoke("reset");
        }
        test.abortController = null;
        test.mockTracker = null;
        test.checks = null;
    }

    private void checkCounts(TestNode test) {
        Value error = test.checks == null || test.has(TestNode.Mark.SKIP) ? null : test.checks.finish();
        if (error != null && test.failure == null && session.running.size() > 1) {
            session.log.distrust(test.id, Phrase.of("tests.counted-together"), test.site);
        }
        if (error != null) {
            test.fail(session.failure(test, error, test.site));
        }
    }
}
