package predictorder.analyzer.node.stream;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Joins the two sides of a Transform: a write is complete once its output has room on the readable side. */
final class Transformer {
    private final StreamCore core;
    private final Io io;
    private final JsObject self;
    private @Nullable Value heldCallback;

    /** Before {@link StreamChange#CONSTRUCT_AND_FINAL}, a chunk is transformed only when the readable side asks. */
    private @Nullable Runnable heldChunk;

    private boolean wanted;

    Transformer(StreamCore core, Value builtInFinal) {
        this.core = core;
        this.io = core.io;
        this.self = core.self;
        core.reader().sync = false;
        core.reader().needReadable = !io.has(StreamChange.TRANSFORM_STARTS_UNASKED);
        io.events.on(self, "prefinish", nothing -> {
            if (self.get("_final") != builtInFinal || !io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
                flush(Undefined.VALUE);
            }
        });
    }

    void write(Value chunk, Value encoding, Value callback) {
        ReadSide reader = core.reader();
        if (!io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            heldChunk = () -> transformOnDemand(chunk, encoding, callback);
            if (wanted || isHungry()) {
                read();
            }
            return;
        }
        long before = reader.buffer.length();
        transform(chunk, encoding, (error, output) -> {
            if (error.isTruthy()) {
                callback.call(Undefined.VALUE, error);
                return;
            }
            pushIfGiven(output);
            long after = reader.buffer.length();
            if (reader.ended && io.has(StreamChange.ENDED_TRANSFORM_TICKS)) {
                io.jobs.tick("io.label-written", () -> callback.call(Undefined.VALUE));
            } else if (core.writer().ended || before == after || after < reader.highWaterMark) {
                callback.call(Undefined.VALUE);
            } else {
                heldCallback = callback;
            }
        });
    }

    private void transformOnDemand(Value chunk, Value encoding, Value callback) {
        transform(chunk, encoding, (error, output) -> {
            wanted &= output.isNullish();
            pushIfGiven(output);
            callback.call(Undefined.VALUE, error);
            core.reader().reading = false;
            if (isHungry()) {
                read();
            }
        });
    }

    private void transform(Value chunk, Value encoding, BiConsumer<Value, Value> done) {
        self.invoke(
                "_transform",
                chunk,
                encoding,
                io.callbacks.of(call -> done.accept(call.argument(0), call.argument(1))));
    }

    private boolean isHungry() {
        ReadSide reader = core.reader();
        return reader.needReadable || reader.buffer.length() < reader.highWaterMark;
    }

    void read() {
        Value callback = heldCallback;
        Runnable chunk = heldChunk;
        heldCallback = null;
        heldChunk = null;
        wanted |= chunk == null;
        if (callback != null) {
            callback.call(Undefined.VALUE);
        } else if (chunk != null) {
            chunk.run();
        }
    }

    /** Ends the readable side. The callback is undefined when no {@code _final} waits for that. */
    void flush(Value callback) {
        if (!self.get("_flush").isCallable() || core.destroyed) {
            flushed(Undefined.VALUE, Undefined.VALUE, callback);
        } else {
            self.invoke("_flush", io.callbacks.of(call -> flushed(call.argument(0), call.argument(1), callback)));
        }
    }

    private void flushed(Value error, Value output, Value callback) {
        if (!error.isTruthy()) {
            pushIfGiven(output);
            self.invoke("push", Null.VALUE);
            Callbacks.callIfGiven(callback);
        } else if (callback.isCallable()) {
            callback.call(Undefined.VALUE, error);
        } else {
            core.fail(error, false);
        }
    }

    private void pushIfGiven(Value output) {
        if (!output.isNullish()) {
            self.invoke("push", output);
        }
    }
}
