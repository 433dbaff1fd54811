package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The writable half of a stream: https://nodejs.org/api/stream.html#writable-streams */
public final class WriteSide extends Side {
    final Finishing finishing;
    boolean ending;
    boolean ended;
    boolean finished;
    boolean needDrain;
    int corked;
    long length;

    /** Callbacks of writes and of {@code _final} that have not run yet. */
    int pendingCallbacks;

    private final boolean decodeStrings;
    private final Value onWrite;
    private final Deque<Write> waiting = new ArrayDeque<>();
    private @Nullable Write current;
    private @Nullable Batch batch;
    private boolean acknowledging;
    private boolean feeding;

    /** The callback is undefined if the program gave none. */
    private record Write(Value chunk, Value encoding, long size, Value callback) {}

    /** Writes that finished at once and share a callback, and so a tick. */
    private static final class Batch {
        private final Value callback;
        private int count = 1;

        Batch(Value callback) {
            this.callback = callback;
        }
    }

    WriteSide(StreamCore core, Settings options, boolean duplex) {
        super(core, options, "writable", duplex);
        this.decodeStrings = options.flag("decodeStrings", true);
        this.finishing = new Finishing(this);
        this.onWrite = io.callback(this::written);
    }

    public boolean isEnding() {
        return ending;
    }

    public boolean hasFinished() {
        return finished;
    }

    public long bufferedLength() {
        return length;
    }

    public boolean isWritable() {
        boolean stopped = (core.destroyed && core.follows(StreamRule.SELF_DESTROYING)) || core.hasFailed();
        return !disabled && !ending && !stopped;
    }

    boolean isIdle() {
        return current == null && waiting.isEmpty() && length == 0 && !feeding;
    }

    /** What a callback gets when all went well. */
    Value[] noError() {
        return core.follows(StreamRule.NULL_FOR_SUCCESS) ? new Value[] {Null.VALUE} : Value.NONE;
    }

    void afterConstruction() {
        if (current == null) {
            feed();
        }
        finishing.tryToFinish(false);
    }

    void beforeDestruction() {
        if (!waiting.isEmpty() || (needDrain && io.major < 12)) {
            io.distrustBefore(14, "writable.destroy");
        }
        if (core.follows(StreamRule.CONSTRUCT_AND_FINAL) && (!waiting.isEmpty() || finishing.hasCallbacks())) {
            io.tick("io.label-write-failed", this::failWaiting);
        }
    }

    /** Returns whether the program may write on, or the error if the stream takes no more. */
    Value write(Value given, Value givenEncoding, Value givenCallback) {
        Value callback = givenCallback.isCallable() ? givenCallback : Undefined.VALUE;
        boolean modern = core.follows(StreamRule.SELF_DESTROYING);
        if (given == Null.VALUE || !(objectMode || Io.isText(given) || io.isBinary(given))) {
            Thrown invalid = given == Null.VALUE ? new Thrown(IoError.NULL_VALUES.create(io)) : io.invalidChunk(given);
            if (modern) {
                throw invalid;
            }
            return refuse(invalid.value(io.realm), callback);
        }
        if (ending) {
            return refuse(IoError.WRITE_AFTER_END.create(io), callback);
        }
        if (core.destroyed && modern) {
            return refuse(IoError.DESTROYED.create(io, "write"), callback);
        }
        if (core.destroyed) {
            io.distrustBefore(14, "writable.destroy");
        }
        boolean keepsEncoding = givenEncoding.isTruthy() || (objectMode && core.follows(StreamRule.LEAN_WRITES));
        Value encoding = keepsEncoding ? givenEncoding : JsString.of(defaultEncoding);
        if (objectMode) {
            return JsBoolean.of(enqueue(new Write(given, encoding, 1, callback)));
        }
        boolean staysText = Io.isText(given) && !decodeStrings;
        Value chunk = staysText ? given : io.toBuffer(given, encoding.toStr());
        return JsBoolean.of(
                enqueue(new Write(chunk, staysText ? encoding : JsString.of("buffer"), io.sizeOf(chunk), callback)));
    }

    private Value refuse(Value error, Value callback) {
        boolean callbackFirst = core.follows(StreamRule.SELF_DESTROYING);
        if (!callbackFirst) {
            core.fail(error, false);
        }
        io.tick("io.label-write-failed", () -> Io.callIfGiven(callback, error));
        if (callbackFirst) {
            core.fail(error, true);
        }
        return error;
    }

    /** Older majors decide on backpressure before the write; current ones after it, when the chunk may be gone. */
    private boolean enqueue(Write write) {
        io.realm.run.budget.allocate(64);
        pendingCallbacks++;
        length += write.size;
        boolean decidesAfter = core.follows(StreamRule.LEAN_WRITES);
        boolean room = length < highWaterMark;
        needDrain |= !room && !decidesAfter;
        if (current != null || corked > 0 || core.hasFailed() || !core.constructed) {
            waiting.add(write);
        } else {
            start(write, false);
        }
        if (decidesAfter) {
            room = length < highWaterMark || length == 0;
            needDrain |= !room;
        }
        return room && !(core.follows(StreamRule.SELF_DESTROYING) && (core.destroyed || core.hasFailed()));
    }

    private void start(Write write, boolean several) {
        current = write;
        sync = true;
        if (core.destroyed) {
            written(IoError.DESTROYED.create(io, "write"));
        } else if (several) {
            self.invoke("_writev", write.chunk, onWrite);
        } else {
            self.invoke("_write", write.chunk, write.encoding, onWrite);
        }
        sync = false;
    }

    public boolean isCorked() {
        return corked > 0;
    }

    public void cork() {
        corked++;
    }

    public void uncork() {
        if (corked > 0) {
            corked--;
            if (current == null) {
                feed();
            }
        }
    }

    /** Hands the waiting writes to the stream: together if it has {@code _writev}, else until one takes time. */
    private void feed() {
        boolean stopped = core.destroyed && (current == null || core.follows(StreamRule.SELF_DESTROYING));
        if (corked > 0 || feeding || stopped || !core.constructed || waiting.isEmpty()) {
            return;
        }
        feeding = true;
        if (waiting.size() > 1 && self.get("_writev").isTruthy()) {
            feedTogether();
        } else {
            while (current == null && !waiting.isEmpty()) {
                start(waiting.remove(), false);
            }
        }
        feeding = false;
    }

    private void feedTogether() {
        JsArray chunks = io.realm.newArray();
        List<Value> callbacks = new ArrayList<>();
        for (Write write : waiting) {
            chunks.add(io.realm.newObject().put("chunk", write.chunk).put("encoding", write.encoding));
            if (write.callback.isCallable()) {
                callbacks.add(write.callback);
            }
        }
        pendingCallbacks -= waiting.size() - 1;
        waiting.clear();
        Value all = callbacks.isEmpty()
                ? Undefined.VALUE
                : io.callback(error -> callbacks.forEach(callback -> callback.call(Undefined.VALUE, error)));
        start(new Write(chunks, JsString.EMPTY, length, all), true);
    }

    private void written(Value error) {
        Write write = current;
        if (write == null) {
            core.fail(IoError.MULTIPLE_CALLBACK.create(io), false);
            return;
        }
        boolean atOnce = sync;
        current = null;
        length -= write.size;
        if (error.isTruthy()) {
            core.noteError(error);
            writeFailed(error, write.callback, atOnce);
            return;
        }
        boolean last = ending && waiting.isEmpty();
        feed();
        if (atOnce) {
            acknowledgeSoon(write.callback, last);
        } else {
            acknowledge(write.callback, 1, last);
        }
    }

    private void writeFailed(Value error, Value callback, boolean atOnce) {
        if (!core.follows(StreamRule.SELF_DESTROYING)) {
            writeFailedWithoutStopping(error, callback, atOnce);
        } else if (atOnce) {
            io.tick("io.label-write-failed", () -> writeFailed(error, callback, false));
        } else {
            pendingCallbacks--;
            Io.callIfGiven(callback, error);
            failWaiting();
            core.fail(error, false);
        }
    }

    private void writeFailedWithoutStopping(Value error, Value callback, boolean atOnce) {
        pendingCallbacks--;
        if (atOnce) {
            io.tick("io.label-write-failed", () -> Io.callIfGiven(callback, error));
            io.tick("io.label-finish", () -> finishing.tryToFinish(false));
        } else {
            Io.callIfGiven(callback, error);
        }
        core.errorEmitted = true;
        core.fail(error, false);
        if (!atOnce) {
            finishing.tryToFinish(false);
        }
    }

    /** A callback never runs inside the {@code write} that it belongs to. */
    private void acknowledgeSoon(Value callback, boolean last) {
        boolean silent = callback.isUndefined() && core.follows(StreamRule.LEAN_WRITES);
        // Node means to test for a destroyed stream here, but an operator slip makes it test for object mode.
        if (silent && (acknowledging || !((needDrain && length == 0) || objectMode))) {
            pendingCallbacks--;
            finishing.tryToFinish(true);
        } else if (batch != null && batch.callback == callback) {
            batch.count++;
        } else {
            Batch started = new Batch(callback);
            boolean shared = !silent && core.follows(StreamRule.BATCHED_WRITE_CALLBACKS);
            batch = shared ? started : batch;
            acknowledging = true;
            io.tick("io.label-written", () -> {
                batch = shared ? null : batch;
                acknowledge(callback, started.count, last || core.destroyed);
            });
        }
    }

    /** The oldest majors hold {@code drain} back only if the write was the last one when it finished. */
    private void acknowledge(Value callback, int count, boolean last) {
        acknowledging = false;
        boolean over = core.follows(StreamRule.BATCHED_WRITE_CALLBACKS) ? ending || core.destroyed : last;
        if (needDrain && length == 0 && !over) {
            needDrain = false;
            io.emit(self, "drain");
        }
        for (int i = 0; i < count; i++) {
            pendingCallbacks--;
            Io.callIfGiven(callback, noError());
        }
        if (core.destroyed && core.follows(StreamRule.SELF_DESTROYING)) {
            failWaiting();
        }
        finishing.tryToFinish(core.follows(StreamRule.LEAN_WRITES));
    }

    private void failWaiting() {
        if (current != null) {
            return;
        }
        while (!waiting.isEmpty()) {
            Write write = waiting.remove();
            length -= write.size;
            Io.callIfGiven(write.callback, failure("write"));
        }
        if (finishing.hasCallbacks()) {
            finishing.callBack(failure("end"));
        }
    }

    private Value failure(String method) {
        return core.errored.isTruthy() ? core.errored : IoError.DESTROYED.create(io, method);
    }

    @Override
    String fieldNames() {
        return "length ending ended finished needDrain corked writing bufferedRequestCount";
    }

    @Override
    Value field(String name) {
        return switch (name) {
            case "length" -> JsNumber.of(length);
            case "ending" -> JsBoolean.of(ending);
            case "ended" -> JsBoolean.of(ended);
            case "finished" -> JsBoolean.of(finished);
            case "needDrain" -> JsBoolean.of(needDrain);
            case "corked" -> JsNumber.of(corked);
            case "writing" -> JsBoolean.of(current != null);
            default -> JsNumber.of(waiting.size());
        };
    }
}
