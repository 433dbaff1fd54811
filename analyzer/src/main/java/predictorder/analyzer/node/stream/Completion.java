package predictorder.analyzer.node.stream;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Waits until a stream is done, has failed or was closed early: {@code stream.finished}. */
public final class Completion {
    private final Io io;
    private final JsObject stream;
    private final @Nullable StreamCore core;
    private final boolean reads;
    private final boolean writes;
    private final Listening listeners;
    private @Nullable Consumer<Value> callback;
    private boolean readDone;
    private boolean writeDone;

    /** Whether {@code close} is sure to come, in which case it is awaited too. */
    private boolean willClose;

    /** The callback gets undefined on success. The sides to wait for need not be all that the stream has. */
    Completion(Io io, JsObject stream, boolean reads, boolean writes, Consumer<Value> callback) {
        this.io = io;
        this.stream = stream;
        this.core = StreamCore.find(stream);
        this.reads = reads;
        this.writes = writes;
        this.callback = callback;
        this.listeners = new Listening(io);
        io.gaps.guessBefore(StreamChange.FINISHED_AS_MODELLED, "stream.finished");
        boolean modern = io.has(StreamChange.SELF_DESTROYING);
        willClose = modern && closesItself() && hasReadSide(stream) == reads && hasWriteSide(stream) == writes;
        readDone = modern && isReadToEnd();
        writeDone = modern && isWrittenToEnd();
        boolean closed = modern && stream.get("closed") == JsBoolean.TRUE;
        boolean over = closed || (modern && isAlreadyOver());
        if (over && io.has(StreamChange.LAZY_END)) {
            listeners.on(stream, "error", ignored -> {});
        } else {
            listen();
        }
        if (over) {
            io.jobs.tick("io.label-completed", closed ? this::closed : () -> report(failure()));
        }
    }

    private void listen() {
        listeners.on(stream, "end", nothing -> sideDone(true));
        listeners.on(stream, "finish", nothing -> sideDone(false));
        listeners.on(stream, "error", this::report);
        listeners.on(stream, "close", nothing -> closed());
        if (!willClose && stream.get("aborted") instanceof JsBoolean) {
            listeners.on(stream, "aborted", nothing -> closed());
        }
    }

    /** Waits for every side that the stream has. */
    public static Completion of(Io io, JsObject stream, Consumer<Value> callback) {
        return new Completion(io, stream, hasReadSide(stream), hasWriteSide(stream), callback);
    }

    static Completion of(Io io, Value given, Settings options, Consumer<Value> callback) {
        JsObject stream = requireStream(io, given);
        boolean reads = options.flag("readable", hasReadSide(stream));
        boolean writes = options.flag("writable", hasWriteSide(stream));
        Completion completion = new Completion(io, stream, reads, writes, callback);
        if (options.has("signal")) {
            completion.listeners.onAbort(options.get("signal"), true, completion::report);
        }
        return completion;
    }

    /** {@code stream.addAbortSignal}. */
    public static void destroyOnAbort(Io io, Value signal, JsObject stream) {
        Listening listener = new Listening(io);
        listener.onAbort(signal, false, error -> stream.invoke("destroy", error));
        if (!Aborting.isAborted(io.realm, signal)) {
            of(io, stream, outcome -> listener.cancel());
        }
    }

    static JsObject requireStream(Io io, Value given) {
        if (given instanceof JsObject stream && isStream(stream)) {
            return stream;
        }
        throw ArgumentChecks.wrongType(
                io.realm, "stream", "an instance of ReadableStream, WritableStream, or Stream", given);
    }

    static boolean isStream(Value value) {
        return value instanceof JsObject stream
                && stream.get("on").isCallable()
                && (stream.get("write").isCallable() || stream.get("pipe").isCallable());
    }

    /** Whether it is {@code process.stdout} or {@code process.stderr}, which a pipe never ends or destroys. */
    static boolean isStandardStream(JsObject stream) {
        return stream.get("_isStdio").isTruthy();
    }

    static boolean hasReadSide(JsObject stream) {
        StreamCore core = StreamCore.find(stream);
        if (core == null) {
            return stream.get("pipe").isCallable();
        }
        return core.reader != null && !(core.writer != null && core.reader.disabled);
    }

    static boolean hasWriteSide(JsObject stream) {
        StreamCore core = StreamCore.find(stream);
        if (core == null) {
            return stream.get("write").isCallable();
        }
        return core.writer != null && !(core.reader != null && core.writer.disabled);
    }

    /** Destroys a stream that its consumer has given up. One that was not done gets an AbortError. */
    static void abandon(Io io, JsObject stream, Value error) {
        if ((stream.get("destroyed").isTruthy() && io.has(StreamChange.DESTROYED_ONLY_ONCE))
                || isStandardStream(stream)) {
            return;
        }
        boolean open =
                stream.get("readable").isTruthy() || stream.get("writable").isTruthy();
        boolean aborts = !error.isTruthy() && open && io.has(StreamChange.SELF_DESTROYING);
        if (stream.get("destroy").isCallable()) {
            Value passedOn = io.has(StreamChange.DESTROY_PASSES_ERROR_ON) ? error : Undefined.VALUE;
            stream.invoke("destroy", aborts ? Aborting.error(io.realm, Undefined.VALUE) : passedOn);
        }
    }

    /** Stops listening, so that later errors are the program's to handle. */
    public void cancel() {
        callback = null;
        listeners.cancel();
    }

    private boolean closesItself() {
        if (core == null) {
            return stream.get("writeHead").isCallable();
        }
        return core.autoDestroy && core.emitClose && !core.closed;
    }

    private boolean isAlreadyOver() {
        if (core != null && core.errorEmitted) {
            return !willClose;
        }
        Value readable = stream.get("readable");
        Value writable = stream.get("writable");
        boolean flushed = core == null
                || core.writer == null
                || core.writer.pendingCallbacks == 0
                || !io.has(StreamChange.FINISHED_AWAITS_CALLBACKS);
        if (!reads && (!willClose || readable.isTruthy()) && (writeDone || writable == JsBoolean.FALSE) && flushed) {
            return true;
        }
        return !writes && (!willClose || writable.isTruthy()) && (readDone || readable == JsBoolean.FALSE);
    }

    private boolean isReadToEnd() {
        ReadSide reader = core == null || core.hasFailed() ? null : core.reader;
        return reader != null
                && reader.ended
                && (reader.buffer.length() == 0 || !io.has(StreamChange.DONE_MEANS_EMPTY));
    }

    private boolean isWrittenToEnd() {
        WriteSide writer = core == null || core.hasFailed() ? null : core.writer;
        return stream.get("writableFinished").isTruthy()
                || (writer != null && writer.ended && (writer.length == 0 || !io.has(StreamChange.DONE_MEANS_EMPTY)));
    }

    private void sideDone(boolean reading) {
        readDone |= reading;
        writeDone |= !reading;
        willClose &= !stream.get("destroyed").isTruthy();
        boolean awaitsOther = reading ? writes : reads;
        if (willClose
                && (awaitsOther
                        || !stream.get(reading ? "writable" : "readable").isTruthy())) {
            return;
        }
        if (!awaitsOther || (readDone && writeDone)) {
            report(Undefined.VALUE);
        }
    }

    private Value failure() {
        return core != null && core.hasFailed() ? core.errored : Undefined.VALUE;
    }

    private void closed() {
        boolean early =
                (reads && core != null && !readDone && !isReadToEnd()) || (writes && !writeDone && !isWrittenToEnd());
        report(failure().isTruthy() || !early ? failure() : IoError.PREMATURE_CLOSE.create(io));
    }

    private void report(Value error) {
        Consumer<Value> waiting = callback;
        callback = null;
        if (waiting != null) {
            waiting.accept(error);
        }
    }
}
