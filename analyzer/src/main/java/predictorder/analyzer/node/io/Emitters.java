package predictorder.analyzer.node.io;

import java.util.function.Consumer;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Value;

/** Event emitters, as native code uses them. A native listener gets the first argument of its event. */
public final class Emitters {
    private final EventEmitter events;

    Emitters(EventEmitter events) {
        this.events = events;
    }

    public NativeClass emitterClass() {
        return events;
    }

    /** {@code EventEmitter.call(self, options)}. */
    public void becomeEmitter(JsObject self, Value options) {
        events.init(self, options);
    }

    public boolean emit(JsObject emitter, String event, Value... arguments) {
        return events.emit(emitter, event, arguments);
    }

    public void on(JsObject emitter, String event, Consumer<Value> action) {
        events.on(emitter, event, call -> action.accept(call.argument(0)));
    }

    public void once(JsObject emitter, String event, Consumer<Value> action) {
        events.once(emitter, event, call -> action.accept(call.argument(0)));
    }

    /** Adds the program's listener, if it gave one. */
    public void listenIfGiven(JsObject emitter, String event, boolean once, Value listener) {
        if (listener.isCallable()) {
            emitter.invoke(once ? "once" : "on", JsString.of(event), listener);
        }
    }

    /** Whether a listener of the event could tell what it is emitted with. */
    public boolean readsArguments(JsObject emitter, String event) {
        for (Value listener : events.listenersOf(emitter, event)) {
            if (ResultSink.of(listener).isObserved()) {
                return true;
            }
        }
        return false;
    }

    public int listenerCount(JsObject emitter, String event) {
        return events.listenerCount(emitter, event);
    }
}
