package predictorder.analyzer.node.events;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.ListenerCall;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.inspect.Inspect;

/** {@code emitter.emit}: it calls the listeners at once and in order, and touches no queue. */
final class Emission {
    private static final JsString ERROR = JsString.of("error");
    private static final int MOST_EMITTERS_WATCHED = 1_000;

    private final Realm realm;
    private final EventEmitter emitters;
    private final NativeFunction function;

    /** Where the program first emitted each event that nobody was listening to. */
    @NotCompared(REPORTS)
    private final transient IdentityHashMap<JsObject, Map<Key, Site>> unheard = new IdentityHashMap<>();

    Emission(Realm realm, EventEmitter emitters) {
        this.realm = realm;
        this.emitters = emitters;
        this.function = new NativeFunction(realm, "emit", 1, this::emitByProgram).declareIsolated();
    }

    NativeFunction function() {
        return function;
    }

    private Value emitByProgram(Call call) {
        return JsBoolean.of(emit(EventEmitter.receiver(call), call.argument(0), call.argumentsFrom(1), true));
    }

    boolean emit(JsObject target, Value event, Value[] arguments, boolean byProgram) {
        if (ERROR.equals(event)) {
            if (Listeners.has(target, emitters.errorMonitor)) {
                emitters.emit(target, emitters.errorMonitor, arguments);
            }
            if (!Listeners.has(target, event)) {
                realm.run.log.note("events.error-unheard");
                throw unhandled(arguments.length > 0 ? arguments[0] : Undefined.VALUE);
            }
        }
        List<Value> listeners = emitters.listeners.raw(target, event);
        if (byProgram) {
            record(target, event.toKeyOf(realm.prototype(Intrinsic.OBJECT)), listeners.size());
        }
        Site site = realm.run.site;
        for (Value listener : listeners) {
            Value result = byProgram && realm.run.log.isRecording()
                    ? callLogged(listener, target, event, arguments)
                    : listener.call(target, arguments.clone());
            realm.run.site = site;
            if (result instanceof JsObject promise
                    && target.get(emitters.capture).isTruthy()) {
                captureRejection(target, promise, event, arguments);
            }
        }
        return !listeners.isEmpty();
    }

    private Value callLogged(Value listener, JsObject target, Value event, Value[] arguments) {
        ListenerCall outer = realm.run.log.enterListener(event.describe(), null, realm.run.here());
        try {
            return listener.call(target, arguments.clone());
        } finally {
            realm.run.log.leaveListener(outer);
        }
    }

    private void record(JsObject target, Key event, int listeners) {
        Run run = realm.run;
        if (run.log.isRecording()) {
            String rule = listeners == 0 ? "events.emit-none" : listeners == 1 ? "events.emit-one" : "events.emit-many";
            run.log.note(rule, Marks.excerpt(event.describe()), listeners);
        }
        if (listeners == 0 && run.site != null && unheard.size() < MOST_EMITTERS_WATCHED) {
            unheard.computeIfAbsent(target, ignored -> new HashMap<>()).putIfAbsent(event, run.site);
        }
    }

    /** Records whether the event can come from outside, and whether it was emitted before this listener existed. */
    void noteListener(JsObject target, Value event) {
        Phrase cause = target instanceof OutsideSource source ? source.outsideCauseOf(event.describe()) : null;
        if (cause != null) {
            realm.run.openTo(cause);
        }
        Map<Key, Site> missed = unheard.get(target);
        Site emitted = missed == null ? null : missed.remove(event.toKeyOf(realm.prototype(Intrinsic.OBJECT)));
        if (emitted != null) {
            realm.run.log.fact("emit-unheard", event.describe(), emitted);
            realm.run.log.fact("listener-too-late", event.describe());
        }
    }

    private Thrown unhandled(Value error) {
        if (error instanceof Unknown || inheritsFromError(error)) {
            return new Thrown(error);
        }
        String message = "Unhandled error. (" + describe(error) + ")";
        return new Thrown(NodeErrors.create(realm, Intrinsic.ERROR, "ERR_UNHANDLED_ERROR", message)
                .put("context", error));
    }

    private String describe(Value error) {
        try {
            return Inspect.value(realm, error);
        } catch (Thrown uninspectable) {
            return error.toText();
        }
    }

    private boolean inheritsFromError(Value value) {
        for (JsObject link = value instanceof JsObject object ? object : null;
                link != null;
                link = link.getPrototype()) {
            if (link == realm.prototype(Intrinsic.ERROR)) {
                return true;
            }
        }
        return false;
    }

    private void captureRejection(JsObject target, JsObject promise, Value event, Value[] arguments) {
        try {
            watchRejection(target, promise, event, arguments);
        } catch (Thrown thrown) {
            emitters.emit(target, ERROR, thrown.value(realm));
        }
    }

    private void watchRejection(JsObject target, JsObject promise, Value event, Value[] arguments) {
        Value then = promise.get(Names.THEN);
        if (then.isCallable()) {
            then.call(promise, Undefined.VALUE, realm.newFunction("", 1, call -> {
                Value reason = call.argument(0);
                NodeServices.of(realm)
                        .nextTick(Job.of(
                                realm.run, "events.label-captured", () -> reject(target, reason, event, arguments)));
                return Undefined.VALUE;
            }));
        }
    }

    private void reject(JsObject target, Value reason, Value event, Value[] arguments) {
        Value handler = target.get(realm.symbolFor("nodejs.rejection"));
        if (handler.isCallable()) {
            List<Value> all = new ArrayList<>(List.of(reason, event));
            Collections.addAll(all, arguments);
            handler.call(target, all.toArray(Value.NONE));
            return;
        }
        // An async error listener that fails must not be captured in turn, or it would loop.
        target.setOrThrow(emitters.capture, JsBoolean.FALSE);
        try {
            emitters.emit(target, ERROR, reason);
        } finally {
            target.setOrThrow(emitters.capture, JsBoolean.TRUE);
        }
    }
}
