package predictorder.analyzer.testing.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.value.AbstractValue;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;

/** One call of a test's or a hook's function, until it returns, calls {@code done}, settles or runs out of time. */
final class TestStep {
    /** From this many milliseconds on, a limit is there for hangs and not for slow work. */
    private static final long GENEROUS = 1000;

    final TestNode node;
    final TestNode.@Nullable Hook hook;
    private final TestSession session;
    private final Realm realm;
    private final Runner runner;
    private @Nullable Consumer<TestStep> next;
    private long timeout;
    private @Nullable JsObject timer;
    private boolean isDoneCalled;
    private boolean isBrokenOff;
    private Value returned = Undefined.VALUE;

    @NotCompared(NotCompared.Ground.TEXTBOOK)
    private transient long startedAt;

    @NotCompared(NotCompared.Ground.REPORTS)
    private transient long busyAtStart;

    /** What the function gave, once it has ended well. */
    Value result = Undefined.VALUE;

    TestLog.@Nullable Failure failure;

    TestStep(TestSession session, TestNode node, TestNode.@Nullable Hook hook) {
        this.session = session;
        this.realm = session.realm;
        this.runner = session.runner;
        this.node = node;
        this.hook = hook;
        long own = hook != null ? hook.timeout() : node.timeout;
        this.timeout = own >= 0 ? own : session.defaultTimeout(hook != null);
    }

    boolean isOver() {
        return next == null;
    }

    long timeout() {
        return timeout;
    }

    /** Mocha starts the time again when a function changes its limit. */
    void setTimeout(long milliseconds) {
        timeout = milliseconds;
        if (timer != null) {
            startTimer();
        }
    }

    void start(Value self, Consumer<TestStep> then) {
        next = then;
        node.step = this;
        session.latestStep = this;
        startedAt = realm.run.clock.nominal();
        busyAtStart = realm.run.clock.busy();
        realm.run.site = site();
        Value function = hook != null ? hook.function() : node.function;
        List<Value> arguments = arguments();
        boolean takesDone = takesDone(function, arguments.size());
        if (takesDone) {
            arguments.add(realm.newFunction("done", 1, call -> done(call.argument(0))));
        }
        if (takesDone && runner == Runner.MOCHA) {
            startTimer();
        }
        try {
            returned = session.callAs(node, function, self, arguments.toArray(Value.NONE));
            if (returned instanceof AbstractValue unknown && unknown.mayBeThenable()) {
                throw new ValueNeeded(unknown);
            }
            awaitEnd(takesDone);
        } catch (Thrown thrown) {
            threw(thrown.value(realm), thrown.site);
        }
    }

    private @Nullable Site site() {
        return hook != null ? hook.site() : node.site;
    }

    private List<Value> arguments() {
        List<Value> arguments = new ArrayList<>(hook == null && node.row != null ? node.row : List.of());
        boolean getsContext = runner == Runner.NODE
                || (runner == Runner.VITEST && (hook != null || node.row == null || node.has(TestNode.Mark.WHOLE_ROW)));
        if (getsContext) {
            arguments.add(session.contexts.of(node));
        }
        return arguments;
    }

    private boolean takesDone(Value function, int given) {
        double arity = realm.get(function, Names.LENGTH).toNumber();
        return runner == Runner.NODE ? arity == given + 1 : runner != Runner.VITEST && arity > given;
    }

    private void awaitEnd(boolean takesDone) {
        Value then = returned instanceof JsObject object ? object.get("then") : Undefined.VALUE;
        if (takesDone
                && (runner == Runner.JEST
                        ? !returned.isUndefined()
                        : runner == Runner.NODE && returned instanceof JsPromise)) {
            end(session.failure(Phrase.of("tests.done-and-result"), site()));
        } else if (takesDone) {
            if (timer == null) {
                startTimer();
            }
        } else if (then.isCallable()) {
            startTimer();
            realm.run.site = site();
            then.call(
                    returned,
                    realm.newFunction("", 1, call -> succeed(call.argument(0))),
                    realm.newFunction("", 1, call -> rejected(call.argument(0))));
        } else if (runner == Runner.JEST && hook == null && !returned.isUndefined()) {
            boolean isGenerator =
                    returned instanceof JsObject object && object.get("next").isCallable();
            if (isGenerator) {
                throw Stop.unsupported("test(function* () {})");
            }
            end(session.failure(Phrase.of("tests.returned-value"), site()));
        } else {
            succeed(returned);
        }
    }

    private Value succeed(Value value) {
        boolean checksDuration = runner == Runner.MOCHA || runner == Runner.VITEST;
        if (!isOver() && checksDuration && timeout > 0 && realm.run.clock.nominal() - startedAt > timeout) {
            session.log.distrust(node.id, Phrase.of("tests.near-limit", timeout), site());
        }
        result = value;
        end(null);
        return Undefined.VALUE;
    }

    private Value rejected(Value reason) {
        threw(reason, returned instanceof JsPromise promise ? promise.site() : null);
        return Undefined.VALUE;
    }

    private void threw(Value error, @Nullable Site at) {
        if (error == session.skipSignal) {
            end(null);
        } else if (!isOver()) {
            breakOff(session.failure(node, error, at != null ? at : site()));
        } else if (!isBrokenOff && node.state == TestNode.State.RUNNING) {
            session.log.distrust(node.id, Phrase.of("tests.late-error"), at);
        }
    }

    private Value done(Value error) {
        Site at = realm.run.site;
        if (isBrokenOff) {
            return Undefined.VALUE;
        } else if (isDoneCalled) {
            doneAgain(error, at);
            return Undefined.VALUE;
        }
        isDoneCalled = true;
        if (error.isTruthy()) {
            failure = session.failure(node, error, at);
        } else if (runner == Runner.MOCHA && returned instanceof JsPromise) {
            failure = session.failure(Phrase.of("tests.done-and-result"), site());
        }
        if (runner == Runner.MOCHA) {
            end(null);
        } else {
            session.inMicrotask(() -> end(null));
        }
        return Undefined.VALUE;
    }

    private void doneAgain(Value error, @Nullable Site at) {
        TestLog.Failure twice = session.failure(Phrase.of("tests.done-twice"), at);
        if (!isOver()) {
            end(twice);
        } else if (runner == Runner.MOCHA && hook == null && node.state == TestNode.State.RUNNING) {
            node.fail(twice);
        } else if (runner != Runner.JEST || error.isTruthy()) {
            session.log.distrust(node.id, Phrase.of("tests.done-twice"), at);
        }
    }

    private void startTimer() {
        clearTimer();
        if (timeout > 0 && timeout <= Integer.MAX_VALUE && !isOver()) {
            realm.run.site = site();
            Value expire = realm.newFunction("", 0, call -> expire());
            timer = session.timers.setTimer(expire, JsNumber.of(timeout), Value.NONE, false);
        }
    }

    private Value expire() {
        long busy = realm.run.clock.busy();
        boolean isSlow =
                busy >= Clock.UNBOUNDED ? !session.loop.waiting().isEmpty() : busy - busyAtStart >= timeout / 2;
        for (Waiting waiting : session.loop.waiting()) {
            isSlow |= waiting.queue().equals(Queues.POLL);
        }
        String message = session.text(Phrase.of("tests.timed-out", timeout));
        breakOff(new TestLog.Failure(message, site(), null, null, isSlow && timeout >= GENEROUS));
        return Undefined.VALUE;
    }

    private void clearTimer() {
        if (timer != null) {
            session.timers.clear(false, timer);
            timer = null;
        }
    }

    /** Ends it although its function may go on. */
    void breakOff(TestLog.@Nullable Failure cause) {
        isBrokenOff = true;
        end(cause);
    }

    private void end(TestLog.@Nullable Failure cause) {
        Consumer<TestStep> then = next;
        if (then != null) {
            next = null;
            node.step = null;
            failure = failure != null ? failure : cause;
            clearTimer();
            session.betweenSteps(() -> then.accept(this));
        }
    }
}
