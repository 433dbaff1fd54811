package predictorder.analyzer.node.events;

import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.DefaultListenerLimit;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.Listener;

/** The functions and settings on the {@code EventEmitter} class itself. */
final class EventStatics {
    private static final String EMITTER_OR_TARGET = "an instance of EventEmitter or EventTarget";

    private final Realm realm;
    private final EventEmitter emitters;

    EventStatics(Realm realm, EventEmitter emitters) {
        this.realm = realm;
        this.emitters = emitters;
    }

    void define(Members statics) {
        statics.value("EventEmitter", emitters.constructor());
        statics.value("errorMonitor", emitters.errorMonitor);
        statics.value("captureRejectionSymbol", realm.symbolFor("nodejs.rejection"));
        statics.value("usingDomains", JsBoolean.FALSE);
        statics.isolated()
                .method(
                        "once",
                        2,
                        call -> NextEvent.await(realm, call.argument(0), call.argument(1), call.argument(2)));
        statics.method("on", 2, call -> new EventIterator(realm, call.argument(0), call.argument(1), call.argument(2)));
        statics.method("listenerCount", 2, call -> realm.get(listenersOf(call), Names.LENGTH));
        statics.method("getEventListeners", 2, this::listenersOf);
        statics.method("getMaxListeners", 1, this::limitOf);
        statics.procedure("setMaxListeners", 0, this::setMaxListeners);
        statics.method("addAbortListener", 2, call -> addAbortListener(call.argument(0), call.argument(1)));
        statics.procedure("init", 1, call -> emitters.init(EventEmitter.receiver(call), call.argument(0)));
        statics.accessor(
                "defaultMaxListeners",
                call -> emitters.defaultMaxListeners,
                call -> setDefaultLimit(emitters.requireLimit("defaultMaxListeners", call.argument(0))));
        statics.accessor(
                "captureRejections",
                call -> emitters.prototype().get(emitters.capture),
                call -> emitters.prototype()
                        .setOrThrow(
                                emitters.capture,
                                JsBoolean.of(NodeErrors.requireBoolean(
                                        realm, "EventEmitter.captureRejections", call.argument(0)))));
        ApiCatalog.of("events").complete(realm, statics, "events.");
    }

    private Value listenersOf(Call call) {
        if (call.argument(0) instanceof EventTarget target) {
            return realm.newArray(target.listeners(call.argument(1).toStr()).stream()
                    .map(Listener::callback)
                    .toList());
        }
        return emitter(call).invoke("listeners", call.argument(1));
    }

    private JsObject emitter(Call call) {
        if (call.argument(0) instanceof JsObject target
                && target.get("listeners").isCallable()) {
            return target;
        }
        throw NodeErrors.invalidArgType(realm, "emitter", EMITTER_OR_TARGET, call.argument(0));
    }

    private Value limitOf(Call call) {
        return call.argument(0) instanceof EventTarget target
                ? TargetLimits.limitOf(realm, target)
                : emitters.listeners.limit(emitter(call));
    }

    /** An emitter follows the default as it changes, but an EventTarget keeps the one that it was created with. */
    private void setDefaultLimit(Value limit) {
        emitters.defaultMaxListeners = limit;
        DefaultListenerLimit.set(realm, limit);
    }

    private void setMaxListeners(Call call) {
        Value limit = call.argument(0).isUndefined() ? emitters.defaultMaxListeners : call.argument(0);
        emitters.requireLimit("setMaxListeners", limit);
        if (call.count() <= 1) {
            setDefaultLimit(limit);
        }
        for (Value target : call.argumentsFrom(1)) {
            if (target instanceof EventTarget eventTarget) {
                TargetLimits.set(eventTarget, limit);
            } else if (realm.get(target, "setMaxListeners").isCallable()) {
                realm.get(target, "setMaxListeners").call(target, limit);
            } else {
                throw NodeErrors.invalidArgType(realm, "eventTargets", EMITTER_OR_TARGET, target);
            }
        }
    }

    private Value addAbortListener(Value signal, Value listener) {
        if (!(signal instanceof JsObject object && object.has(JsString.of("aborted")))) {
            throw NodeErrors.invalidArgType(realm, "signal", "an instance of AbortSignal", signal);
        }
        NodeErrors.requireFunction(realm, "listener", listener);
        Subscriptions subscriptions = new Subscriptions(realm);
        if (realm.get(signal, "aborted").isTruthy()) {
            Job late = Job.of(realm.run, "events.label-abort", () -> listener.call(Undefined.VALUE));
            realm.host.enqueueMicrotask(late, "events.already-aborted");
        } else {
            subscriptions.add(signal, JsString.of("abort"), listener, true);
        }
        JsObject disposable = new JsObject(null);
        new Members(realm, disposable).method(JsSymbol.DISPOSE, 0, call -> {
            subscriptions.removeAll();
            return Undefined.VALUE;
        });
        return disposable;
    }
}
