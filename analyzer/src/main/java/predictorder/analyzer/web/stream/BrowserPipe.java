package predictorder.analyzer.web.stream;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** How browsers move the chunks of a pipe: they read when the destination has room, and write a microtask later. */
abstract class BrowserPipe extends StreamPipe {
    @Nullable
    JsPromise lastWrite;

    private BrowserPipe(ReadableStream source, WritableStream destination, Terms terms) {
        super(source, destination, terms);
    }

    static BrowserPipe create(ReadableStream source, WritableStream destination, Terms terms) {
        return source.steps.isChromium
                ? new InChromium(source, destination, terms)
                : new InFirefox(source, destination, terms);
    }

    abstract void read();

    void readerClosed() {
        sourceClosed();
    }

    void writerFailedWhileFull(Value error) {}

    @Override
    final void begin() {
        checkStates();
        if (!shuttingDown) {
            watchStates(this::readerClosed);
            move();
        }
    }

    final void move() {
        if (shuttingDown || destination.failure() != null) {
            return;
        }
        if (destination.hasBackpressure()) {
            writer.ready().whenSettled(StreamSteps.PIPE, value -> move(), this::writerFailedWhileFull);
        } else {
            read();
        }
    }

    final void follow(JsPromise write) {
        lastWrite = write;
        write.whenSettled(StreamSteps.PIPE, value -> {}, this::destinationFailed);
    }

    /** Blink's {@code PipeToEngine}. */
    private static final class InChromium extends BrowserPipe {
        private boolean reading;

        InChromium(ReadableStream source, WritableStream destination, Terms terms) {
            super(source, destination, terms);
        }

        @Override
        void read() {
            reading = true;
            reader.read(
                    chunk -> {
                        if (chunk == null) {
                            sourceClosed();
                        } else {
                            steps.inMicrotask(StreamSteps.PIPE, () -> forward(chunk));
                        }
                    },
                    this::sourceFailed);
        }

        private void forward(Value chunk) {
            reading = false;
            if (!shuttingDown) {
                follow(writer.write(chunk));
                move();
            }
        }

        @Override
        void readerClosed() {
            if (!reading) {
                sourceClosed();
            }
        }

        @Override
        void writerFailedWhileFull(Value error) {
            destinationFailed(error);
        }

        @Override
        void flushAndConclude(@Nullable Supplier<JsPromise> action, @Nullable Value error) {
            JsPromise flushed = lastWrite == null
                    ? steps.resolved()
                    : steps.then(lastWrite, StreamSteps.PIPE, value -> value, ignored -> Undefined.VALUE);
            conclude(
                    () -> action == null ? flushed : steps.then(flushed, StreamSteps.PIPE, value -> action.get()),
                    error);
        }
    }

    /** Gecko's {@code PipeToPump}. */
    private static final class InFirefox extends BrowserPipe {
        InFirefox(ReadableStream source, WritableStream destination, Terms terms) {
            super(source, destination, terms);
        }

        @Override
        void read() {
            reader.read(
                    chunk -> {
                        if (chunk != null && !shuttingDown) {
                            follow(steps.then(steps.resolved(), StreamSteps.PIPE, value -> forward(chunk)));
                        }
                    },
                    error -> {});
        }

        private Value forward(Value chunk) {
            if (writer.isReleased()) {
                return Undefined.VALUE;
            }
            JsPromise written = writer.write(chunk);
            move();
            return written;
        }

        @Override
        void flushAndConclude(@Nullable Supplier<JsPromise> action, @Nullable Value error) {
            if (lastWrite == null) {
                conclude(action, error);
            } else {
                Consumer<Value> proceed = outcome -> conclude(action, error);
                lastWrite.whenSettled(StreamSteps.PIPE, proceed, proceed);
            }
        }
    }
}
