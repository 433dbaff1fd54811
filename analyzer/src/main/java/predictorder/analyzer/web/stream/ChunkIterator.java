package predictorder.analyzer.web.stream;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.compile.Engine;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** The async iterator of a readable stream: https://streams.spec.whatwg.org/#rs-asynciterator */
abstract class ChunkIterator extends JsObject implements Displayed {
    final StreamSteps steps;
    final StreamReader reader;
    private final boolean preventsCancel;

    /** The result of the latest call, for which the next one waits. */
    @Nullable
    JsPromise ongoing;

    boolean finished;

    private ChunkIterator(StreamReader reader, boolean preventsCancel) {
        super(reader.stream.steps.realm.part(Shared.class, Shared::new).prototype);
        this.steps = reader.stream.steps;
        this.reader = reader;
        this.preventsCancel = preventsCancel;
    }

    static ChunkIterator over(ReadableStream stream, boolean preventsCancel) {
        StreamReader reader = stream.lock(stream.steps.isFirefox ? "" : "ReadableStream.values");
        return stream.steps.isNode ? new OnNode(reader, preventsCancel) : new InBrowser(reader, preventsCancel);
    }

    abstract JsPromise next();

    abstract JsPromise leave(Value value);

    final JsPromise afterOngoing(Supplier<JsPromise> step) {
        return ongoing == null
                ? step.get()
                : steps.then(ongoing, StreamSteps.ITERATE, value -> step.get(), error -> step.get());
    }

    /** Gives the stream back. Returns the promise of its cancellation, if it was cancelled. */
    final @Nullable JsPromise stop(Value reason) {
        if (finished) {
            return null;
        }
        finished = true;
        if (!reader.requests.isEmpty()) {
            steps.guessPace("ReadableStream.values");
        }
        JsPromise cancelled = preventsCancel ? null : reader.cancel(reason);
        reader.release();
        return cancelled;
    }

    @Override
    public @Nullable String displayedAttributes() {
        return null;
    }

    private static final class OnNode extends ChunkIterator {
        private boolean started;

        OnNode(StreamReader reader, boolean preventsCancel) {
            super(reader, preventsCancel);
        }

        @Override
        JsPromise next() {
            if (!started) {
                started = true;
                ongoing = steps.resolved();
            }
            boolean isDirect = steps.isLeanNode && ongoing == null && !finished && reader.stream.hasQueuedChunk();
            JsPromise result = afterOngoing(this::read);
            ongoing = isDirect ? null : result;
            return result;
        }

        private JsPromise read() {
            if (finished) {
                return steps.adopting(steps.readResult(null, true));
            }
            JsPromise promise = steps.pending();
            reader.read(
                    chunk -> {
                        conclude(chunk == null);
                        promise.resolve(steps.readResult(chunk, chunk == null || steps.isLeanNode));
                    },
                    error -> {
                        conclude(true);
                        promise.reject(error);
                    });
            return promise;
        }

        private void conclude(boolean isLast) {
            ongoing = null;
            if (isLast) {
                finished = true;
                reader.release();
            }
        }

        @Override
        JsPromise leave(Value value) {
            started = true;
            JsPromise result = afterOngoing(() -> {
                Value last = steps.result(value, true, true);
                JsPromise cancelled = stop(value);
                return cancelled == null
                        ? steps.adopting(last)
                        : steps.then(cancelled, StreamSteps.ITERATE, nothing -> last);
            });
            if (steps.realm.has(WebStreamChange.NEXT_AWAITS_RETURN)) {
                ongoing = result;
            }
            return result;
        }
    }

    /** https://webidl.spec.whatwg.org/#js-asynchronous-iterator-prototype-object */
    private static final class InBrowser extends ChunkIterator {
        InBrowser(StreamReader reader, boolean preventsCancel) {
            super(reader, preventsCancel);
        }

        @Override
        JsPromise next() {
            JsPromise result = afterOngoing(this::read);
            ongoing = result;
            return result;
        }

        private JsPromise read() {
            if (finished || reader.isReleased()) {
                return steps.adopting(steps.readResult(null, true));
            }
            JsPromise promise = steps.pending();
            reader.read(
                    chunk -> {
                        if (chunk == null) {
                            reader.release();
                        }
                        promise.resolve(steps.readResult(chunk, true));
                    },
                    error -> {
                        reader.release();
                        promise.reject(error);
                    });
            return steps.then(
                    promise,
                    StreamSteps.ITERATE,
                    result -> {
                        ongoing = null;
                        finished |= reader.isReleased();
                        return steps.returned(result);
                    },
                    error -> {
                        ongoing = null;
                        finished = true;
                        if (steps.isFirefox) {
                            return steps.rejectQuietly(steps.pending(), error);
                        }
                        throw new Thrown(error);
                    });
        }

        @Override
        JsPromise leave(Value value) {
            JsPromise stopped = afterOngoing(() -> {
                JsPromise cancelled = stop(value);
                return cancelled == null ? steps.resolved() : steps.isChromium ? steps.adopting(cancelled) : cancelled;
            });
            if (steps.isChromium) {
                ongoing = stopped;
            }
            return steps.then(stopped, StreamSteps.ITERATE, nothing -> steps.returned(steps.result(value, true, true)));
        }
    }

    private static final class Shared {
        final JsObject prototype;

        Shared(Realm realm) {
            prototype = new JsObject(Engine.interpreterOf(realm).asyncIteratorPrototype());
            Members members = new Members(realm, prototype).enumerable();
            StreamSteps steps = StreamSteps.of(realm);
            members.method(
                    "next",
                    0,
                    call -> steps.attempt(() -> call.self(ChunkIterator.class).next()));
            members.method(
                    "return",
                    steps.isNode ? 1 : 0,
                    call -> steps.attempt(() -> call.self(ChunkIterator.class).leave(call.argument(0))));
            if (!steps.isNode || steps.isLeanNode) {
                members.toStringTag("ReadableStream AsyncIterator");
            }
        }
    }
}
