package predictorder.analyzer.web.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** https://streams.spec.whatwg.org/#default-reader-class */
public final class StreamReader extends JsObject implements Displayed {
    /** A read that waits. Its first consumer gets the chunk, or null at the end. */
    record Request(Consumer<@Nullable Value> onRead, Consumer<Value> onError) {}

    final Deque<Request> requests = new ArrayDeque<>();
    final ReadableStream stream;
    private final StreamSteps steps;
    private JsPromise closed;

    StreamReader(ReadableStream stream, JsObject prototype, String call) {
        super(prototype);
        this.stream = stream;
        this.steps = stream.steps;
        if (stream.isLocked()) {
            throw new Thrown(Misuse.SECOND_READER.error(steps.realm, call));
        }
        this.closed = stream.promiseOfEnd();
        stream.reader = this;
    }

    public JsPromise closed() {
        return closed;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isReleased() {
        return stream.reader != this;
    }

    /** Calls back as soon as there is a chunk, which may be at once. Null is the end. */
    public void read(Consumer<@Nullable Value> onRead, Consumer<Value> onError) {
        stream.disturbed = true;
        Value failure = stream.failure();
        if (failure != null) {
            onError.accept(failure);
        } else if (stream.isClosed()) {
            onRead.accept(null);
        } else if (stream.hasQueuedChunk()) {
            Value chunk = stream.dequeue();
            stream.pullIfNeeded();
            onRead.accept(chunk);
        } else {
            steps.realm.run.budget.allocateObject(32);
            requests.add(new Request(onRead, onError));
            stream.pullIfNeeded();
        }
    }

    /** What {@code read()} does. */
    public JsPromise read() {
        if (isReleased()) {
            return steps.rejected(Misuse.READ_RELEASED.error(steps.realm, "ReadableStreamDefaultReader.read"));
        }
        JsPromise promise = steps.pending();
        boolean doneFirst = !steps.isNode || (steps.isLeanNode && stream.hasQueuedChunk());
        read(chunk -> promise.resolve(steps.readResult(chunk, doneFirst)), promise::reject);
        return promise;
    }

    public JsPromise cancel(Value reason) {
        return isReleased()
                ? steps.rejected(Misuse.CANCEL_RELEASED.error(steps.realm, "ReadableStreamDefaultReader.cancel"))
                : stream.cancel(reason);
    }

    void release() {
        if (isReleased()) {
            return;
        }
        closed = steps.rejectQuietly(closed, Misuse.READER_RELEASED.error(steps.realm));
        stream.reader = null;
        if (!requests.isEmpty()) {
            failRequests(Misuse.READ_ABANDONED.error(steps.realm));
        }
    }

    void streamClosed() {
        closed.resolve(Undefined.VALUE);
        while (!requests.isEmpty()) {
            requests.remove().onRead.accept(null);
        }
    }

    void streamFailed(Value error) {
        steps.rejectQuietly(closed, error);
        failRequests(error);
    }

    private void failRequests(Value error) {
        while (!requests.isEmpty()) {
            requests.remove().onError.accept(error);
        }
    }

    @Override
    public @Nullable String displayedAttributes() {
        return null;
    }
}
