package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.stream.Completion;
import predictorder.analyzer.node.stream.StreamChange;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** The file behind a stream. Opening, each read or write, and closing take one round trip each. */
final class FileStream extends Attachment {
    private final FileSystem files;
    private final Io io;
    private final JsObject self;
    private final boolean reads;
    private final boolean closesItself;
    private final FilePath path;
    private final String flags;
    private final @Nullable SharedFile handle;
    private @Nullable OpenFile file;
    private long position;
    private long remaining;

    private boolean busy;
    private @Nullable Runnable whenIdle;

    FileStream(FileSystem files, JsObject self, FileCall call, boolean reads) {
        super(self);
        Settings options = call.options(1);
        this.files = files;
        this.io = files.io;
        this.self = self;
        this.reads = reads;
        this.closesItself = options.flag("autoClose", true);
        this.file =
                options.has("fd") ? new FileCall(files, call.name(), List.of(options.get("fd")), false).file() : null;
        this.handle = Attachment.find(options.get("fd"), SharedFile.class);
        this.path = file == null ? call.path(0) : file.path;
        this.flags = call.flags(options.get("flags"), reads ? "r" : "w");
        this.position = options.integer("start", OpenFile.CURRENT);
        this.remaining =
                Math.min(options.integer("end", Long.MAX_VALUE), Long.MAX_VALUE - 1) - Math.max(position, 0) + 1;
        self.put("fd", file == null ? Null.VALUE : files.describe(file));
        self.put("path", file == null ? call.argument(0) : Undefined.VALUE).put("flags", JsString.of(flags));
        self.put(counter(), JsNumber.of(0));
        if (handle != null) {
            handle.keepOpenForStream(self);
        }
    }

    private String counter() {
        return reads ? "bytesRead" : "bytesWritten";
    }

    private void start(Operation operation, Runnable succeeded, Consumer<Value> failed) {
        files.start(operation, "io.label-file-stream", ResultSink.of(nothing -> succeeded.run(), failed));
    }

    private void open(Runnable opened, Consumer<Value> failed) {
        Operation operation = new Operation(!flags.startsWith("r"), path);
        operation.opening(() -> OpenFile.open(io, files.disk, path, flags));
        Runnable announce = () -> {
            file = operation.file();
            self.put("fd", files.describe(operation.file()));
            opened.run();
            io.events.emit(self, "open", self.get("fd"));
            io.events.emit(self, "ready");
            if (reads && !io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
                self.invoke("read");
            }
        };
        start(operation, announce, failed);
    }

    void construct(Value callback) {
        if (file == null) {
            open(() -> callback.call(Undefined.VALUE), error -> callback.call(Undefined.VALUE, error));
        } else {
            callback.call(Undefined.VALUE);
        }
    }

    /** Before streams had {@code _construct}, the constructor itself started to open the file. */
    void startOnOldMajor() {
        if (file == null) {
            open(() -> {}, this::fail);
        }
        if (reads) {
            io.events.on(self, "end", nothing -> destroyIfClosingItself());
        }
    }

    void finishOnOldMajor(Value callback) {
        whenOpen(opened -> {
            destroyIfClosingItself();
            callback.call(Undefined.VALUE);
        });
    }

    private void destroyIfClosingItself() {
        if (closesItself) {
            self.invoke("destroy");
        }
    }

    private void fail(Value error) {
        if (!io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            destroyIfClosingItself();
        }
        StreamCore.of(self).fail(error, false);
    }

    private void whenOpen(Consumer<OpenFile> action) {
        if (file == null) {
            io.events.once(self, "open", descriptor -> whenOpen(action));
        } else {
            action.accept(file);
        }
    }

    /** Runs the next step, unless a reader has been destroyed, and then a destruction that waited for the trip. */
    private void afterRoundTrip(Runnable next) {
        busy = false;
        Runnable waiting = whenIdle;
        whenIdle = null;
        if (!reads || !StreamCore.of(self).isDestroyed()) {
            next.run();
        }
        if (waiting != null) {
            waiting.run();
        }
    }

    void read(long size) {
        whenOpen(opened -> {
            if (remaining <= 0) {
                self.invoke("push", Null.VALUE);
            } else if (!opened.closed) {
                readChunk(opened, Math.min(size == 0 ? Long.MAX_VALUE : size, remaining));
            }
        });
    }

    private void readChunk(OpenFile opened, long most) {
        List<Bytes> chunk = new ArrayList<>();
        busy = true;
        start(
                new Operation(false, path).then(() -> chunk.add(opened.read(most, position))),
                () -> afterRoundTrip(() -> push(chunk.get(0), most)),
                error -> afterRoundTrip(() -> fail(error)));
    }

    private void push(Bytes data, long most) {
        if (!data.isKnown()) {
            Phrase small = Phrase.of("io.assume-one-chunk", path.shown());
            if (most < FileStreams.CHUNK_SIZE) {
                io.realm.run.guess(small);
            } else {
                io.realm.run.guessNoEffect(small);
            }
        }
        advance(data);
        remaining -= data.raw().length();
        self.invoke("push", data.isEmpty() ? Null.VALUE : io.chunks.toBuffer(data));
    }

    private void advance(Bytes data) {
        position += position == OpenFile.CURRENT ? 0 : data.raw().length();
        io.chunks.count(self, counter(), data);
    }

    void write(Bytes data, Value callback) {
        whenOpen(opened -> {
            busy = true;
            start(
                    new Operation(true, path).then(() -> opened.write(data, position)),
                    () -> afterRoundTrip(() -> written(data, callback)),
                    error -> afterRoundTrip(() -> callback.call(Undefined.VALUE, error)));
        });
    }

    private void written(Bytes data, Value callback) {
        if (StreamCore.of(self).isDestroyed() && io.has(IoChange.DESTROY_FAILS_FILE_WRITE)) {
            callback.call(Undefined.VALUE, IoError.DESTROYED.create(io, "write"));
        } else {
            advance(data);
            callback.call(Undefined.VALUE);
        }
    }

    void destroy(Value error, Value callback) {
        if (busy) {
            whenIdle = () -> destroy(error, callback);
        } else if (file == null && io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            callback.call(Undefined.VALUE, error);
        } else {
            whenOpen(opened -> closeFile(opened, error, callback));
        }
    }

    private void closeFile(OpenFile opened, Value error, Value callback) {
        self.put("fd", Null.VALUE);
        Runnable closed = () -> {
            callback.call(Undefined.VALUE, error);
            if (!io.has(StreamChange.CONSTRUCT_AND_FINAL) && !error.isTruthy()) {
                io.events.emit(self, "close");
            }
        };
        if (handle == null) {
            start(new Operation(false).then(() -> opened.closed = true), closed, failure -> closed.run());
        } else {
            handle.release();
            Awaiting.await(io, handle.close(), nothing -> closed.run(), failure -> closed.run());
        }
    }

    void close(Value callback) {
        if (reads && callback.isCallable()) {
            Completion.of(io, self, error -> callback.call(self, error));
        } else if (self.get("closed").isTruthy() && callback.isCallable()) {
            io.jobs.tick("io.label-close", () -> callback.call(Undefined.VALUE));
            return;
        } else {
            io.events.listenIfGiven(self, "close", false, callback);
        }
        if (!reads && !closesItself) {
            io.events.on(self, "finish", nothing -> self.invoke("destroy"));
        }
        self.invoke(reads ? "destroy" : "end");
    }
}
