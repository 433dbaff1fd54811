package predictorder.analyzer.node.events;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.Listener;

/** Listeners that Node's own code adds to emitters or event targets, and later removes together. */
public final class Subscriptions {
    private final Realm realm;
    private final List<Subscription> added = new ArrayList<>();

    private boolean isolated;

    private record Subscription(JsObject source, Value event, Value listener) {}

    public Subscriptions(Realm realm) {
        this.realm = realm;
    }

    /** Declares the actions that follow {@linkplain predictorder.analyzer.value.Members#isolated isolated}. */
    public Subscriptions isolate() {
        isolated = true;
        return this;
    }

    /** The {@code signal} among the options of a call, or null. */
    public static @Nullable JsObject signalIn(Realm realm, Value options) {
        Value signal = NodeErrors.option(options, "signal");
        if (signal.isUndefined()) {
            return null;
        }
        if (signal instanceof JsObject object && object.has(JsString.of("aborted"))) {
            return object;
        }
        throw NodeErrors.invalidArgType(realm, "options.signal", "an instance of AbortSignal", signal);
    }

    public static boolean isAborted(@Nullable JsObject signal) {
        return signal != null && signal.get("aborted").isTruthy();
    }

    public static JsError abortError(Realm realm, JsObject signal) {
        return NodeErrors.abortError(realm, signal.get("reason"));
    }

    /** Hands the AbortError to the action when the signal aborts. */
    public void onAbort(JsObject signal, Consumer<Value> action) {
        listen(signal, JsString.of("abort"), true, call -> action.accept(abortError(realm, signal)));
    }

    public void listen(Value source, Value event, boolean once, Consumer<Call> action) {
        NativeFunction listener = realm.newFunction("", 0, call -> {
            action.accept(call);
            return Undefined.VALUE;
        });
        add(source, event, isolated ? listener.declareIsolated() : listener, once);
    }

    public void add(Value source, Value event, Value listener, boolean once) {
        if (!(source instanceof JsObject target)
                || !(isEmitter(target) || target.get("addEventListener").isCallable())) {
            throw NodeErrors.invalidArgType(realm, "emitter", "an instance of EventEmitter", source);
        }
        if (isEmitter(target)) {
            target.invoke(once ? "once" : "on", event, listener);
        } else if (once && target instanceof EventTarget eventTarget && event instanceof JsString) {
            eventTarget.addListener(event.toStr(), listener, Listener.ONCE | Listener.INTERNAL);
        } else {
            target.invoke("addEventListener", event, listener, realm.newObject().put("once", JsBoolean.of(once)));
        }
        added.add(new Subscription(target, event, listener));
    }

    public void prepend(JsObject emitter, JsString event, Value listener) {
        if (emitter.get("prependListener").isCallable()) {
            emitter.invoke("prependListener", event, listener);
        } else if (Listeners.has(emitter, event)) {
            EventEmitter.of(realm).listeners.add(emitter, event, listener, true);
        } else {
            emitter.invoke("on", event, listener);
        }
        added.add(new Subscription(emitter, event, listener));
    }

    public void removeAll() {
        while (!added.isEmpty()) {
            Subscription last = added.remove(added.size() - 1);
            String method = isEmitter(last.source()) ? "removeListener" : "removeEventListener";
            last.source().invoke(method, last.event(), last.listener());
        }
    }

    static boolean isEmitter(Value source) {
        return source instanceof JsObject object && object.get("on").isCallable();
    }
}
