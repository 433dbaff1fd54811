package predictorder.analyzer.node.stream;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.WritableStream;

/** A duplex stream that stands in front of other streams. It holds the callbacks that wait for those. */
final class Facade {
    final JsObject self;
    final boolean reads;
    final boolean writes;
    private final Io io;
    private final Map<Wait, Value> callbacks = new LinkedHashMap<>();

    private boolean settled;

    /** The callback of a {@code _destroy} that waits for the streams behind. */
    private Value destruction = Undefined.VALUE;

    enum Wait {
        DRAIN,
        FINISH,
        READABLE
    }

    Facade(Io io, IoClass type, Value written, Value read) {
        this.io = io;
        JsObject options = io.realm
                .newObject()
                .put("writableObjectMode", new Settings(written).get("writableObjectMode"))
                .put("readableObjectMode", new Settings(read).get("readableObjectMode"))
                .put(
                        "writable",
                        JsBoolean.of(WebStages.input(written) instanceof WritableStream
                                || StreamTraits.isWritable(io, written)))
                .put(
                        "readable",
                        JsBoolean.of(
                                WebStages.output(read) instanceof ReadableStream || StreamTraits.isReadable(io, read)));
        this.writes = options.get("writable").isTruthy();
        this.reads = options.get("readable").isTruthy();
        this.self = type.create(options);
    }

    void hold(Wait wait, Value callback) {
        callbacks.put(wait, callback);
    }

    void release(Wait wait) {
        Value callback = callbacks.remove(wait);
        if (callback != null) {
            callback.call(Undefined.VALUE);
        }
    }

    /** Hands writes and the end on. The caller releases {@link Wait#FINISH}. */
    void writeTo(JsObject target) {
        self.put("_write", io.callbacks.of(call -> {
            if (target.invoke("write", call.argument(0), call.argument(1)).isTruthy()) {
                call.callback(2).call(Undefined.VALUE);
            } else {
                hold(Wait.DRAIN, call.callback(2));
            }
        }));
        self.put("_final", io.callbacks.unary(callback -> {
            target.invoke("end");
            hold(Wait.FINISH, callback);
        }));
        io.events.on(target, "drain", nothing -> release(Wait.DRAIN));
    }

    /** The action gets the error of each destruction, before that is complete. */
    void whenDestroyed(Consumer<Value> action) {
        self.put("_destroy", io.callbacks.of(call -> {
            boolean aborts = !settled && !call.argument(0).isTruthy();
            Value error = aborts ? Aborting.error(io.realm, Undefined.VALUE) : call.argument(0);
            callbacks.clear();
            action.accept(error);
            if (settled) {
                call.callback(1).call(Undefined.VALUE, error);
            } else {
                destruction = call.callback(1);
            }
        }));
    }

    boolean isSettled() {
        return settled;
    }

    /** Hears that a stream behind it is done, or has failed. */
    void settle(Value error) {
        Value callback = destruction;
        destruction = Undefined.VALUE;
        settled = true;
        if (callback.isCallable()) {
            callback.call(Undefined.VALUE, error);
        } else if (error.isTruthy()) {
            self.invoke("destroy", error);
        }
    }
}
