package predictorder.analyzer.node.stream;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** What the two sides of a stream share: construction, errors and destruction. */
public final class StreamCore {
    static final JsString READ_STATE = JsString.of("_readableState");
    static final JsString WRITE_STATE = JsString.of("_writableState");

    public final JsObject self;
    final Io io;

    @Nullable
    ReadSide reader;

    @Nullable
    WriteSide writer;

    @Nullable
    Transformer transformer;

    boolean constructed = true;
    boolean destroyed;
    boolean closed;
    boolean closeEmitted;
    boolean errorEmitted;
    boolean emitClose;
    boolean autoDestroy;
    Value errored = Null.VALUE;
    private @Nullable Consumer<Value> postponedDestruction;

    private StreamCore(Io io, JsObject self, Settings options) {
        this.io = io;
        this.self = self;
        this.emitClose = options.get("emitClose") != JsBoolean.FALSE;
        this.autoDestroy = io.has(StreamChange.SELF_DESTROYING)
                ? options.get("autoDestroy") != JsBoolean.FALSE
                : options.flag("autoDestroy", false);
    }

    /** Gives an object the sides of a stream, as the constructors of Readable, Writable and Duplex do. */
    static StreamCore create(Io io, JsObject self, Settings options, boolean readable, boolean writable) {
        io.realm.run.budget.allocateObject(512);
        if (!StreamChange.isCompleteFor(io.realm.run.runtime)) {
            io.gaps.guessAbout("stream");
        }
        StreamCore earlier = self.hasOwn(READ_STATE) || self.hasOwn(WRITE_STATE) ? find(self) : null;
        StreamCore core = earlier != null ? earlier : new StreamCore(io, self, options);
        if (io.has(StreamChange.RESERVED_EVENTS) && self.get("_events").isNullish()) {
            self.setOrThrow("_events", reservedEvents(io, readable, writable));
        }
        if (readable) {
            core.reader = new ReadSide(core, options, writable);
            self.put(READ_STATE, core.reader, Property.ALL);
            core.adopt(options, "read");
        }
        if (writable) {
            core.writer = new WriteSide(core, options, readable);
            self.put(WRITE_STATE, core.writer, Property.ALL);
            core.adopt(options, "write", "writev", "final");
        }
        if (readable && writable) {
            self.put("allowHalfOpen", JsBoolean.of(options.get("allowHalfOpen") != JsBoolean.FALSE));
        }
        core.adopt(options, "destroy", "construct");
        io.events.becomeEmitter(self, options.value());
        if (options.has("signal") && io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            ArgumentChecks.requireSignal(io.realm, "signal", options.get("signal"));
            Completion.destroyOnAbort(io, options.get("signal"), self);
        }
        if (self.get("_construct").isCallable() && io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            core.constructed = false;
            io.jobs.tick("io.label-construct", core::construct);
        }
        return core;
    }

    private static JsObject reservedEvents(Io io, boolean readable, boolean writable) {
        JsObject events = io.realm.newObject().put("close", Undefined.VALUE).put("error", Undefined.VALUE);
        if (writable) {
            events.put("prefinish", Undefined.VALUE)
                    .put("finish", Undefined.VALUE)
                    .put("drain", Undefined.VALUE);
        }
        if (readable) {
            events.put("data", Undefined.VALUE).put("end", Undefined.VALUE).put("readable", Undefined.VALUE);
        }
        return events;
    }

    public static @Nullable StreamCore find(Value stream) {
        if (stream instanceof JsObject object && !StreamTraits.isStandard(object)) {
            if (object.get(READ_STATE) instanceof ReadSide reader) {
                return reader.core;
            }
            if (object.get(WRITE_STATE) instanceof WriteSide writer) {
                return writer.core;
            }
        }
        return null;
    }

    public static StreamCore of(Value stream) {
        StreamCore core = find(stream);
        if (core == null) {
            throw Stop.unsupported(Phrase.of("io.not-a-stream"));
        }
        return core;
    }

    /** A getter of a stream class. On an object that is no stream, such as a prototype, it gives false. */
    static Native getter(Function<StreamCore, Value> read) {
        return call -> {
            StreamCore core = find(call.self());
            return core == null ? JsBoolean.FALSE : read.apply(core);
        };
    }

    /** A setter of a stream class. On an object that is no stream yet, it does nothing. */
    static Consumer<Call> setter(BiConsumer<StreamCore, Value> write) {
        return call -> {
            StreamCore core = find(call.self());
            if (core != null) {
                write.accept(core, call.argument(0));
            }
        };
    }

    boolean isDuplex() {
        return reader != null && writer != null;
    }

    public ReadSide reader() {
        if (reader == null) {
            throw Stop.unsupported(Phrase.of("io.not-a-stream"));
        }
        return reader;
    }

    public WriteSide writer() {
        if (writer == null) {
            throw Stop.unsupported(Phrase.of("io.not-a-stream"));
        }
        return writer;
    }

    public boolean isDestroyed() {
        return destroyed;
    }

    /** Takes over the functions among the options as the methods {@code _read}, {@code _write} and so on. */
    void adopt(Settings options, String... names) {
        for (String name : names) {
            if (options.get(name).isCallable()) {
                self.setOrThrow("_" + name, options.get(name));
            }
        }
    }

    /** Whether an error blocks further work. A stream that is not self-destroying carries on after one. */
    boolean hasFailed() {
        return errored.isTruthy() && io.has(StreamChange.SELF_DESTROYING);
    }

    void noteError(Value error) {
        if (error.isTruthy() && !errored.isTruthy()) {
            errored = error;
        }
    }

    private void construct() {
        Consumer<Value> done = error -> io.jobs.tick("io.label-constructed", () -> finishConstruction(error));
        io.attempt(() -> self.invoke("_construct", io.callbacks.unary(done)), done);
    }

    private void finishConstruction(Value error) {
        if (constructed) {
            fail(error.isNullish() ? IoError.MULTIPLE_CALLBACK.create(io) : error, false);
            return;
        }
        constructed = true;
        if (postponedDestruction != null) {
            postponedDestruction.accept(error);
        } else if (error.isTruthy()) {
            fail(error, true);
        } else {
            if (reader != null) {
                reader.afterConstruction();
            }
            if (writer != null) {
                writer.afterConstruction();
            }
        }
    }

    /** Reports an error of the stream's own: by destroying it if it destroys itself, else by an event. */
    public void fail(Value error, boolean inTick) {
        if (!io.has(StreamChange.SELF_DESTROYING) && !autoDestroy) {
            io.events.emit(self, "error", error);
        } else if (destroyed) {
            return;
        } else if (autoDestroy) {
            self.invoke("destroy", error);
        } else {
            noteError(error);
            if (inTick) {
                io.jobs.tick("io.label-error", () -> emitError(error));
            } else {
                emitError(error);
            }
        }
    }

    void destroy(Value error, Value callback) {
        if (destroyed) {
            if (callback.isCallable()) {
                callback.call(Undefined.VALUE);
            } else if (error.isTruthy() && !io.has(StreamChange.SELF_DESTROYING) && claimOldError()) {
                io.jobs.tick("io.label-error", () -> emitError(error));
            }
            return;
        }
        if (writer != null) {
            writer.beforeDestruction();
        }
        noteError(error);
        destroyed = true;
        if (constructed) {
            release(error, callback);
        } else {
            postponedDestruction = earlier -> release(IoError.combine(io, earlier, error), callback);
        }
    }

    private void release(Value error, Value callback) {
        boolean[] called = {false};
        Consumer<Value> done = outcome -> {
            if (!called[0]) {
                called[0] = true;
                finishRelease(outcome, callback);
            }
        };
        io.attempt(
                () -> self.invoke("_destroy", error.isTruthy() ? error : Null.VALUE, io.callbacks.unary(done)), done);
    }

    private void finishRelease(Value error, Value callback) {

        noteError(error);
        closed = true;
        if (callback.isCallable()) {
            callback.call(Undefined.VALUE, error);
        }
        boolean reports = error.isTruthy()
                && (io.has(StreamChange.SELF_DESTROYING) || (!callback.isCallable() && claimOldError()));
        io.jobs.tick(reports ? "io.label-error" : "io.label-close", () -> {
            if (reports) {
                emitError(error);
            }
            closeEmitted = true;
            if (emitClose) {
                io.events.emit(self, "close");
            }
        });
    }

    /**
     * Whether {@code destroy} emits its error on majors without self-destroying streams. There a writable stream emits
     * only its first error, and a readable one every error.
     */
    private boolean claimOldError() {
        boolean first = writer == null || !errorEmitted;
        errorEmitted = true;
        return first;
    }

    private void emitError(Value error) {
        if (!errorEmitted || !io.has(StreamChange.SELF_DESTROYING)) {
            errorEmitted = true;
            io.events.emit(self, "error", error);
        }
    }

    /** {@code _undestroy}: makes the stream usable again. */
    void revive() {
        constructed = true;
        destroyed = false;
        closed = false;
        closeEmitted = false;
        errorEmitted = false;
        errored = Null.VALUE;
        if (reader != null) {
            reader.reading = false;
            reader.setOver(reader.isDisabled());
        }
        if (writer != null) {
            writer.finishing.finalCalled = false;
            writer.finishing.prefinished = false;
            writer.setOver(writer.isDisabled());
        }
    }

    /** Destroys a stream whose sides have both run their course. */
    void destroyIfDone() {
        boolean read = reader == null || reader.endEmitted || reader.isDisabled();
        boolean written = writer == null || writer.finished || writer.isDisabled();
        if (autoDestroy && read && written) {
            self.invoke("destroy");
        }
    }
}
