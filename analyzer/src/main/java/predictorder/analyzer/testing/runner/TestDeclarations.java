package predictorder.analyzer.testing.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.runner.TestNode.Hook;
import predictorder.analyzer.testing.runner.TestNode.Mark;
import predictorder.analyzer.testing.runner.TestNode.Phase;
import predictorder.analyzer.testing.runner.TestNode.State;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** {@code describe}, {@code test} and the hooks: the functions that build the tree of tests. */
final class TestDeclarations {
    private final TestSession session;
    private final Realm realm;
    private final Runner runner;

    /** The suite whose function is running. node:test goes by the async context instead. */
    private TestNode open;

    TestDeclarations(TestSession session) {
        this.session = session;
        this.realm = session.realm;
        this.runner = session.runner;
        this.open = session.root;
    }

    /** A function that declares tests or suites, with its modifiers such as {@code skip} and {@code each}. */
    JsObject declarer(boolean ofSuites, Mark... marks) {
        return declarer(ofSuites, List.of(marks), null);
    }

    JsObject declarer(boolean ofSuites, List<Mark> marks, @Nullable TestNode parent) {
        JsObject function = realm.newFunction(
                ofSuites ? "describe" : "test", 3, call -> declare(ofSuites, marks, parent, call.arguments(), null));
        Members members = new Members(realm, function);
        Map<String, Mark> modifiers = new LinkedHashMap<>();
        modifiers.put("skip", Mark.SKIP);
        modifiers.put("only", Mark.ONLY);
        if (runner != Runner.MOCHA) {
            modifiers.put("todo", Mark.TODO);
        }
        if (runner == Runner.VITEST || (runner == Runner.JEST && !ofSuites)) {
            modifiers.put("concurrent", Mark.CONCURRENT);
            modifiers.put(runner == Runner.JEST ? "failing" : "fails", Mark.FAILING);
        }
        if (runner == Runner.VITEST) {
            modifiers.put("sequential", Mark.SEQUENTIAL);
            members.method(
                    "skipIf",
                    1,
                    call -> declarer(ofSuites, call.argument(0).isTruthy() ? with(marks, Mark.SKIP) : marks, null));
            members.method(
                    "runIf",
                    1,
                    call -> declarer(ofSuites, call.argument(0).isTruthy() ? marks : with(marks, Mark.SKIP), null));
            members.method("for", 1, call -> tableDeclarer(ofSuites, with(marks, Mark.WHOLE_ROW), call));
            members.unmodelled(
                    "test.",
                    "extend scoped override shuffle describe suite beforeEach afterEach beforeAll afterAll aroundEach aroundAll");
        }
        if (runner == Runner.JEST || runner == Runner.VITEST) {
            members.method("each", 1, call -> tableDeclarer(ofSuites, marks, call));
        }
        if (runner == Runner.NODE) {
            members.unmodelled("test.", "expectFailure");
        }
        modifiers.forEach((name, mark) -> members.lazy(name, () -> declarer(ofSuites, with(marks, mark), parent)));
        return function;
    }

    private static List<Mark> with(List<Mark> marks, Mark more) {
        List<Mark> all = new ArrayList<>(marks);
        all.add(more);
        return all;
    }

    private Value tableDeclarer(boolean ofSuites, List<Mark> marks, Call table) {
        TestTable rows = new TestTable(realm, session.setup, table.arguments());
        return realm.newFunction("", 3, call -> {
            for (int i = 0; i < rows.size(); i++) {
                Value[] arguments = call.arguments().clone();
                arguments[0] = realm.text(rows.title(titleOf(call.argument(0)), i));
                declare(
                        ofSuites,
                        marks,
                        null,
                        arguments,
                        marks.contains(Mark.WHOLE_ROW) ? List.of(rows.row(i)) : rows.arguments(i));
            }
            return Undefined.VALUE;
        });
    }

    private String titleOf(Value given) {
        return (given.isCallable() ? realm.get(given, Names.NAME) : given).toText();
    }

    private TestNode parentOr(@Nullable TestNode given) {
        TestNode parent = given != null ? given : runner == Runner.NODE ? session.owner() : open;
        boolean isOpen = runner == Runner.NODE
                ? parent == session.root || parent.state == (parent.isSuite ? State.WAITING : State.RUNNING)
                : session.root.state == State.WAITING;
        if (!isOpen) {
            throw Stop.unsupported(Phrase.of("tests.declared-late"));
        }
        return parent;
    }

    private Value declare(
            boolean isSuite, List<Mark> marks, @Nullable TestNode given, Value[] arguments, @Nullable List<Value> row) {
        TestNode parent = parentOr(given);
        boolean isTitled = arguments.length > 0 && (runner != Runner.NODE || !(arguments[0] instanceof JsObject));
        Value function = Undefined.VALUE;
        Value options = Undefined.VALUE;
        for (int i = isTitled ? 1 : 0; i < arguments.length; i++) {
            if (arguments[i].isCallable()) {
                function = arguments[i];
            } else if (!arguments[i].isNullish()
                    && !(function.isCallable() && (runner == Runner.NODE || runner == Runner.MOCHA))) {
                options = arguments[i];
            }
        }
        String title = isTitled ? titleOf(arguments[0]) : function.isCallable() ? titleOf(function) : "";
        TestNode node = new TestNode(
                parent, title.isEmpty() && runner == Runner.NODE ? "<anonymous>" : title, isSuite, realm.run.site);
        node.row = row;
        node.marks.addAll(marks);
        node.timeout = parent.timeout;
        node.retries = parent.retries;
        node.concurrency = parent.concurrency;
        applyOptions(node, options);
        if (runner == Runner.VITEST && parent.has(Mark.CONCURRENT) && !node.has(Mark.SEQUENTIAL)) {
            node.marks.add(Mark.CONCURRENT);
        }
        if (runner == Runner.JEST && node.has(Mark.CONCURRENT) && session.setup.isBefore(30)) {
            throw Stop.unsupported(Phrase.of("tests.old-runner", runner.id, session.setup.major()));
        }
        if (!function.isCallable() && runner == Runner.JEST && !node.has(Mark.TODO)) {
            throw Thrown.typeError("Missing second argument. It must be a callback function.");
        } else if (!function.isCallable() && runner != Runner.NODE) {
            node.marks.add(Mark.SKIP);
        }
        node.function = function.isCallable() ? function : realm.newFunction("", 0, call -> Undefined.VALUE);
        parent.children.add(node);
        if (!isSuite) {
            session.log.declared.put(node.id, Optional.ofNullable(node.site));
        } else if (runner != Runner.VITEST && !(runner == Runner.NODE && node.has(Mark.SKIP))) {
            build(node);
        }
        return runner == Runner.NODE
                ? enqueue(parent, node)
                : runner == Runner.MOCHA ? session.contexts.handle(node) : Undefined.VALUE;
    }

    private void applyOptions(TestNode node, Value given) {
        if (!(given instanceof JsObject options)) {
            node.timeout = given.isUndefined() ? node.timeout : limitOf(given, node.timeout);
            return;
        }
        for (Key key : options.ownKeys()) {
            Value value = options.get(key, options);
            switch (value.isUndefined() ? "" : key.describe()) {
                case "timeout" -> node.timeout = limitOf(value, node.timeout);
                case "skip" -> markIf(node, value, Mark.SKIP);
                case "only" -> markIf(node, value, Mark.ONLY);
                case "todo" -> markIf(node, value, Mark.TODO);
                case "fails" -> markIf(node, value, Mark.FAILING);
                case "sequential" -> markIf(node, value, Mark.SEQUENTIAL);
                case "concurrent" -> node.marks.add(value.isTruthy() ? Mark.CONCURRENT : Mark.SEQUENTIAL);
                case "concurrency" ->
                    node.concurrency = value == JsBoolean.TRUE ? Integer.MAX_VALUE : Math.max(1, value.toInt32());
                case "plan" -> node.plan = value.toInt32();
                case "retry" -> node.retries = value.isTruthy();
                case "signal", "repeats", "shuffle", "expectFailure" ->
                    throw Stop.unsupported("test(…, { " + key.describe() + " })");
                default -> {}
            }
        }
    }

    private static void markIf(TestNode node, Value value, Mark mark) {
        if (value.isTruthy()) {
            node.marks.add(mark);
        }
    }

    /** Jest takes zero for no value, and the others for no limit. */
    private long limitOf(Value given, long fallback) {
        long limit = milliseconds(given);
        return limit == 0 && runner == Runner.JEST ? fallback : limit;
    }

    static long milliseconds(Value given) {
        double number = given.toNumber();
        if (Double.isNaN(number)) {
            throw Stop.unsupported("timeout(" + Marks.excerpt(given.describe()) + ")");
        }
        return number >= Integer.MAX_VALUE ? 0 : (long) Math.max(0, number);
    }

    private Value enqueue(TestNode parent, TestNode node) {
        JsPromise end = new JsPromise(realm);
        if (parent.isSuite && parent != session.root) {
            end.resolve(Undefined.VALUE);
        } else {
            node.end = end;
            session.schedule.startChildren(parent);
        }
        return end;
    }

    private void build(TestNode suite) {
        TestNode outer = open;
        open = suite;
        Value[] arguments = suite.row != null
                ? suite.row.toArray(Value.NONE)
                : runner == Runner.NODE
                        ? new Value[] {session.contexts.of(suite)}
                        : runner == Runner.VITEST ? new Value[] {declarer(false)} : Value.NONE;
        Value self = runner == Runner.MOCHA ? session.contexts.handle(suite) : Undefined.VALUE;
        try {
            if (session.callAs(suite, suite.function, self, arguments) instanceof JsPromise promise
                    && runner != Runner.MOCHA) {
                if (runner == Runner.JEST) {
                    throw Stop.unsupported("describe(async () => {})");
                }
                suite.building = promise;
            }
        } catch (Thrown thrown) {
            if (runner == Runner.NODE) {
                throw Stop.unsupported(
                        Phrase.of("tests.suite-threw", thrown.value(realm).describe()));
            }
            throw thrown;
        } finally {
            open = runner == Runner.VITEST ? suite : outer;
        }
    }

    /** Vitest calls the functions of suites only once the one around them has ended, and awaits each. */
    void collect(TestNode parent, int from, Runnable next) {
        int index = from;
        while (index < parent.children.size() && !parent.children.get(index).isSuite) {
            index++;
        }
        if (runner != Runner.VITEST || index == parent.children.size()) {
            next.run();
            return;
        }
        TestNode suite = parent.children.get(index);
        int following = index + 1;
        build(suite);
        JsPromise built = JsPromise.of(realm, Objects.requireNonNullElse(suite.building, Undefined.VALUE));
        suite.building = null;
        built.whenSettled(
                TestSession.LABEL, value -> collect(suite, 0, () -> collect(parent, following, next)), error -> {
                    throw new Thrown(error);
                });
    }

    /** A function that adds a hook to the given test, or else to the suite that is being declared. */
    JsObject hookAdder(Phase phase, @Nullable TestNode given) {
        return realm.newFunction("hook", 2, call -> {
            boolean isForTest = phase == Phase.FINISHED || phase == Phase.FAILED;
            TestNode holder = !isForTest ? parentOr(given) : given != null ? given : session.owner();
            if (runner == Runner.NODE && !realm.has(RunnerChange.PRESENT_HOOKS)) {
                throw Stop.unsupported(Phrase.of("tests.old-runner", runner.id, realm.run.runtime.id()));
            }
            int at = runner == Runner.MOCHA && !call.argument(0).isCallable() ? 1 : 0;
            Value limit =
                    call.argument(at + 1) instanceof JsObject options ? options.get("timeout") : call.argument(at + 1);
            long timeout = runner == Runner.MOCHA ? holder.timeout : limit.isNullish() ? -1 : limitOf(limit, -1);
            Hook hook = new Hook(phase, call.callback(at), timeout, realm.run.site);
            if (runner == Runner.NODE && phase == Phase.BEFORE_ALL && (holder == session.root || !holder.isSuite)) {
                session.schedule.runBeforeHookNow(holder, hook);
            } else {
                holder.add(hook);
            }
            return Undefined.VALUE;
        });
    }
}
