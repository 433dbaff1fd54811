package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.run.budget.Stop;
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
    boolean decodeStrings;
    boolean feeding;

    /** Callbacks of writes and of {@code _final} that have not run yet. */
    int pendingCallbacks;

    private final Value onWrite;
    private final Deque<Write> waiting = new ArrayDeque<>();
    private @Nullable Write current;
    private @Nullable Batch batch;
    private boolean acknowledging;

    /** Whether a chunk of unknown size was written since the buffer was last empty. */
    private boolean lengthIsUnknown;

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
        super(core, Streams.of(core.io).writableState.prototype(), options, "writable", duplex);
        this.decodeStrings = options.get("decodeStrings") != JsBoolean.FALSE;
        this.finishing = new Finishing(this);
        this.onWrite = io.callbacks.unary(this::written);
    }

    public boolean isEnding() {
        return ending;
    }

    public boolean hasFinished() {
        return finished;
    }

    @Override
    public long bufferedLength() {
        return length;
    }

    public boolean isWritable() {
        boolean stopped = (core.destroyed && io.has(StreamChange.SELF_DESTROYING)) || core.hasFailed();
        return !isDisabled() && !ending && !ended && !stopped;
    }

    boolean isIdle() {
        return current == null && waiting.isEmpty() && length == 0 && !feeding;
    }

    /** What a callback gets when all went well. */
    Value[] noError() {
        return io.has(StreamChange.NULL_FOR_SUCCESS) ? new Value[] {Null.VALUE} : Value.NONE;
    }

    void afterConstruction() {
        if (current == null) {
            feed();
        }
        finishing.tryToFinish(false);
    }

    void beforeDestruction() {
        if (!waiting.isEmpty() || (needDrain && !io.has(StreamChange.NO_DRAIN_AFTER_END))) {
            io.gaps.guessBefore(StreamChange.WRITABLE_DESTROY_AS_MODELLED, "writable.destroy");
        }
        if (io.has(StreamChange.CONSTRUCT_AND_FINAL) && (!waiting.isEmpty() || finishing.hasCallbacks())) {
            io.jobs.tick("io.label-write-failed", this::failWaiting);
        }
    }

    /** Returns whether the program may write on, or the error if the stream takes no more. */
    Value write(Value given, Value givenEncoding, Value givenCallback) {
        Value callback = givenCallback.isCallable() ? givenCallback : Undefined.VALUE;
        boolean modern = io.has(StreamChange.SELF_DESTROYING);
        if (!objectMode && given != Null.VALUE && givenEncoding.isTruthy() && io.has(StreamChange.CHECKED_ARGUMENTS)) {
            checkEncoding(given, givenEncoding);
        }
        if (given == Null.VALUE || !(objectMode || Chunks.isTextOrBinary(given))) {
            Thrown invalid =
                    given == Null.VALUE ? new Thrown(IoError.NULL_VALUES.create(io)) : io.chunks.invalid(given);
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
            io.gaps.guessBefore(StreamChange.WRITABLE_DESTROY_AS_MODELLED, "writable.destroy");
        }
        boolean keepsEncoding =
                givenEncoding.isTruthy() || (objectMode && io.has(StreamChange.OBJECTS_WITHOUT_ENCODING));
        Value encoding = keepsEncoding ? givenEncoding : JsString.of(defaultEncoding);
        if (objectMode) {
            return JsBoolean.of(enqueue(new Write(given, encoding, 1, callback)));
        }
        boolean staysText = Chunks.isText(given) && !decodeStrings;
        Value chunk = staysText ? given : io.chunks.toBuffer(given, encoding.toStr());
        return JsBoolean.of(
                enqueue(new Write(chunk, staysText ? encoding : JsString.of("buffer"), sizeOf(chunk), callback)));
    }

    private void checkEncoding(Value chunk, Value encoding) {
        boolean needsRealOne = Chunks.isText(chunk) && (decodeStrings || io.has(StreamChange.TEXT_IS_NO_BUFFER));
        if (needsRealOne || !ArgumentChecks.isWord(encoding, "buffer")) {
            requireEncoding(encoding);
        }
    }

    private Value refuse(Value error, Value callback) {
        boolean callbackFirst = io.has(StreamChange.SELF_DESTROYING);
        if (!callbackFirst) {
            core.fail(error, false);
        }
        io.jobs.tick("io.label-write-failed", () -> Callbacks.callIfGiven(callback, error));
        if (callbackFirst) {
            core.fail(error, true);
        }
        return error;
    }

    /** Starts the write or buffers it, and returns whether there is room for more. */
    private boolean enqueue(Write write) {
        io.realm.run.budget.allocateObject(64);
        pendingCallbacks++;
        length += write.size;
        lengthIsUnknown = hasUnknownSize(write.chunk) || (lengthIsUnknown && length > write.size);
        boolean decidesAfter = io.has(StreamChange.BACKPRESSURE_AFTER_WRITE);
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
        return room && !(io.has(StreamChange.SELF_DESTROYING) && (core.destroyed || core.hasFailed()));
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
        boolean stopped = core.destroyed && (current == null || io.has(StreamChange.SELF_DESTROYING));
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
        JsArray chunks = listWaiting();
        boolean allBuffers = true;
        List<Value> callbacks = new ArrayList<>();
        for (Write write : waiting) {
            allBuffers &= ArgumentChecks.isWord(write.encoding, "buffer");
            if (write.callback.isCallable()) {
                callbacks.add(write.callback);
            }
        }
        chunks.put("allBuffers", JsBoolean.of(allBuffers));
        pendingCallbacks -= waiting.size() - 1;
        waiting.clear();
        Value all = callbacks.isEmpty()
                ? Undefined.VALUE
                : io.callbacks.unary(error -> callbacks.forEach(callback -> callback.call(Undefined.VALUE, error)));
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
        if (!io.has(StreamChange.SELF_DESTROYING)) {
            writeFailedWithoutStopping(error, callback, atOnce);
        } else if (atOnce) {
            io.jobs.tick("io.label-write-failed", () -> writeFailed(error, callback, false));
        } else {
            pendingCallbacks--;
            Callbacks.callIfGiven(callback, error);
            failWaiting();
            core.fail(error, false);
        }
    }

    private void writeFailedWithoutStopping(Value error, Value callback, boolean atOnce) {
        pendingCallbacks--;
        if (atOnce) {
            io.jobs.tick("io.label-write-failed", () -> Callbacks.callIfGiven(callback, error));
            io.jobs.tick("io.label-finish", () -> finishing.tryToFinish(false));
        } else {
            Callbacks.callIfGiven(callback, error);
        }
        core.errorEmitted = true;
        core.fail(error, false);
        if (!atOnce) {
            finishing.tryToFinish(false);
        }
    }

    /** A callback never runs inside the {@code write} that it belongs to. */
    private void acknowledgeSoon(Value callback, boolean last) {
        boolean silent = callback.isUndefined() && io.has(StreamChange.LEAN_WRITES);
        // Node means to test for a destroyed stream here, but an operator slip makes it test for object mode.
        if (silent && (acknowledging || !((needDrain && length == 0) || objectMode))) {
            pendingCallbacks--;
            finishing.tryToFinish(true);
        } else if (batch != null && batch.callback == callback) {
            batch.count++;
        } else {
            Batch started = new Batch(callback);
            boolean shared = !silent && io.has(StreamChange.BATCHED_WRITE_CALLBACKS);
            batch = shared ? started : batch;
            acknowledging = true;
            io.jobs.tick("io.label-written", () -> {
                batch = shared ? null : batch;
                acknowledge(callback, started.count, last || core.destroyed);
            });
        }
    }

    /** Emits {@code drain} and calls back. A write is the last if none waited behind it in an ended stream. */
    private void acknowledge(Value callback, int count, boolean last) {
        acknowledging = false;
        boolean over = io.has(StreamChange.NO_DRAIN_AFTER_END) ? ending || core.destroyed : last;
        if (needDrain && length == 0 && !over) {
            needDrain = false;
            io.events.emit(self, "drain");
        }
        for (int i = 0; i < count; i++) {
            pendingCallbacks--;
            Callbacks.callIfGiven(callback, noError());
        }
        if (core.destroyed && io.has(StreamChange.SELF_DESTROYING)) {
            failWaiting();
        }
        finishing.tryToFinish(io.has(StreamChange.LEAN_WRITES));
    }

    private void failWaiting() {
        if (current != null) {
            return;
        }
        while (!waiting.isEmpty()) {
            Write write = waiting.remove();
            length -= write.size;
            Callbacks.callIfGiven(write.callback, failure("write"));
        }
        if (finishing.hasCallbacks()) {
            finishing.callBack(failure("end"));
        }
    }

    private Value failure(String method) {
        return core.errored.isTruthy() ? core.errored : IoError.DESTROYED.create(io, method);
    }

    void setOver(boolean over) {
        ending = over;
        ended = over;
        finished = over;
    }

    boolean isWriting() {
        return current != null;
    }

    Value reportedLength() {
        return lengthIsUnknown && length > 0 ? unknownLength() : JsNumber.of(length);
    }

    /** Node's list still has the writes that it is handing over, in a form that has no model. */
    JsArray reportedWrites() {
        if (feeding) {
            throw Stop.unsupported("writable.writableBuffer");
        }
        return listWaiting();
    }

    private JsArray listWaiting() {
        io.realm.run.budget.charge(waiting.size());
        Value nothing = io.realm.newFunction("nop", 0, call -> Undefined.VALUE);
        JsArray writes = io.realm.newArray();
        for (Write write : waiting) {
            writes.add(io.realm
                    .newObject()
                    .put("chunk", write.chunk)
                    .put("encoding", write.encoding)
                    .put("callback", write.callback.isCallable() ? write.callback : nothing));
        }
        return writes;
    }
}
