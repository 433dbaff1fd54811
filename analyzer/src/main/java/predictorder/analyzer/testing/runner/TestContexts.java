package predictorder.analyzer.testing.runner;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.testing.runner.TestNode.Mark;
import predictorder.analyzer.testing.runner.TestNode.Phase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/** The objects through which a test talks to its runner: Mocha's {@code this}, and the argument of the others. */
final class TestContexts {
    private static final String ASSERTIONS = "ok equal notEqual strictEqual notStrictEqual deepEqual notDeepEqual"
            + " deepStrictEqual notDeepStrictEqual partialDeepStrictEqual throws doesNotThrow rejects doesNotReject match"
            + " doesNotMatch ifError fail";

    private final TestSession session;
    private final Realm realm;

    TestContexts(TestSession session) {
        this.session = session;
        this.realm = session.realm;
    }

    /** The {@code this} of a function that the holder declared, and that runs for the subject. */
    Value receiver(TestNode holder, TestNode subject) {
        return switch (session.runner) {
            case MOCHA -> of(holder.isSuite ? holder : Objects.requireNonNull(holder.parent));
            case JEST, NODE -> of(subject);
            case VITEST -> Undefined.VALUE;
        };
    }

    JsObject of(TestNode node) {
        if (node.context == null) {
            node.context = switch (session.runner) {
                case MOCHA ->
                    node.parent != null ? new JsObject(of(node.parent)) : new JsObject(lazily(this::defineMocha));
                case JEST -> new JsObject(null);
                case NODE -> lazily(members -> defineNode(members, node));
                case VITEST -> vitestContext(node);
            };
        }
        return node.context;
    }

    private JsObject lazily(Consumer<Members> define) {
        return new Namespace(realm) {
            @Override
            protected void defineMembers(Members members) {
                define.accept(members);
            }
        };
    }

    private TestStep step() {
        TestStep step = session.latestStep;
        if (step == null) {
            throw Stop.unsupported("this.runnable()");
        }
        return step;
    }

    private void defineMocha(Members members) {
        members.method("timeout", 1, call -> {
            if (call.count() == 0) {
                return JsNumber.of(step().timeout());
            }
            step().setTimeout(TestDeclarations.milliseconds(call.argument(0)));
            return call.self();
        });
        members.method("slow", 1, Call::self);
        members.method("retries", 1, call -> {
            step().node.retries = call.argument(0).isTruthy();
            return call.self();
        });
        members.method("skip", 0, call -> {
            TestNode.Hook hook = step().hook;
            if (step().isOver()
                    || (hook != null && hook.phase() != Phase.BEFORE_ALL && hook.phase() != Phase.BEFORE_EACH)) {
                throw Stop.unsupported("this.skip()");
            }
            return skip(step().node);
        });
        members.getter(
                "test", call -> step().hook == null ? handle(step().node) : Unmodelled.object(realm, "this.test"));
        members.getter(
                "currentTest",
                call -> step().hook == null
                        ? Undefined.VALUE
                        : step().node.isSuite ? Unmodelled.object(realm, "this.currentTest") : handle(step().node));
        members.unmodelled("this.", "runnable _runnable");
    }

    private Value skip(TestNode node) {
        node.marks.add(Mark.SKIP);
        throw new Thrown(session.skipSignal);
    }

    /** Mocha's Test or Suite. */
    JsObject handle(TestNode node) {
        return lazily(members -> {
            members.value("title", realm.text(node.id.title()));
            members.method("fullTitle", 0, call -> realm.text(node.id.name().replace(" > ", " ")));
            members.method("slow", 1, Call::self);
            members.method("timeout", 1, call -> {
                if (call.count() == 0) {
                    return JsNumber.of(node.timeout >= 0 ? node.timeout : session.defaultTimeout(false));
                }
                node.timeout = TestDeclarations.milliseconds(call.argument(0));
                if (node.step != null) {
                    node.step.setTimeout(node.timeout);
                }
                // From Mocha 11.7 on, the limit of a suite also reaches what is already in it.
                for (TestNode test : session.setup.isBefore(12) ? List.<TestNode>of() : node.tests()) {
                    test.timeout = node.timeout;
                }
                return call.self();
            });
            members.method("retries", 1, call -> {
                node.retries = call.argument(0).isTruthy();
                return call.self();
            });
            members.lazy("ctx", () -> receiver(node, node));
            members.lazy("parent", () -> node.parent == null ? Undefined.VALUE : handle(node.parent));
            members.unmodelled(
                    "test.",
                    "state err duration file fn body pending tests suites bail skip titlePath isPassed isFailed"
                            + " isPending currentRetry beforeEach afterEach beforeAll afterAll addTest addSuite on once emit");
        });
    }

    private void defineNode(Members members, TestNode node) {
        TestDeclarations declarations = session.declarations;
        members.value("name", realm.text(node.id.title()));
        members.value("fullName", realm.text(node.id.name()));
        members.lazy("signal", () -> signalOf(node));
        members.procedure("diagnostic", 1, call -> {});
        members.unmodelled("t.", "filePath waitFor passed error attempt workerId tags log");
        if (node.isSuite && node != session.root) {
            return;
        }
        members.lazy("test", () -> declarations.declarer(false, List.of(), node));
        members.lazy("before", () -> declarations.hookAdder(Phase.BEFORE_ALL, node));
        members.lazy("after", () -> declarations.hookAdder(Phase.AFTER_ALL, node));
        members.lazy("beforeEach", () -> declarations.hookAdder(Phase.BEFORE_EACH, node));
        members.lazy("afterEach", () -> declarations.hookAdder(Phase.AFTER_EACH, node));
        members.procedure("skip", 1, call -> node.skippedItself = true);
        members.procedure("todo", 1, call -> node.marks.add(Mark.TODO));
        members.procedure("runOnly", 1, call -> {});
        members.procedure("plan", 1, call -> {
            if (!call.argument(1).isUndefined()) {
                throw Stop.unsupported("t.plan(count, options)");
            }
            node.plan = call.argument(0).toInt32();
            node.assertions = -node.children.size();
        });
        members.lazy("mock", () -> session.tools.mockTracker(node));
        members.lazy("assert", () -> lazily(counted -> defineAssertions(counted, node)));
    }

    private void defineAssertions(Members members, TestNode node) {
        Value assertions = NodeServices.of(realm).coreModule("assert");
        for (String name : List.of(ASSERTIONS.split(" "))) {
            members.method(name, 0, call -> {
                node.assertions++;
                return realm.get(assertions, name).call(assertions, call.arguments());
            });
        }
        members.unmodelled("t.assert.", "snapshot fileSnapshot");
    }

    private Value signalOf(TestNode node) {
        JsObject type = realm.toObject(realm.global.get("AbortController"));
        node.abortController = realm.toObject(type.construct(Value.NONE, type));
        return node.abortController.get("signal");
    }

    /** It is a function, so that a test which takes it for {@code done} is told so. */
    private JsObject vitestContext(TestNode node) {
        JsObject context = realm.newFunction("context", 0, call -> {
            throw new Thrown(Intrinsic.ERROR, "done() callback is deprecated, use promise instead");
        });
        Members members = new Members(realm, context);
        members.lazy("expect", () -> session.tools.expectOf(node));
        members.method("skip", 1, call -> call.argument(0) == JsBoolean.FALSE ? Undefined.VALUE : skip(node));
        members.lazy("onTestFinished", () -> session.declarations.hookAdder(Phase.FINISHED, node));
        members.lazy("onTestFailed", () -> session.declarations.hookAdder(Phase.FAILED, node));
        members.unmodelled("context.", "task signal annotate");
        return context;
    }
}
