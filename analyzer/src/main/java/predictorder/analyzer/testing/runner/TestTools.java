package predictorder.analyzer.testing.runner;

import java.util.LinkedHashMap;
import java.util.Map;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.testing.kit.Flavour;
import predictorder.analyzer.testing.kit.RunningTest;
import predictorder.analyzer.testing.kit.TestKit;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** Ties assertions and mocks to the life of a test. */
final class TestTools {
    private final TestSession session;
    private final TestKit kit;
    private final Map<TestNode, RunningTest> running = new LinkedHashMap<>();
    private final Map<TestNode, JsObject> trackers = new LinkedHashMap<>();

    TestTools(TestSession session) {
        this.session = session;
        this.kit = new TestKit(
                session.realm,
                switch (session.runner) {
                    case JEST -> Flavour.JEST;
                    case VITEST -> Flavour.VITEST;
                    case NODE, MOCHA -> Flavour.NODE_TEST;
                });
    }

    Value expect() {
        return kit.expect();
    }

    /** The {@code expect} in the context of a Vitest test. */
    Value expectOf(TestNode test) {
        RunningTest own = running.get(test);
        return own == null ? kit.expect() : own.expect();
    }

    Value helpers() {
        return kit.helpers();
    }

    Value mockTracker(TestNode owner) {
        return trackers.computeIfAbsent(owner, unused -> kit.mockTracker());
    }

    void beforeTest(TestNode test) {
        test.assertions = 0;
        running.put(test, kit.beforeTest());
    }

    void afterBody(TestNode test) {
        if (session.runner == Runner.VITEST) {
            checkAssertions(test);
        }
        int counted = test.assertions + test.children.size();
        if (test.plan >= 0 && test.plan != counted) {
            test.fail(session.failure(Phrase.of("tests.plan-missed", test.plan, counted), test.site));
        }
    }

    /** Vitest does this after the test's function, and Jest after its hooks. */
    private void checkAssertions(TestNode test) {
        RunningTest ended = running.remove(test);
        Value error = ended == null ? null : ended.finish();
        if (error != null && test.failure == null) {
            test.fail(session.failure(test, error, null));
        }
    }

    void afterTest(TestNode test) {
        checkAssertions(test);
        JsObject tracker = trackers.remove(test);
        if (tracker != null) {
            tracker.invoke("reset");
        }
        JsObject controller = test.abortController;
        if (controller != null) {
            test.abortController = null;
            controller.get("abort").call(controller);
        }
    }
}
