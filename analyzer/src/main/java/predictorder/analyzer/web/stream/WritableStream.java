package predictorder.analyzer.web.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.inspect.Displayed;

/** A writable stream with the state of its controller: https://streams.spec.whatwg.org/#ws-model */
public final class WritableStream extends JsObject implements Displayed {
    private enum State {
        WRITABLE,
        /** It has an error, but the sink is still busy. */
        ERRORING,
        ERRORED,
        CLOSED
    }

    /** The reason is null if the stream was erroring already. */
    private record Abort(JsPromise promise, @Nullable Value reason) {}

    final StreamSteps steps;
    final AbortSignal signal;
    private final SizedQueue queue;
    private final ChunkSink sink;

    /** For each queued chunk, what to tell when it has been written: null, or the error. */
    private final Deque<Consumer<@Nullable Value>> writes = new ArrayDeque<>();

    @Nullable
    StreamWriter writer;

    private State state = State.WRITABLE;
    private Value failure = Undefined.VALUE;
    private @Nullable JsPromise closing;
    private @Nullable Abort abort;
    private @Nullable JsPromise ended;
    private boolean started;
    private boolean sinkIsBusy;
    private boolean backpressure;

    /** Whether the sink and the strategy have been let go, after which every chunk counts as one. */
    private boolean dismissed;

    WritableStream(StreamSteps steps, JsObject prototype, SizedQueue queue, ChunkSink sink) {
        super(prototype);
        steps.realm.run.budget.allocateObject(256);
        this.steps = steps;
        this.queue = queue;
        this.sink = sink;
        this.signal = new AbortSignal(steps.realm);
        this.backpressure = queue.desiredSize() <= 0;
    }

    void startAfter(JsPromise promise) {
        promise.whenSettled(
                StreamSteps.START,
                value -> {
                    started = true;
                    advance();
                },
                error -> {
                    started = true;
                    sinkFailed(error);
                });
    }

    public boolean isStarted() {
        return started;
    }

    public boolean isLocked() {
        return writer != null;
    }

    public boolean isWritable() {
        return state == State.WRITABLE;
    }

    public boolean isErrored() {
        return state == State.ERRORED;
    }

    boolean isClosed() {
        return state == State.CLOSED;
    }

    boolean isClosing() {
        return closing != null;
    }

    boolean takesChunks() {
        return isWritable() && !isClosing();
    }

    boolean hasBackpressure() {
        return backpressure;
    }

    /** Null unless the stream is erroring or has errored. */
    public @Nullable Value failure() {
        return state == State.ERRORING || isErrored() ? failure : null;
    }

    Value desiredSize() {
        return failure() != null ? Null.VALUE : JsNumber.of(isClosed() ? 0 : queue.desiredSize());
    }

    /** Settles when the stream closes or errors, whichever writer it has. */
    public JsPromise ended() {
        if (ended == null) {
            ended = promiseOfEnd();
        }
        return ended;
    }

    /** A new promise in the state of the stream. */
    JsPromise promiseOfEnd() {
        return isErrored()
                ? steps.rejectQuietly(steps.pending(), failure)
                : isClosed() ? steps.resolved() : steps.pending();
    }

    /** Locks the stream. The call is named in the error if it is locked already; see {@link Misuse#error}. */
    public StreamWriter lock(String call) {
        return new StreamWriter(this, StreamWriterClass.of(steps.realm).prototype(), call);
    }

    Value measure(Value chunk) {
        if (dismissed) {
            boolean asserts =
                    isWritable() || (isClosed() && !steps.realm.has(WebStreamChange.WRITE_AFTER_CLOSE_REFUSED));
            if (asserts && !steps.isLeanNode && steps.isNodeWith(WebStreamChange.CALLBACKS_ADOPTED)) {
                throw Stop.unsupported(Phrase.of("webstream.write-after-close"));
            }
            return JsNumber.of(1);
        }
        try {
            return queue.measure(chunk);
        } catch (Thrown thrown) {
            fail(thrown.value(steps.realm));
            return JsNumber.of(1);
        }
    }

    /** Why a write would be refused; null if it would not. */
    public @Nullable Value refusal() {
        if (!isErrored() && (isClosing() || isClosed())) {
            return (isClosed() ? Misuse.WRITE_CLOSED : Misuse.WRITE_CLOSING).error(steps.realm);
        }
        return failure();
    }

    void enqueue(Value chunk, Value size, Consumer<@Nullable Value> onWritten) {
        writes.add(onWritten);
        try {
            queue.add(chunk, size);
        } catch (Thrown thrown) {
            fail(thrown.value(steps.realm));
            return;
        }
        updateBackpressure();
        advance();
    }

    private void updateBackpressure() {
        if (takesChunks() && backpressure != (queue.desiredSize() <= 0)) {
            backpressure = !backpressure;
            if (writer != null) {
                writer.backpressureChanged(backpressure);
            }
        }
    }

    private void advance() {
        if (!started || sinkIsBusy) {
            return;
        }
        if (state == State.ERRORING) {
            finishErroring();
        } else if (isWritable() && !queue.isEmpty()) {
            sinkIsBusy = true;
            JsPromise written = sink.write(queue.peek());
            if (written != null) {
                followWrite(written);
            }
        } else if (isWritable() && closing != null) {
            sinkIsBusy = true;
            JsPromise closed = sink.close();
            dismissed = true;
            closed.whenSettled(StreamSteps.CLOSE, value -> finishClosing(), this::failClosing);
        }
    }

    void followWrite(JsPromise written) {
        written.whenSettled(
                StreamSteps.WRITE,
                value -> {
                    writes.remove().accept(null);
                    sinkIsBusy = false;
                    queue.remove();
                    updateBackpressure();
                    advance();
                },
                error -> {
                    dismissed |= isWritable();
                    writes.remove().accept(error);
                    sinkIsBusy = false;
                    sinkFailed(error);
                });
    }

    public JsPromise close() {
        if (isClosed() || isErrored()) {
            return steps.rejected((isClosed() ? Misuse.CLOSE_CLOSED : Misuse.CLOSE_ERRORED).error(steps.realm));
        }
        JsPromise promise = steps.pending();
        closing = promise;
        if (writer != null && backpressure && isWritable()) {
            writer.backpressureChanged(false);
        }
        advance();
        return promise;
    }

    private JsPromise endClosing() {
        JsPromise promise = Objects.requireNonNull(closing);
        closing = null;
        sinkIsBusy = false;
        return promise;
    }

    private void finishClosing() {
        endClosing().resolve(Undefined.VALUE);
        if (abort != null) {
            abort.promise.resolve(Undefined.VALUE);
            abort = null;
        }
        state = State.CLOSED;
        if (writer != null) {
            writer.closed().resolve(Undefined.VALUE);
        }
        if (ended != null) {
            ended.resolve(Undefined.VALUE);
        }
    }

    private void failClosing(Value error) {
        endClosing().reject(error);
        if (abort != null) {
            abort.promise.reject(error);
            abort = null;
        }
        sinkFailed(error);
    }

    JsPromise abort(Value reason) {
        if (!isClosed() && !isErrored()) {
            signal.abort(reason);
        }
        // A listener on the signal may have changed the state.
        if (isClosed() || isErrored()) {
            return steps.resolved();
        }
        if (abort != null) {
            return abort.promise;
        }
        JsPromise promise = steps.pending();
        abort = new Abort(promise, isWritable() ? reason : null);
        if (isWritable()) {
            startErroring(reason);
        }
        return promise;
    }

    /** What the controller's {@code error} does. */
    public void fail(Value error) {
        if (isWritable()) {
            dismissed = true;
            startErroring(error);
        }
    }

    private void sinkFailed(Value error) {
        if (isWritable()) {
            startErroring(error);
        } else {
            finishErroring();
        }
    }

    private void startErroring(Value error) {
        state = State.ERRORING;
        failure = error;
        if (writer != null) {
            writer.rejectReady(error);
        }
        advance();
    }

    private void finishErroring() {
        state = State.ERRORED;
        queue.clear();
        while (!writes.isEmpty()) {
            writes.remove().accept(failure);
        }
        Abort request = abort;
        abort = null;
        if (request == null || request.reason == null) {
            if (request != null) {
                request.promise.reject(failure);
            }
            announceFailure();
            return;
        }

        JsPromise aborted = sink.abort(request.reason);
        dismissed = true;
        aborted.whenSettled(
                StreamSteps.CLOSE,
                value -> {
                    request.promise.resolve(Undefined.VALUE);
                    announceFailure();
                },
                error -> {
                    request.promise.reject(error);
                    announceFailure();
                });
    }

    private void announceFailure() {
        if (closing != null) {
            endClosing().reject(failure);
        }
        if (ended != null) {
            steps.rejectQuietly(ended, failure);
        }
        if (writer != null) {
            steps.rejectQuietly(writer.closed(), failure);
        }
    }

    @Override
    public String displayedAttributes() {
        return steps.isNode ? "locked state" : "locked";
    }

    @Override
    public Value displayedValue(JsObject self, String attribute) {
        return attribute.equals("state") ? JsString.of(state.name().toLowerCase(Locale.ROOT)) : self.get(attribute);
    }
}
