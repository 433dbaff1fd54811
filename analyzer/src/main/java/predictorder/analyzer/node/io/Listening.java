package predictorder.analyzer.node.io;

import java.util.function.Consumer;
import predictorder.analyzer.node.events.Subscriptions;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Value;

/** Listeners that take the first argument of their event, and are removed together. */
public final class Listening {
    private final Io io;
    private final Subscriptions subscriptions;

    public Listening(Io io) {
        this.io = io;
        this.subscriptions = new Subscriptions(io.realm);
    }

    public void on(JsObject emitter, String event, Consumer<Value> action) {
        subscriptions.listen(emitter, JsString.of(event), false, call -> action.accept(call.argument(0)));
    }

    public void once(JsObject emitter, String event, Consumer<Value> action) {
        subscriptions.listen(emitter, JsString.of(event), true, call -> action.accept(call.argument(0)));
    }

    /**
     * Calls the action with an AbortError on abort. If that has happened already, {@code inTick} delays it by a tick.
     */
    public void onAbort(Value signal, boolean inTick, Consumer<Value> action) {
        if (!Aborting.isAborted(io.realm, signal)) {
            subscriptions.onAbort(io.realm.toObject(signal), action);
        } else if (inTick) {
            io.jobs.tick("io.label-abort", () -> action.accept(Aborting.error(io.realm, signal)));
        } else {
            action.accept(Aborting.error(io.realm, signal));
        }
    }

    public void cancel() {
        subscriptions.removeAll();
    }

    /** Listens before all others, also on an emitter that is older than {@code prependListener}. */
    public void first(JsObject emitter, String event, Value listener) {
        subscriptions.prepend(emitter, JsString.of(event), listener);
    }

    /** For a listener that needs more than the first argument. */
    public void onCall(JsObject emitter, String event, Consumer<Call> action) {
        subscriptions.listen(emitter, JsString.of(event), false, action);
    }

    public void add(JsObject emitter, String event, Value listener) {
        subscriptions.add(emitter, JsString.of(event), listener, false);
    }
}
