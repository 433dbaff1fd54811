package predictorder.analyzer.node.stream;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Waits until a stream is done, has failed or was closed early: {@code stream.finished}. */
public final class Completion {
    private final Io io;
    private final JsObject stream;
    private final boolean reads;
    private final boolean writes;
    private final Listening listeners;
    private final Listening abortListener;
    private final @Nullable AsyncContext context;
    private @Nullable Consumer<Value> callback;
    private boolean readDone;
    private boolean writeDone;

    /** Whether {@code close} is sure to come, in which case it is awaited too. */
    private boolean willClose;

    /** The callback gets undefined on success. The sides to wait for need not be all that the stream has. */
    Completion(Io io, JsObject stream, boolean reads, boolean writes, Consumer<Value> callback) {
        this(io, stream, reads, writes, true, callback);
    }

    private Completion(
            Io io, JsObject stream, boolean reads, boolean writes, boolean hearsErrors, Consumer<Value> callback) {
        this.io = io;
        this.stream = stream;
        this.reads = reads;
        this.writes = writes;
        this.callback = callback;
        this.listeners = new Listening(io);
        this.abortListener = new Listening(io);
        this.context = io.realm.run.context;
        io.gaps.guessBefore(StreamChange.FINISHED_AS_MODELLED, "stream.finished");
        boolean modern = io.has(StreamChange.SELF_DESTROYING) && !StreamTraits.isStandard(stream);
        willClose = modern
                && closesItself()
                && StreamTraits.hasReadSide(stream) == reads
                && StreamTraits.hasWriteSide(stream) == writes;
        readDone = modern && StreamTraits.isReadToEnd(io, stream);
        writeDone = modern && StreamTraits.isWrittenToEnd(io, stream);
        boolean closed = modern && isClosed();
        boolean over = closed || (modern && isAlreadyOver());
        boolean decided = over && io.has(StreamChange.LAZY_END);
        if (hearsErrors) {
            listeners.on(stream, "error", decided ? ignored -> {} : this::report);
        }
        if (decided) {
            Value outcome = outcome(closed);
            io.jobs.tick("io.label-completed", () -> report(outcome));
            return;
        }
        listen();
        if (over) {
            io.jobs.tick("io.label-completed", () -> report(outcome(closed)));
        }
    }

    private void listen() {
        if (writes && !StreamTraits.writeState(stream).isGiven()) {
            listeners.on(stream, "end", nothing -> noticeOldStreamEnding());
            listeners.on(stream, "close", nothing -> noticeOldStreamEnding());
        }
        listeners.on(stream, "end", nothing -> sideDone(true));
        listeners.on(stream, "finish", nothing -> sideDone(false));
        listeners.on(stream, "close", nothing -> report(outcome(true)));
        if (!willClose && stream.get("aborted") instanceof JsBoolean) {
            listeners.on(stream, "aborted", nothing -> report(outcome(true)));
        }
    }

    /** Waits for every side that the stream has. */
    public static Completion of(Io io, JsObject stream, Consumer<Value> callback) {
        return of(io, stream, Settings.NONE, callback);
    }

    static Completion of(Io io, Value given, Settings options, Consumer<Value> callback) {
        JsObject stream = requireStream(io, given);
        boolean reads = options.flag("readable", StreamTraits.hasReadSide(stream));
        boolean writes = options.flag("writable", StreamTraits.hasWriteSide(stream));
        Completion completion =
                new Completion(io, stream, reads, writes, options.get("error") != JsBoolean.FALSE, callback);
        if (options.has("signal")) {
            completion.abortListener.onAbort(options.get("signal"), true, error -> {
                if (completion.callback != null) {
                    completion.listeners.cancel();
                    completion.report(error);
                }
            });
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
        if (given instanceof JsObject stream && StreamTraits.isStream(stream)) {
            return stream;
        }
        if (WebStages.isWebStream(given)) {
            throw Stop.unsupported(io.realm.toObject(given).constructorName());
        }
        throw ArgumentChecks.wrongType(
                io.realm, "stream", "an instance of ReadableStream, WritableStream, or Stream", given);
    }

    /** Stops listening, so that later errors are the program's to handle. */
    public void cancel() {
        callback = null;
        listeners.cancel();
        abortListener.cancel();
    }

    private boolean closesItself() {
        Settings state = StreamTraits.state(stream);
        if (!state.isGiven()) {
            return stream.get("writeHead").isCallable();
        }
        return state.flag("autoDestroy", false)
                && state.flag("emitClose", false)
                && state.get("closed") == JsBoolean.FALSE;
    }

    private boolean isClosed() {
        return stream.get("closed") instanceof JsBoolean closed
                ? closed.isTruthy()
                : StreamTraits.state(stream).get("closed") == JsBoolean.TRUE;
    }

    private boolean isAlreadyOver() {
        Settings writeState = StreamTraits.writeState(stream);
        if (writeState.flag("errorEmitted", false)
                || StreamTraits.readState(stream).flag("errorEmitted", false)) {
            return !willClose;
        }
        boolean readable = StreamTraits.isReadable(io, stream);
        boolean writable = StreamTraits.isWritable(io, stream);
        boolean unreadable = !readable && stream.get("readable") instanceof JsBoolean;
        boolean unwritable = !writable && stream.get("writable") instanceof JsBoolean;
        boolean flushed = !writeState.flag("pendingcb", false) || !io.has(StreamChange.FINISHED_AWAITS_CALLBACKS);
        if (!reads && (!willClose || readable) && (writeDone || unwritable) && flushed) {
            return true;
        }
        return !writes && (!willClose || writable) && (readDone || unreadable);
    }

    /** A stream without a state emits no {@code finish}. */
    private void noticeOldStreamEnding() {
        if (!stream.get("writable").isTruthy()) {
            sideDone(false);
        }
    }

    private void sideDone(boolean reading) {
        readDone |= reading;
        writeDone |= !reading;
        willClose = willClose && !stream.get("destroyed").isTruthy();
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

    /** The stream's error, the one for closing too early, or undefined. */
    private Value outcome(boolean closed) {
        Value failure = StreamTraits.failure(stream);
        if (failure.isTruthy() || !closed) {
            return failure;
        }
        boolean unread = reads
                && !readDone
                && StreamTraits.hasReadSide(stream)
                && stream.get("pause").isCallable()
                && stream.get("resume").isCallable()
                && !StreamTraits.isReadToEnd(io, stream);
        boolean unwritten = writes && !writeDone && !StreamTraits.isWrittenToEnd(io, stream);
        return unread || unwritten ? IoError.PREMATURE_CLOSE.create(io) : Undefined.VALUE;
    }

    private void report(Value error) {
        Consumer<Value> waiting = callback;
        if (waiting == null) {
            return;
        }
        callback = null;
        abortListener.cancel();
        Run run = io.realm.run;
        AsyncContext outer = run.context;
        run.context = io.has(StreamChange.FINISHED_KEEPS_CONTEXT) ? context : outer;
        try {
            waiting.accept(error);
        } finally {
            run.context = outer;
        }
    }
}
