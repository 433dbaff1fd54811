package predictorder.analyzer.testing.runner;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/** Ties assertions and mocks to the life of a test. */
final class TestTools {
    private final TestSession session;

    TestTools(TestSession session) {
        this.session = session;
    }

    Value expect() {
        return Unmodelled.function(session.realm, "expect");
    }

    Value helpers() {
        return Unmodelled.object(session.realm, session.runner.id);
    }

    Value mockTracker(TestNode owner) {
        return Unmodelled.object(session.realm, owner.isSuite ? "mock" : "t.mock");
    }

    void beforeTest(TestNode test) {
        test.assertions = 0;
    }

    void afterBody(TestNode test) {
        int counted = test.assertions + test.children.size();
        if (test.plan >= 0 && test.plan != counted) {
            test.fail(session.failure(Phrase.of("tests.plan-missed", test.plan, counted), test.site));
        }
    }

    void afterTest(TestNode test) {
        JsObject controller = test.abortController;
        if (controller != null) {
            test.abortController = null;
            controller.get("abort").call(controller);
        }
    }
}
