package predictorder.analyzer.web.stream;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** A readable stream with the state of its controller: https://streams.spec.whatwg.org/#rs-model */
public final class ReadableStream extends JsObject implements Displayed {
    final StreamSteps steps;

    /** Whether the runtime made it as a byte stream, as it does for a body or a blob. */
    public final boolean holdsBytes;

    private final SizedQueue queue;
    private final ChunkSource source;

    @Nullable
    StreamReader reader;

    boolean disturbed;
    private @Nullable Value failure;
    private @Nullable JsPromise ended;
    private boolean closed;
    private boolean closeRequested;
    private boolean started;
    private boolean pulling;
    private boolean pullAgain;

    ReadableStream(StreamSteps steps, JsObject prototype, SizedQueue queue, ChunkSource source, boolean holdsBytes) {
        super(prototype);
        steps.realm.run.budget.allocateObject(256);
        this.steps = steps;
        this.queue = queue;
        this.source = source;
        this.holdsBytes = holdsBytes;
    }

    /** A stream of the runtime's own, which pulls only once it has been {@linkplain #start() started}. */
    static ReadableStream of(Realm realm, SizedQueue queue, ChunkSource source, boolean holdsBytes) {
        return new ReadableStream(
                StreamSteps.of(realm), ReadableStreamClass.of(realm).prototype(), queue, source, holdsBytes);
    }

    /** The same, for bytes that are fetched only when they are read. */
    public static ReadableStream ofBytes(Realm realm, ChunkSource source) {
        return of(realm, new SizedQueue(realm, 0, Undefined.VALUE), source, true);
    }

    public void start() {
        started = true;
        pullIfNeeded();
    }

    public ReadableStream startAfter(JsPromise promise) {
        promise.whenSettled(StreamSteps.START, value -> start(), this::fail);
        return this;
    }

    public boolean isLocked() {
        return reader != null;
    }

    public boolean isDisturbed() {
        return disturbed;
    }

    public boolean isReadable() {
        return !closed && failure == null;
    }

    boolean isClosed() {
        return closed;
    }

    /** Null unless the stream has errored. */
    public @Nullable Value failure() {
        return failure;
    }

    /** Settles when the stream closes or errors, whichever reader it has. */
    public JsPromise ended() {
        if (ended == null) {
            ended = promiseOfEnd();
        }
        return ended;
    }

    /** A new promise in the state of the stream. */
    JsPromise promiseOfEnd() {
        return failure != null
                ? steps.rejectQuietly(steps.pending(), failure)
                : closed ? steps.resolved() : steps.pending();
    }

    /** Locks the stream. The call is named in the error if it is locked already; see {@link Misuse#error}. */
    public StreamReader lock(String call) {
        return new StreamReader(this, StreamReaderClass.of(steps.realm).prototype(), call);
    }

    /** Locks the stream for good, since its contents are read in another way. */
    public void giveUp() {
        lock("");
        disturbed = true;
    }

    public List<ReadableStream> tee() {
        return new Tee(this).branches();
    }

    public boolean takesChunks() {
        return !closeRequested && isReadable();
    }

    public Value desiredSize() {
        return failure != null ? Null.VALUE : JsNumber.of(closed ? 0 : queue.desiredSize());
    }

    /** Throws what the strategy throws, which also errors the stream. */
    public void enqueue(Value chunk) {
        if (!takesChunks()) {
            return;
        }
        if (reader != null && !reader.requests.isEmpty()) {
            reader.requests.remove().onRead().accept(chunk);
        } else {
            try {
                queue.add(chunk, queue.measure(chunk));
            } catch (Thrown thrown) {
                Value error = thrown.value(steps.realm);
                fail(error);
                throw new Thrown(error);
            }
        }
        pullIfNeeded();
    }

    /** Closes the stream once its queue is empty. */
    public void requestClose() {
        if (takesChunks()) {
            closeRequested = true;
            if (queue.isEmpty()) {
                close();
            }
        }
    }

    private void close() {
        closed = true;
        if (ended != null) {
            ended.resolve(Undefined.VALUE);
        }
        if (reader != null) {
            reader.streamClosed();
        }
    }

    public void fail(Value error) {
        if (!isReadable()) {
            return;
        }
        queue.clear();
        failure = error;
        if (ended != null) {
            steps.rejectQuietly(ended, error);
        }
        if (reader != null) {
            reader.streamFailed(error);
        }
    }

    public JsPromise cancel(Value reason) {
        disturbed = true;
        if (!isReadable()) {
            return failure != null ? steps.rejected(failure) : steps.resolved();
        }
        close();
        queue.clear();
        return steps.then(source.cancel(reason), StreamSteps.CANCEL, value -> steps.returned(Undefined.VALUE));
    }

    boolean hasQueuedChunk() {
        return isReadable() && !queue.isEmpty();
    }

    /** Takes a chunk out of the queue without asking the source for another. */
    Value dequeue() {
        Value chunk = queue.remove();
        if (closeRequested && queue.isEmpty()) {
            close();
        }
        return chunk;
    }

    boolean wantsChunks() {
        return started && takesChunks() && ((reader != null && !reader.requests.isEmpty()) || queue.desiredSize() > 0);
    }

    void pullIfNeeded() {
        if (!wantsChunks()) {
            return;
        }
        if (pulling) {
            pullAgain = true;
            return;
        }
        pulling = true;
        JsPromise promise = source.pull(this);
        if (promise != null) {
            promise.whenSettled(StreamSteps.PULL, value -> pulled(), this::fail);
        }
    }

    /** The source has finished a pull. */
    public void pulled() {
        pulling = false;
        if (pullAgain) {
            pullAgain = false;
            pullIfNeeded();
        }
    }

    @Override
    public String displayedAttributes() {
        return steps.isNode ? "locked state supportsBYOB" : "locked";
    }

    @Override
    public Value displayedValue(JsObject self, String attribute) {
        return switch (attribute) {
            case "state" -> JsString.of(failure != null ? "errored" : closed ? "closed" : "readable");
            case "supportsBYOB" -> JsBoolean.of(holdsBytes);
            default -> self.get(attribute);
        };
    }
}
