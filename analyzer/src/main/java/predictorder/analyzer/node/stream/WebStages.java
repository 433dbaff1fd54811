package predictorder.analyzer.node.stream;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamSteps;
import predictorder.analyzer.web.stream.StreamWriter;
import predictorder.analyzer.web.stream.TransformStream;
import predictorder.analyzer.web.stream.WritableStream;

/** What the functions of {@code node:stream} do with web streams. */
final class WebStages {
    static final String LABEL = "webstream.label-adapter";

    private WebStages() {}

    /** Whether it is a readable or a writable web stream. */
    static boolean isOneSide(Value value) {
        return value instanceof ReadableStream || value instanceof WritableStream;
    }

    static boolean isWebStream(Value value) {
        return isOneSide(value) || value instanceof TransformStream;
    }

    /** What a pipeline reads from a stage. */
    static Value output(Value stage) {
        return stage instanceof TransformStream transform ? transform.readable : stage;
    }

    /** What a pipeline writes to for a stage. */
    static Value input(Value stage) {
        return stage instanceof TransformStream transform ? transform.writable : stage;
    }

    /** Null unless the stream has errored. */
    static @Nullable Value failure(Value stream) {
        return stream instanceof WritableStream writable
                ? writable.isErrored() ? writable.failure() : null
                : ((ReadableStream) stream).failure();
    }

    private static JsPromise ended(Value stream) {
        return stream instanceof WritableStream writable ? writable.ended() : ((ReadableStream) stream).ended();
    }

    /** {@code stream.finished}. The callback gets undefined on success. */
    static void whenEnded(Io io, Value stream, Settings options, Consumer<Value> callback) {
        Listening abort = new Listening(io);
        boolean[] reported = {false};
        Consumer<Value> report = outcome -> {
            if (!reported[0]) {
                reported[0] = true;
                abort.cancel();
                callback.accept(outcome);
            }
        };
        if (options.has("signal")) {
            abort.onAbort(options.get("signal"), true, report);
        }
        Consumer<Value> later = outcome -> io.jobs.tick("io.label-completed", () -> report.accept(outcome));
        ended(stream).whenSettled(LABEL, later, later);
    }

    /** {@code stream.addAbortSignal}. */
    static void failOnAbort(Io io, Value signal, Value stream) {
        Listening listener = new Listening(io);
        listener.onAbort(signal, false, error -> {
            if (stream instanceof WritableStream writable) {
                writable.fail(error);
            } else if (stream instanceof ReadableStream readable && !readable.holdsBytes) {
                readable.fail(error);
            } else {
                throw Stop.unsupported("stream.addAbortSignal");
            }
        });
        whenEnded(io, stream, Settings.NONE, outcome -> listener.cancel());
    }

    /** Writes the values of an iterable into a stage of a pipeline. The callback gets undefined on success. */
    static void pump(Io io, Value source, Value stage, boolean closes, Consumer<Value> finish) {
        if (!(input(stage) instanceof WritableStream destination) || destination.isLocked()) {
            throw Stop.unsupported("stream.pipeline");
        }
        StreamWriter writer = destination.lock("");
        Consumer<Value> failed =
                error -> Awaiting.await(io, writer.abort(error), aborted -> finish.accept(error), finish);
        BiConsumer<Value, Awaiting.Loop> write = (chunk, loop) -> writer.ready()
                .whenSettled(
                        LABEL,
                        ready -> {
                            StreamSteps.of(io.realm).ignoringFailure(writer.write(chunk));
                            loop.proceed();
                        },
                        loop::fail);
        Consumer<Value> close = ready -> {
            if (closes) {
                Awaiting.await(io, writer.close(), finish, failed);
            } else {
                finish.accept(Undefined.VALUE);
            }
        };
        Awaiting.forEach(io, source, write, () -> Awaiting.await(io, writer.ready(), close, failed), failed);
    }
}
