package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The methods of {@code jest} and {@code vi} for fake timers. The sources are @jest/fake-timers and Vitest's copy. */
final class TimerControls {
    private static final int JEST_LOOP_LIMIT = 100_000;
    private static final int VITEST_LOOP_LIMIT = 10_000;

    private final TestKit kit;
    private final Realm realm;
    private @Nullable SinonClock clock;
    /** Without fake timers, {@code vi.setSystemTime} fakes the date alone. */
    private boolean fakesOnlyDate;

    TimerControls(TestKit kit) {
        this.kit = kit;
        this.realm = kit.realm;
    }

    void define(Members members) {
        Mocks.chained(members, "useFakeTimers", call -> useFakeTimers(call.argument(0)));
        Mocks.chained(members, "useRealTimers", call -> useRealTimers());
        Mocks.chained(members, "setSystemTime", call -> setSystemTime(call.argument(0)));
        Mocks.chained(members, "clearAllTimers", call -> {
            if (clock != null && !fakesOnlyDate) {
                clock.reset();
            }
        });
        advancing(members, "runAllTicks", (running, call) -> running.runJobs());
        advancing(members, "runAllTimers", (running, call) -> running.runAll());
        advancing(members, "runOnlyPendingTimers", (running, call) -> running.runToLast());
        advancing(
                members,
                "advanceTimersByTime",
                (running, call) -> running.tick(call.argument(0).toNumber()));
        advancing(members, "advanceTimersToNextTimer", (running, call) -> {
            for (int left = steps(call); left > 0; left = running.count() == 0 ? 0 : left - 1) {
                running.next();
                running.tick(0);
            }
        });
        awaiting(members, "runAllTimersAsync", (running, call) -> following(running.runAllAsync()));
        awaiting(members, "runOnlyPendingTimersAsync", (running, call) -> following(running.runToLastAsync()));
        awaiting(
                members,
                "advanceTimersByTimeAsync",
                (running, call) -> following(running.tickAsync(call.argument(0).toNumber())));
        awaiting(members, "advanceTimersToNextTimerAsync", (running, call) -> {
            JsPromise done = new JsPromise(realm);
            toNextTimer(running, steps(call), done);
            return done;
        });
        members.method("getTimerCount", 0, call -> {
            SinonClock running = running();
            return JsNumber.of(running == null ? 0 : running.count());
        });
        if (kit.isJest()) {
            members.method("now", 0, call -> presentDate());
        } else {
            members.method("isFakeTimers", 0, call -> JsBoolean.of(clock != null && !fakesOnlyDate));
            members.method(
                    "getMockedSystemTime", 0, call -> clock == null ? Null.VALUE : new JsDate(realm, clock.date()));
        }
    }

    /** Vitest ignores the argument. */
    private int steps(Call call) {
        return !kit.isJest() || call.argument(0).isUndefined()
                ? 1
                : call.argument(0).toInt32();
    }

    private void advancing(Members members, String name, BiConsumer<SinonClock, Call> body) {
        Value result = kit.isJest() ? Undefined.VALUE : members.target();
        members.method(name, 0, call -> {
            SinonClock running = running();
            if (running != null) {
                body.accept(running, call);
            }
            return result;
        });
    }

    /** The body is the inner of the two async functions that both tools wrap around the clock's. */
    private void awaiting(Members members, String name, BiFunction<SinonClock, Call, JsPromise> body) {
        members.method(name, 0, call -> {
            try {
                SinonClock running = running();
                return following(running == null ? JsPromise.of(realm, Undefined.VALUE) : body.apply(running, call));
            } catch (Thrown thrown) {
                return following(JsPromise.rejected(realm, thrown.value(realm)));
            }
        });
    }

    /** The promise of an async function that only awaits this one. */
    private JsPromise following(JsPromise promise) {
        JsPromise result = new JsPromise(realm);
        promise.whenSettled(TestKit.LABEL, result::resolve, result::reject);
        return result;
    }

    private void toNextTimer(SinonClock running, int steps, JsPromise done) {
        if (steps <= 0) {
            done.resolve(Undefined.VALUE);
            return;
        }
        Consumer<Value> again = unused -> toNextTimer(running, running.count() == 0 ? 0 : steps - 1, done);
        Consumer<Value> finishInstant = unused -> {
            if (kit.isJest()) {
                running.tickAsync(0).whenSettled(TestKit.LABEL, again, done::reject);
                return;
            }
            try {
                running.tick(0);
                again.accept(unused);
            } catch (Thrown thrown) {
                done.reject(thrown.value(realm));
            }
        };
        running.nextAsync().whenSettled(TestKit.LABEL, finishInstant, done::reject);
    }

    /** Without fake timers Jest only warns, and Vitest throws. */
    private @Nullable SinonClock running() {
        if (!kit.isJest() && (clock == null || fakesOnlyDate)) {
            throw new Thrown(
                    Intrinsic.ERROR,
                    "A function to advance timers was called but the timers APIs are not mocked. "
                            + "Call `vi.useFakeTimers()` in the test file first.");
        }
        return clock;
    }

    void advanceIfFake(Value milliseconds) {
        if (clock != null && !fakesOnlyDate) {
            clock.tick(milliseconds.toNumber());
        }
    }

    private Value presentDate() {
        return realm.toObject(realm.global.get("Date")).invoke("now");
    }

    private void useFakeTimers(Value argument) {
        JsObject options = argument instanceof JsObject given ? given : realm.newObject();
        List<String> faked = new ArrayList<>(SinonClock.FAKEABLE);
        if (!kit.isJest()) {
            kit.requireMajor(0, 3, "useFakeTimers");
            faked.removeAll(List.of("nextTick", "queueMicrotask"));
        }
        if (kit.isJest()) {
            kit.requireMajor(27, 0, "useFakeTimers");
            useRealTimers();
        }
        Value start = presentDate();
        int limit = kit.isJest() ? JEST_LOOP_LIMIT : VITEST_LOOP_LIMIT;
        if (argument != options && !argument.isUndefined() && !argument.equals(JsString.of("modern"))) {
            throw Stop.unsupported("useFakeTimers(" + argument.describe() + ")");
        }
        for (Key key : options.enumerableKeys()) {
            Value value = options.get(key);
            switch (key.toStr().equals("now") ? "now" : kit.flavour.helperName + " " + key.toStr()) {
                case "now" -> start = timeOf(value);
                case "jest doNotFake", "vi toNotFake" -> faked.removeAll(names(value));
                case "vi toFake" -> {
                    faked = new ArrayList<>(SinonClock.FAKEABLE);
                    faked.retainAll(names(value));
                }
                case "jest timerLimit", "vi loopLimit" -> limit = value.toInt32();
                default -> {
                    if (value.isTruthy()) {
                        throw Stop.unsupported("useFakeTimers({ " + key.toStr() + " })");
                    }
                }
            }
        }
        useRealTimers();
        clock = new SinonClock(kit, start, limit, faked);
    }

    private List<String> names(Value list) {
        return Iteration.toList(realm, list).stream().map(Value::toStr).toList();
    }

    private void useRealTimers() {
        if (clock != null) {
            clock.uninstall();
        }
        clock = null;
        fakesOnlyDate = false;
    }

    private Value timeOf(Value moment) {
        JsObject date = realm.intrinsic(Intrinsic.DATE).constructor();
        boolean isParsed = !kit.isJest() && moment instanceof JsString;
        return FakeClock.timeOf(isParsed ? date.construct(new Value[] {moment}, date) : moment);
    }

    private void setSystemTime(Value moment) {
        if (clock != null) {
            clock.setSystemTime(timeOf(moment));
        } else if (!kit.isJest()) {
            clock = new SinonClock(kit, timeOf(moment), VITEST_LOOP_LIMIT, List.of("Date"));
            fakesOnlyDate = true;
        }
    }
}
