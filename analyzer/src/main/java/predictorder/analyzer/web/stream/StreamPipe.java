package predictorder.analyzer.web.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.AbortSignal;

/**
 * One call of {@code pipeTo}: https://streams.spec.whatwg.org/#readable-stream-pipe-to. The specification says what has
 * to happen but not when, so a subclass for each runtime moves the chunks.
 */
abstract class StreamPipe {
    /** The options of the call. */
    record Terms(
            boolean preventAbort,
            boolean preventCancel,
            boolean preventClose,
            @Nullable AbortSignal signal) {}

    final StreamSteps steps;
    final ReadableStream source;
    final WritableStream destination;
    final StreamReader reader;
    final StreamWriter writer;
    boolean shuttingDown;
    private final Terms terms;
    private final JsPromise result;
    private @Nullable Runnable stopListening;

    StreamPipe(ReadableStream source, WritableStream destination, Terms terms) {
        this.steps = source.steps;
        this.source = source;
        this.destination = destination;
        this.terms = terms;
        this.reader = source.lock("");
        this.writer = destination.lock("");
        this.result = steps.pending();
    }

    /** Nobody looks at the result of a pipe that is unwatched. */
    static JsPromise run(ReadableStream source, WritableStream destination, Terms terms, boolean unwatched) {
        StreamSteps steps = source.steps;
        StreamPipe pipe = steps.isNode
                ? NodePipe.create(source, destination, terms)
                : BrowserPipe.create(source, destination, terms);
        source.disturbed = true;
        if (unwatched) {
            pipe.result.markHandled();
        }
        AbortSignal signal = terms.signal;
        if (signal != null && signal.isAborted()) {
            pipe.abort(signal.reason());
            return pipe.result;
        }
        if (signal != null) {
            pipe.stopListening = signal.onAbort(() -> pipe.abort(signal.reason()));
        }
        pipe.begin();
        return pipe.result;
    }

    abstract void begin();

    /** Waits for the chunks that are being written, and then does what {@link #conclude} does. */
    abstract void flushAndConclude(@Nullable Supplier<JsPromise> action, @Nullable Value error);

    /** Waits for the abort of the destination and the cancellation of the source. */
    JsPromise awaitAll(List<JsPromise> actions) {
        return steps.all(actions, StreamSteps.PIPE);
    }

    /** Shuts down if either stream is over already. */
    final void checkStates() {
        Value sourceFailure = source.failure();
        Value destinationFailure = destination.failure();
        if (sourceFailure != null) {
            sourceFailed(sourceFailure);
        } else if (destinationFailure != null && destination.isErrored()) {
            destinationFailed(destinationFailure);
        } else if (source.isClosed()) {
            sourceClosed();
        } else if (destination.isClosing() || destination.isClosed()) {
            destinationFailed(Misuse.PIPE_TO_CLOSED.error(steps.realm));
        }
    }

    final void watchStates(Runnable onSourceClosed) {
        reader.closed().whenSettled(StreamSteps.PIPE, value -> onSourceClosed.run(), this::sourceFailed);
        writer.closed().whenSettled(StreamSteps.PIPE, value -> {}, this::destinationFailed);
    }

    final void sourceFailed(Value error) {
        shutDown(terms.preventAbort ? null : () -> destination.abort(error), error);
    }

    final void destinationFailed(Value error) {
        shutDown(terms.preventCancel ? null : () -> source.cancel(error), error);
    }

    final void sourceClosed() {
        shutDown(terms.preventClose ? null : this::closeDestination, null);
    }

    private JsPromise closeDestination() {
        Value failure = destination.failure();
        if (destination.isClosing() || destination.isClosed()) {
            return steps.resolved();
        }
        return failure != null && destination.isErrored() ? steps.rejected(failure) : destination.close();
    }

    private void abort(Value reason) {
        shutDown(() -> awaitAll(abortBoth(reason)), reason);
    }

    private List<JsPromise> abortBoth(Value reason) {
        List<JsPromise> actions = new ArrayList<>();
        if (!terms.preventAbort && (destination.isWritable() || steps.isNode)) {
            actions.add(destination.isWritable() ? destination.abort(reason) : steps.resolved());
        }
        if (!terms.preventCancel && (source.isReadable() || steps.isNode)) {
            actions.add(source.isReadable() ? source.cancel(reason) : steps.resolved());
        }
        return actions;
    }

    private void shutDown(@Nullable Supplier<JsPromise> action, @Nullable Value error) {
        if (shuttingDown) {
            return;
        }
        shuttingDown = true;
        if (destination.takesChunks()) {
            flushAndConclude(action, error);
        } else {
            conclude(action, error);
        }
    }

    /** Does the action, if there is one, and then ends the pipe with the error, or with that of the action. */
    final void conclude(@Nullable Supplier<JsPromise> action, @Nullable Value error) {
        if (action == null) {
            end(error);
        } else {
            action.get().whenSettled(StreamSteps.PIPE, value -> end(error), this::end);
        }
    }

    final void end(@Nullable Value error) {
        writer.release();
        reader.release();
        if (stopListening != null) {
            stopListening.run();
        }
        if (error == null) {
            result.resolve(Undefined.VALUE);
        } else {
            result.reject(error);
        }
    }
}
