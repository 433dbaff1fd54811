package predictorder.analyzer.node.timers;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.Subscriptions;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/timers.html#timers-promises-api */
public final class TimerPromises extends CoreModule {
    private final NodeTimers timers;
    final Value timeout;
    final Value immediate;

    public TimerPromises(Realm realm, NodeTimers timers) {
        super(realm, "timers/promises");
        this.timers = timers;
        Members queueing = new Members(realm, this).queueing();
        this.timeout = queueing.isolated()
                .function("setTimeout", 2, call -> await(call.argument(0), call.argument(1), call.argument(2)));
        this.immediate = queueing.isolated()
                .function("setImmediate", 1, call -> await(null, call.argument(0), call.argument(1)));
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("setTimeout", timeout);
        exports.value("setImmediate", immediate);
        exports.queueing().method("setInterval", 2, call -> new IntervalGenerator(realm, timers, call));
        exports.lazy("scheduler", () -> new JsObject(new SchedulerClass().prototype()));
    }

    private final class SchedulerClass extends NativeClass {
        SchedulerClass() {
            super(TimerPromises.this.realm, "Scheduler", 0, null);
        }

        @Override
        protected Value construct(Call call) {
            throw NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor");
        }

        @Override
        protected void definePrototype(Members members) {
            ReceiverMembers<Value> waits = new ReceiverMembers<>(members.queueing(), this::receiver);
            waits.method("yield", 0, (self, call) -> await(null, Undefined.VALUE, Undefined.VALUE));
            waits.method("wait", 2, (self, call) -> await(call.argument(0), Undefined.VALUE, call.argument(1)));
        }

        private Value receiver(Call call) {
            if (call.self().isNullish()) {
                return realm.get(call.self(), new JsSymbol("kScheduler"));
            }
            if (!Operators.ordinaryHasInstance(constructor(), call.self())) {
                throw NodeErrors.thrown(
                        realm, Intrinsic.TYPE_ERROR, "ERR_INVALID_THIS", "Value of \"this\" must be of type Scheduler");
            }
            return call.self();
        }
    }

    /** A promise of the result after the delay, or after an immediate if the delay is null. */
    private Value await(@Nullable Value delay, Value result, Value options) {
        JsObject signal;
        try {
            requireDelay(realm, delay == null ? Undefined.VALUE : delay);
            signal = checkOptions(realm, options);
        } catch (Thrown thrown) {
            return JsPromise.rejected(realm, thrown.value(realm));
        }
        if (signal != null && Subscriptions.isAborted(signal)) {
            return JsPromise.rejected(realm, Subscriptions.abortError(realm, signal));
        }
        JsPromise promise = new JsPromise(realm);
        Value resolve = Capability.of(realm, promise).resolveFunction();
        Value[] arguments = {result};
        JsObject handle = delay == null
                ? timers.setImmediate(resolve, arguments)
                : timers.setTimer(resolve, delay, arguments, false);
        realm.run.attribute(delay == null ? Itinerary.Api.IMMEDIATE : Itinerary.Api.TIMER);
        applyRef(handle, options);
        if (signal == null) {
            return promise;
        }
        realm.run.touchHost();
        Subscriptions subscriptions = new Subscriptions(realm);
        subscriptions.onAbort(signal, error -> {
            if (promise.state() == JsPromise.State.PENDING) {
                timers.clear(delay == null, handle);
                promise.reject(error);
            }
        });
        Value cleanUp = realm.newFunction("", 0, call -> {
            subscriptions.removeAll();
            return Undefined.VALUE;
        });
        // Node wraps its finally in two more promises, so a signal costs the caller five microtasks.
        JsObject cleaned = realm.toObject(realm.toObject(promise.invoke("then")).invoke("finally", cleanUp));
        return cleaned.invoke("then");
    }

    static void requireDelay(Realm realm, Value delay) {
        boolean checked = realm.has(CoreChange.CHECKED_PROMISE_DELAY) && !(delay instanceof Unknown);
        if (checked && !delay.isUndefined()) {
            NodeErrors.requireNumber(realm, "delay", delay);
        }
    }

    /** Returns their signal, if they have one. */
    static @Nullable JsObject checkOptions(Realm realm, Value options) {
        NodeErrors.checkOptions(realm, options);
        JsObject signal = Subscriptions.signalIn(realm, options);
        Value ref = NodeErrors.option(options, "ref");
        if (!ref.isUndefined()) {
            NodeErrors.requireBoolean(realm, "options.ref", ref);
        }
        return signal;
    }

    static void applyRef(JsObject handle, Value options) {
        if (NodeErrors.option(options, "ref") == JsBoolean.FALSE) {
            handle.invoke("unref");
        }
    }
}
