package predictorder.analyzer.node.fs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/fs.html#class-fsdir */
final class OpenFolder extends Namespace {
    /** How many entries one round trip fetches. */
    private static final int BATCH = 32;

    private final FileSystem files;
    private final Io io;
    private final Value path;
    private @Nullable Deque<Value> entries;

    /** How many entries of the last round trip have not been read yet. */
    private int fetched;

    /** What waits for the read that is under way. It is released one tick after that read ends. */
    private @Nullable List<Runnable> queued;

    private boolean closed;

    OpenFolder(FileSystem files, Value path) {
        super(files.io.realm);
        this.files = files;
        this.io = files.io;
        this.path = path;
    }

    @Override
    protected void defineMembers(Members members) {
        members.getter("path", call -> path);
        members.queueing()
                .method(
                        "read",
                        1,
                        call -> request(
                                call, sink -> read(sink, !call.argument(0).isUndefined())));
        members.queueing().method("close", 1, call -> request(call, this::close));
        members.blocking().method("readSync", 0, call -> readNow());
        members.blocking().procedure("closeSync", 0, call -> {
            requireIdle();
            closed = true;
        });
        members.method("entries", 0, call -> new Entries());
        members.method(JsSymbol.ASYNC_ITERATOR, 0, call -> new Entries());
        members.unmodelled("dir.", "constructor");
        io.gaps.hideDetails(members);
    }

    /** Reports to the callback, or to a promise if there is none. */
    private Value request(Call call, Consumer<ResultSink> work) {
        if (call.argument(0).isUndefined()) {
            return promise(work);
        }
        work.accept(ResultSink.of(NodeErrors.requireFunction(realm, "callback", call.argument(0))));
        return Undefined.VALUE;
    }

    private Value promise(Consumer<ResultSink> work) {
        return Awaiting.promised(io, promise -> work.accept(ResultSink.of(io, promise)));
    }

    private void requireIdle() {
        if (queued != null || closed) {
            throw Stop.unsupported(closed ? "fs.Dir after close()" : "fs.Dir during read()");
        }
    }

    private void read(ResultSink sink, boolean needsTick) {
        if (queued != null) {
            queued.add(() -> read(sink, needsTick));
            return;
        }
        requireIdle();
        if (fetched == 0) {
            queued = new ArrayList<>();
            Consumer<Value> deliver = none -> {
                io.jobs.tick("io.label-file", this::release);
                sink.succeed(take());
            };
            files.start(fetch(), "io.label-file", ResultSink.of(deliver, error -> {
                throw Stop.unsupported("fs.Dir of a removed folder");
            }));
            return;
        }
        Value entry = take();
        if (needsTick) {
            io.jobs.tick("io.label-file", () -> sink.succeed(entry));
        } else {
            sink.succeed(entry);
        }
    }

    private void release() {
        List<Runnable> waiting = Objects.requireNonNull(queued);
        queued = null;
        waiting.forEach(Runnable::run);
    }

    private Value readNow() {
        requireIdle();
        if (fetched == 0) {
            files.runNow(fetch());
        }
        return take();
    }

    /** The folder is listed at the first read. */
    private Operation fetch() {
        if (entries != null) {
            return new Operation(false);
        }
        Value options = realm.newObject().put("withFileTypes", JsBoolean.TRUE);
        Operation listing = FileFunction.READDIR.plan(new FileCall(files, "readdir", List.of(path, options), false));
        return listing.then(() -> keep(listing.results[0]));
    }

    private void keep(Value listed) {
        ArgumentChecks.refuseUnknown(listed);
        Deque<Value> found = new ArrayDeque<>();
        for (long i = 0; i < io.chunks.sizeOf(listed); i++) {
            found.add(realm.get(listed, Long.toString(i)));
        }
        if (found.size() > 1) {
            // Unlike readdir, opendir does not sort, so the file system decides the order.
            io.gaps.guessAbout("fs.opendir");
        }
        entries = found;
    }

    private Value take() {
        Deque<Value> rest = Objects.requireNonNull(entries);
        if (rest.isEmpty()) {
            return Null.VALUE;
        }
        fetched = (fetched == 0 ? Math.min(BATCH, rest.size()) : fetched) - 1;
        return rest.remove();
    }

    private void close(ResultSink sink) {
        if (queued != null) {
            queued.add(() -> close(sink));
            return;
        }
        requireIdle();
        closed = true;
        files.start(new Operation(false), "io.label-file", sink);
    }

    private final class Entries extends NativeGenerator {
        Entries() {
            super(files.io, false);
        }

        @Override
        protected void start() {
            Awaiting.await(io, promise(sink -> read(sink, false)), this::pass, this::fail);
        }

        private void pass(Value entry) {
            if (entry.isNullish()) {
                finish();
            } else {
                produce(entry, this::start);
            }
        }

        @Override
        protected void cleanUp(boolean failed, Runnable then) {
            Awaiting.await(io, promise(OpenFolder.this::close), none -> then.run(), this::fail);
        }
    }
}
