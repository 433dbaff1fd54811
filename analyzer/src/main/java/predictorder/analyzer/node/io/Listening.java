package predictorder.analyzer.node.io;

import java.util.function.Consumer;
import predictorder.analyzer.node.events.Subscriptions;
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

    /** The action gets an AbortError. For a signal that is already aborted it runs at once, or else in a tick. */
    public void onAbort(Value signal, boolean inTick, Consumer<Value> action) {
        if (!io.isAborted(signal)) {
            subscriptions.onAbort(io.realm.toObject(signal), action);
        } else if (inTick) {
            io.tick("io.label-abort", () -> action.accept(io.abortError(signal)));
        } else {
            action.accept(io.abortError(signal));
        }
    }

    public void cancel() {
        subscriptions.removeAll();
    }
}
