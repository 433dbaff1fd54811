package predictorder.analyzer.node.stream;

import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Streams from before Node 0.10, which are plain emitters: https://nodejs.org/api/stream.html#readablewrapstream */
final class LegacyStreams {
    private LegacyStreams() {}

    /** {@code Stream.prototype.pipe}. */
    static void pipe(Io io, JsObject source, JsObject destination, Settings options) {
        Listening listeners = new Listening(io);
        listeners.on(source, "data", chunk -> {
            if (destination.get("writable").isTruthy() && destination.invoke("write", chunk) == JsBoolean.FALSE) {
                invokeIfPresent(source, "pause");
            }
        });
        listeners.on(destination, "drain", nothing -> {
            if (source.get("readable").isTruthy()) {
                invokeIfPresent(source, "resume");
            }
        });
        if (!StreamTraits.isStandard(destination) && options.get("end") != JsBoolean.FALSE) {
            passEndOn(listeners, source, destination);
        }
        Consumer<Call> failed = call -> {
            listeners.cancel();
            JsObject emitter = io.self(call);
            if (io.events.listenerCount(emitter, "error") == 0) {
                io.events.emit(emitter, "error", call.argument(0));
            }
        };
        for (JsObject each : List.of(source, destination)) {
            if (io.has(StreamChange.SELF_DESTROYING)) {
                listeners.first(each, "error", io.callbacks.of(failed));
            } else {
                listeners.onCall(each, "error", failed);
            }
        }
        listeners.on(source, "end", nothing -> listeners.cancel());
        listeners.on(source, "close", nothing -> listeners.cancel());
        listeners.on(destination, "close", nothing -> listeners.cancel());
        io.events.emit(destination, "pipe", source);
    }

    private static void passEndOn(Listening listeners, JsObject source, JsObject destination) {
        boolean[] over = {false};
        Consumer<Runnable> once = action -> {
            if (!over[0]) {
                over[0] = true;
                action.run();
            }
        };
        listeners.on(source, "end", nothing -> once.accept(() -> destination.invoke("end")));
        listeners.on(source, "close", nothing -> once.accept(() -> invokeIfPresent(destination, "destroy")));
    }

    /** The stream itself if it can be read from, else a Readable of its data. */
    static JsObject modernize(Io io, JsObject stream) {
        return stream.get("read").isCallable() ? stream : readableFor(io, stream, Settings.NONE);
    }

    /** {@code Readable.wrap}. */
    static JsObject readableFor(Io io, JsObject old, Settings given) {
        Settings traits = new Settings(old);
        boolean objectMode = traits.flag("readableObjectMode", traits.flag("objectMode", true));
        JsObject options = given.copyInto(io.realm.newObject().put("objectMode", JsBoolean.of(objectMode)));
        options.put("destroy", io.callbacks.of(call -> {
            StreamTraits.abandon(io, old, call.argument(0));
            call.callback(1).call(Undefined.VALUE, call.argument(0));
        }));
        return io.realm.toObject(Streams.of(io).readable.create(options).invoke("wrap", old));
    }

    /** {@code readable.wrap}. */
    static void wrap(StreamCore core, JsObject old) {
        Io io = core.io;
        JsObject self = core.self;
        io.gaps.guessBefore(StreamChange.CONSTRUCT_AND_FINAL, "readable.wrap");
        boolean[] paused = {false};
        io.events.on(old, "data", chunk -> {
            if (!self.invoke("push", chunk).isTruthy() && old.get("pause").isTruthy()) {
                paused[0] = true;
                old.invoke("pause");
            }
        });
        io.events.on(old, "end", nothing -> self.invoke("push", Null.VALUE));
        io.events.on(old, "error", error -> core.fail(error, false));
        io.events.on(old, "close", nothing -> self.invoke("destroy"));
        io.events.on(old, "destroy", nothing -> self.invoke("destroy"));
        self.setOrThrow("_read", io.callbacks.of(call -> {
            if (paused[0] && old.get("resume").isTruthy()) {
                paused[0] = false;
                old.invoke("resume");
            }
        }));
        // Node's loop over the methods to borrow starts at the second key.
        List<Key> keys = old.enumerableKeys();
        for (Key key : keys.subList(Math.min(1, keys.size()), keys.size())) {
            if (old.get(key) instanceof JsFunction method && self.get(key).isUndefined()) {
                self.setOrThrow(key, method.invoke("bind", old));
            }
        }
    }

    /** Emits what {@code destroy} would, for a stream that has no such method. The error may be missing. */
    static void announceDestruction(Io io, JsObject stream, Value error) {
        io.gaps.guessBefore(StreamChange.CONSTRUCT_AND_FINAL, "stream.destroy");
        Runnable close = () -> io.jobs.tick("io.label-close", () -> io.events.emit(stream, "close"));
        if (error.isTruthy()) {
            io.jobs.tick("io.label-error", () -> {
                io.events.emit(stream, "error", error);
                close.run();
            });
        } else {
            close.run();
        }
    }

    private static void invokeIfPresent(JsObject stream, String method) {
        if (stream.get(method).isCallable()) {
            stream.invoke(method);
        }
    }
}
