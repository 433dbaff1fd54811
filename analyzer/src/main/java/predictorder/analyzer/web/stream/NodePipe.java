package predictorder.analyzer.web.stream;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** How Node moves the chunks of a pipe, in {@code internal/webstreams/readablestream}. */
abstract class NodePipe extends StreamPipe {
    private NodePipe(ReadableStream source, WritableStream destination, Terms terms) {
        super(source, destination, terms);
    }

    static NodePipe create(ReadableStream source, WritableStream destination, Terms terms) {
        return source.steps.isLeanNode
                ? new Pumping(source, destination, terms)
                : new Awaited(source, destination, terms);
    }

    abstract void move();

    abstract JsPromise writesDone();

    @Override
    final void begin() {
        move();
        watchStates(this::sourceClosed);
        checkStates();
    }

    @Override
    final void flushAndConclude(@Nullable Supplier<JsPromise> action, @Nullable Value error) {
        writesDone().whenSettled(StreamSteps.PIPE, value -> conclude(action, error), this::end);
    }

    @Override
    final JsPromise awaitAll(List<JsPromise> actions) {
        int wrappers = steps.isNodeWith(WebStreamChange.FEWEST_PROMISES) ? 0 : actions.isEmpty() ? 1 : 2;
        return steps.delayed(super.awaitAll(actions), StreamSteps.PIPE, wrappers);
    }

    /** An async loop that awaits the writer, and then a chunk, which it writes at once. */
    private static final class Awaited extends NodePipe {
        private JsPromise lastWrite = steps.resolved();

        Awaited(ReadableStream source, WritableStream destination, Terms terms) {
            super(source, destination, terms);
        }

        @Override
        void move() {
            if (!shuttingDown) {
                writer.ready().whenSettled(StreamSteps.PIPE, value -> read(), error -> {});
            }
        }

        private void read() {
            if (reader.isReleased()) {
                return;
            }
            JsPromise moved = steps.pending();
            reader.read(
                    chunk -> {
                        if (chunk != null) {
                            lastWrite = steps.ignoringFailure(writer.write(chunk));
                            moved.resolve(Undefined.VALUE);
                        }
                    },
                    error -> {});
            steps.adopting(moved).whenSettled(StreamSteps.PIPE, value -> move(), error -> {});
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        JsPromise writesDone() {
            JsPromise awaited = lastWrite;
            JsPromise done = steps.pending();
            awaited.whenSettled(
                    StreamSteps.PIPE,
                    value -> {
                        if (awaited == lastWrite) {
                            done.resolve(value);
                        } else {
                            writesDone().whenSettled(StreamSteps.PIPE, done::resolve, done::reject);
                        }
                    },
                    done::reject);
            return done;
        }
    }

    /** Writes the queued chunks in one go, and goes on at the very moment when the destination has room. */
    private static final class Pumping extends NodePipe {
        private final @Nullable AsyncContext context = steps.realm.run.context;
        private int unwritten;
        private @Nullable Value writeFailure;
        private @Nullable JsPromise flushed;

        Pumping(ReadableStream source, WritableStream destination, Terms terms) {
            super(source, destination, terms);
        }

        /** Whoever makes room, the pipe goes on in the async context in which it began. */
        @Override
        void move() {
            Run run = steps.realm.run;
            AsyncContext outer = run.context;
            run.context = context;
            try {
                pump();
            } finally {
                run.context = outer;
            }
        }

        private void pump() {
            if (shuttingDown) {
                return;
            }
            if (destination.hasBackpressure()) {
                writer.onRoom = this::move;
            } else if (source.hasQueuedChunk() && !source.holdsBytes) {
                moveQueued();
            } else {
                reader.read(
                        chunk -> {
                            if (chunk != null) {
                                steps.inMicrotask(StreamSteps.PIPE, () -> forward(chunk));
                            }
                        },
                        error -> {});
            }
        }

        private void moveQueued() {
            do {
                if (shuttingDown) {
                    return;
                }
                write(source.dequeue());
            } while (source.hasQueuedChunk() && !destination.hasBackpressure() && destination.takesChunks());
            source.pullIfNeeded();
            if (destination.hasBackpressure()) {
                writer.onRoom = source.isClosed() ? null : this::move;
            } else if (!source.isClosed()) {
                steps.inMicrotask(StreamSteps.PIPE, this::move);
            }
        }

        private void forward(Value chunk) {
            if (!writer.isReleased()) {
                write(chunk);
                move();
            }
        }

        private void write(Value chunk) {
            unwritten++;
            Value refusal = writer.write(chunk, this::written);
            if (refusal != null) {
                unwritten--;
                writeFailure = refusal;
            }
        }

        private void written(@Nullable Value error) {
            unwritten--;
            if (error != null) {
                writeFailure = error;
            }
            if (error != null || unwritten == 0) {
                reportFlush();
            }
        }

        private void reportFlush() {
            JsPromise waiting = flushed;
            flushed = null;
            if (waiting != null && writeFailure != null) {
                waiting.reject(writeFailure);
            } else if (waiting != null) {
                waiting.resolve(Undefined.VALUE);
            }
        }

        @Override
        JsPromise writesDone() {
            JsPromise done = steps.pending();
            flushed = done;
            if (unwritten == 0) {
                reportFlush();
            }
            return done;
        }
    }
}
