package predictorder.analyzer.web.stream;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** https://streams.spec.whatwg.org/#default-writer-class */
public final class StreamWriter extends JsObject implements Displayed {
    public final WritableStream stream;
    private final StreamSteps steps;
    private JsPromise closed;
    private JsPromise ready;

    /** Runs once, at the moment when back-pressure ends. */
    @Nullable
    Runnable onRoom;

    StreamWriter(WritableStream stream, JsObject prototype, String call) {
        super(prototype);
        this.stream = stream;
        this.steps = stream.steps;
        if (stream.isLocked()) {
            throw new Thrown(Misuse.SECOND_WRITER.error(steps.realm, call));
        }
        Value failure = stream.failure();
        this.ready = failure != null
                ? steps.rejectQuietly(steps.pending(), failure)
                : stream.takesChunks() && stream.hasBackpressure() ? steps.pending() : steps.resolved();
        this.closed = stream.promiseOfEnd();
        stream.writer = this;
    }

    public JsPromise closed() {
        return closed;
    }

    public JsPromise ready() {
        return ready;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isReleased() {
        return stream.writer != this;
    }

    void backpressureChanged(boolean applies) {
        if (applies) {
            ready = steps.pending();
            return;
        }
        ready.resolve(Undefined.VALUE);
        Runnable waiting = onRoom;
        onRoom = null;
        if (waiting != null) {
            waiting.run();
        }
    }

    void rejectReady(Value error) {
        ready = steps.rejectQuietly(ready, error);
    }

    /** Returns why the chunk is refused, or else null. In that case the consumer gets null or the error, in time. */
    public @Nullable Value write(Value chunk, Consumer<@Nullable Value> onWritten) {
        Value size = stream.measure(chunk);
        Value refusal = isReleased() ? Misuse.RELEASED_WHILE_MEASURING.error(steps.realm) : stream.refusal();
        if (refusal == null) {
            stream.enqueue(chunk, size, onWritten);
        }
        return refusal;
    }

    public JsPromise write(Value chunk) {
        if (isReleased()) {
            return steps.rejected(Misuse.WRITE_RELEASED.error(steps.realm, "WritableStreamDefaultWriter.write"));
        }
        JsPromise promise = steps.pending();
        Value refusal = write(chunk, error -> {
            if (error == null) {
                promise.resolve(Undefined.VALUE);
            } else {
                promise.reject(error);
            }
        });
        if (refusal != null) {
            promise.reject(refusal);
        }
        return promise;
    }

    public JsPromise close() {
        Misuse misuse = isReleased() ? Misuse.USE_RELEASED_WRITER : Misuse.WRITER_CLOSES_TWICE;
        return isReleased() || stream.isClosing()
                ? steps.rejected(misuse.error(steps.realm, "WritableStreamDefaultWriter.close"))
                : stream.close();
    }

    public JsPromise abort(Value reason) {
        return isReleased() ? steps.rejected(Misuse.USE_RELEASED_WRITER.error(steps.realm)) : stream.abort(reason);
    }

    Value desiredSize() {
        if (isReleased()) {
            throw new Thrown(Misuse.USE_RELEASED_WRITER.error(steps.realm));
        }
        return stream.desiredSize();
    }

    void release() {
        if (!isReleased()) {
            Value error = Misuse.WRITER_RELEASED.error(steps.realm);
            rejectReady(error);
            closed = steps.rejectQuietly(closed, error);
            stream.writer = null;
        }
    }

    @Override
    public @Nullable String displayedAttributes() {
        return null;
    }
}
