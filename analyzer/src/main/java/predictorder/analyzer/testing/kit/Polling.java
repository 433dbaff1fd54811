package predictorder.analyzer.testing.kit;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Vitest's ways to try something until it works. They wait on real timers, and advance fake ones by as much. */
final class Polling {
    private final TestKit kit;
    private final Realm realm;
    private final Value callback;
    private final Value interval;
    private final Value timeout;
    private final JsPromise result;

    private Value timeoutHandle = Undefined.VALUE;
    private Value intervalHandle = Undefined.VALUE;
    private @Nullable Value lastError;
    private boolean pending;
    private boolean ended;

    Polling(TestKit kit, Call call) {
        this.kit = kit;
        this.realm = kit.realm;
        this.callback = call.callback(0);
        Value options = call.argument(1);
        this.interval = option(options, "interval", 50);
        this.timeout = options instanceof JsNumber ? options : option(options, "timeout", 1000);
        this.result = new JsPromise(realm);
    }

    private static Value option(Value options, String name, int usual) {
        Value value = Arguments.known(options) instanceof JsObject object ? object.get(name) : Undefined.VALUE;
        return value.isUndefined() ? JsNumber.of(usual) : value;
    }

    /** {@code vi.waitFor} waits for a call that does not throw, and {@code vi.waitUntil} for a truthy result. */
    JsPromise waitFor(boolean untilTruthy) {
        Value timedOut = realm.newError(Intrinsic.ERROR, "Timed out in " + (untilTruthy ? "waitUntil!" : "waitFor!"));
        check(untilTruthy);
        if (!ended) {
            timeoutHandle =
                    kit.realTimers.setTimeout(() -> end(lastError == null ? timedOut : lastError, true), timeout);
            intervalHandle = kit.realTimers.setInterval(() -> check(untilTruthy), interval);
        }
        return result;
    }

    private void check(boolean untilTruthy) {
        kit.timers.advanceIfFake(interval);
        if (pending) {
            return;
        }
        Consumer<Value> succeeded = value -> {
            pending = false;
            if (!untilTruthy || value.isTruthy()) {
                end(value, false);
            }
        };
        Consumer<Value> failed = error -> {
            pending = false;
            lastError = error;
            if (untilTruthy) {
                end(error, true);
            }
        };
        try {
            Value value = callback.call(Undefined.VALUE);
            JsObject object = Arguments.asObject(value);
            if (object != null && object.get(Names.THEN).isCallable()) {
                pending = true;
                object.invoke("then", handler(succeeded), handler(failed));
            } else {
                succeeded.accept(value);
            }
        } catch (Thrown thrown) {
            failed.accept(thrown.value(realm));
        }
    }

    private Value handler(Consumer<Value> action) {
        return realm.newFunction("", 1, call -> {
            action.accept(call.argument(0));
            return Undefined.VALUE;
        });
    }

    private void end(Value outcome, boolean failed) {
        if (ended) {
            return;
        }
        ended = true;
        kit.realTimers.clear(timeoutHandle);
        kit.realTimers.clear(intervalHandle);
        if (failed) {
            result.reject(outcome);
        } else {
            result.resolve(outcome);
        }
    }

    /** {@code expect.poll}, which starts when it is first awaited. The assertion is a function of the polled value. */
    JsPromise poll(Value assertion) {
        if (!pending) {
            pending = true;
            afterOneMicrotask(() -> {
                JsPromise expiry = new JsPromise(realm);
                timeoutHandle = kit.realTimers.setTimeout(() -> expiry.resolve(Undefined.VALUE), timeout);
                attempt(assertion, expiry);
            });
        }
        return result;
    }

    private void attempt(Value assertion, JsPromise expiry) {
        Consumer<Value> retry = error -> {
            lastError = error;
            JsPromise pause = new JsPromise(realm);
            kit.realTimers.setTimeout(() -> pause.resolve(Undefined.VALUE), interval);
            Consumer<Value> again = unused -> {
                try {
                    kit.timers.advanceIfFake(interval);
                    attempt(assertion, expiry);
                } catch (Thrown thrown) {
                    end(thrown.value(realm), true);
                }
            };
            race(pause, expiry, again, again);
        };
        Consumer<Value> passed = unused -> afterOneMicrotask(() -> end(Undefined.VALUE, false));
        race(
                soon(callback, Undefined.VALUE),
                expiry,
                value -> race(soon(assertion, value), expiry, passed, retry),
                retry);
    }

    private JsObject soon(Value function, Value argument) {
        Value step = realm.newFunction("", 0, call -> function.call(Undefined.VALUE, argument));
        return realm.toObject(JsPromise.of(realm, Undefined.VALUE).invoke("then", step));
    }

    /** Vitest maps both promises, races them and awaits the winner: three microtasks. */
    private void race(JsObject work, JsPromise expiry, Consumer<Value> next, Consumer<Value> failed) {
        Value done = work.invoke("then", kit.function(1, call -> realm.newArray(call.argument(0))));
        Value expired = expiry.invoke("then", kit.function(0, call -> Undefined.VALUE));
        Value winner = realm.intrinsic(Intrinsic.PROMISE).constructor().invoke("race", realm.newArray(done, expired));
        Consumer<Value> proceed = outcome -> {
            if (outcome instanceof JsArray wrapped) {
                next.accept(wrapped.getIndex(0));
            } else {
                Value error = lastError != null
                        ? lastError
                        : realm.newError(Intrinsic.ERROR, "expect.poll() function didn't resolve in time.");
                kit.realTimers.clear(timeoutHandle);
                afterOneMicrotask(() -> end(error, true));
            }
        };
        JsPromise.of(realm, winner).whenSettled(TestKit.LABEL, proceed, failed);
    }

    private void afterOneMicrotask(Runnable action) {
        JsPromise.of(realm, Undefined.VALUE).whenSettled(TestKit.LABEL, unused -> action.run(), unused -> {});
    }
}
