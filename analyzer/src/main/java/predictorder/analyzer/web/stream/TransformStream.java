package predictorder.analyzer.web.stream;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** A writable and a readable stream with a transformer between: https://streams.spec.whatwg.org/#ts-model */
public final class TransformStream extends JsObject implements Displayed {
    /** The object that the program gave, with its functions. Each is undefined if it was left out. */
    record Callbacks(JsObject self, Value start, Value transform, Value flush, Value cancel) {}

    public final ReadableStream readable;
    public final WritableStream writable;
    private final StreamSteps steps;
    private final Callbacks transformer;
    private final JsObject controller;
    private boolean backpressure = true;
    private JsPromise backpressureChange;

    /** Whether the transformer has been let go. */
    private boolean dismissed;

    /** The outcome of whichever came first of closing, aborting and cancelling. */
    private @Nullable JsPromise finish;

    TransformStream(StreamSteps steps, JsObject prototype, Callbacks transformer, SizedQueue input, SizedQueue output) {
        super(prototype);
        Realm realm = steps.realm;
        this.steps = steps;
        this.transformer = transformer;
        this.backpressureChange = steps.pending();
        this.writable = new WritableStream(steps, WritableStreamClass.of(realm).prototype(), input, new Input());
        this.readable = ReadableStream.of(realm, output, new Output(), false);
        this.controller = TransformStreamClass.controllerOf(realm, this);
    }

    /** Both sides start three microtasks after the constructor at the earliest, by a different way on each runtime. */
    void start() {
        JsPromise started = steps.pending();
        writable.startAfter(steps.isLeanNode ? started : steps.ofStart(started));
        readable.startAfter(steps.isLeanNode ? started : steps.ofStart(started));
        Value result = transformer.start.isUndefined()
                ? Undefined.VALUE
                : transformer.start.call(transformer.self, controller);
        if (steps.isLeanNode) {
            steps.delayed(steps.adopting(result), StreamSteps.START, StreamSteps.isObject(result) ? 0 : 1)
                    .whenSettled(StreamSteps.START, started::resolve, started::reject);
        } else {
            started.resolve(steps.isChromium ? JsPromise.of(steps.realm, result) : result);
        }
    }

    private void setBackpressure(boolean applies) {
        if (backpressure != applies) {
            backpressureChange.resolve(Undefined.VALUE);
            backpressureChange = steps.pending();
            backpressure = applies;
        }
    }

    void enqueue(Value chunk) {
        if (!readable.takesChunks()) {
            throw Misuse.ofController(readable, "TransformStreamDefaultController", "enqueue");
        }
        try {
            readable.enqueue(chunk);
        } catch (Thrown thrown) {
            failInput(thrown.value(steps.realm));
            throw new Thrown(Objects.requireNonNullElse(readable.failure(), Undefined.VALUE));
        }
        if (!readable.wantsChunks()) {
            setBackpressure(true);
        }
    }

    void fail(Value error) {
        readable.fail(error);
        failInput(error);
    }

    void terminate() {
        readable.requestClose();
        failInput(Misuse.TERMINATED.error(steps.realm));
    }

    private void failInput(Value error) {
        dismissed = true;
        writable.fail(error);
        setBackpressure(false);
    }

    private JsPromise transform(Value chunk) {
        if (dismissed) {
            if (!steps.isLeanNode) {
                steps.guessPace("TransformStream");
            }
            return steps.resolved();
        }
        Value[] returned = {Undefined.VALUE};
        JsPromise done = steps.attempt(() -> {
            if (transformer.transform.isUndefined()) {
                enqueue(chunk);
            } else {
                returned[0] = transformer.transform.call(transformer.self, chunk, controller);
            }
            return steps.ofChunkCallback(returned[0]);
        });
        if (steps.isNodeWith(WebStreamChange.FEWEST_PROMISES)
                && !StreamSteps.isObject(returned[0])
                && done.state() == JsPromise.State.FULFILLED) {
            return done;
        }
        return steps.then(done, StreamSteps.TRANSFORM, value -> Undefined.VALUE, error -> {
            fail(error);
            throw new Thrown(error);
        });
    }

    private boolean asksTransformerToCancel() {
        return steps.isNodeWith(WebStreamChange.TRANSFORMER_CANCEL);
    }

    /**
     * Calls the transformer for the last time, unless that has happened.
     *
     * @param otherFailure the error of the side that is not being ended, if it has errored
     * @param conclude passes success on to that side
     * @param fail passes failure on to it
     */
    private JsPromise finishWith(
            Value callback,
            Value argument,
            Supplier<@Nullable Value> otherFailure,
            Runnable conclude,
            Consumer<Value> fail) {
        if (finish != null) {
            return finish;
        }
        if (dismissed) {
            steps.guessPace("TransformStream");
        }
        JsPromise promise = steps.pending();
        finish = promise;
        JsPromise called = steps.callForEnd(dismissed ? Undefined.VALUE : callback, transformer.self, argument);
        dismissed = true;
        called.whenSettled(
                StreamSteps.TRANSFORM,
                value -> {
                    Value failure = otherFailure.get();
                    if (failure == null) {
                        conclude.run();
                        promise.resolve(Undefined.VALUE);
                    } else {
                        promise.reject(failure);
                    }
                },
                error -> {
                    fail.accept(error);
                    promise.reject(error);
                });
        return promise;
    }

    private final class Input implements ChunkSink {
        @Override
        public @Nullable JsPromise write(Value chunk) {
            if (!backpressure) {
                return transform(chunk);
            }
            if (steps.isLeanNode) {
                backpressureChange.whenSettled(
                        StreamSteps.TRANSFORM, value -> writable.followWrite(resume(chunk)), error -> {});
                return null;
            }
            return steps.then(backpressureChange, StreamSteps.TRANSFORM, value -> {
                Value failure = writable.failure();
                if (failure != null && !steps.isChromium) {
                    throw new Thrown(failure);
                }
                return resume(chunk);
            });
        }

        private JsPromise resume(Value chunk) {
            Value failure = writable.failure();
            return failure != null ? steps.rejectQuietly(steps.pending(), failure) : transform(chunk);
        }

        @Override
        public JsPromise close() {
            Consumer<Value> onError = asksTransformerToCancel() ? readable::fail : TransformStream.this::fail;
            return finishWith(transformer.flush, controller, readable::failure, readable::requestClose, onError);
        }

        @Override
        public JsPromise abort(Value reason) {
            if (!asksTransformerToCancel()) {
                fail(reason);
                return steps.resolved();
            }
            return steps.adopting(finishWith(
                    transformer.cancel, reason, readable::failure, () -> readable.fail(reason), readable::fail));
        }
    }

    private final class Output implements ChunkSource {
        @Override
        public JsPromise pull(ReadableStream stream) {
            setBackpressure(false);
            return backpressureChange;
        }

        @Override
        public JsPromise cancel(Value reason) {
            if (!asksTransformerToCancel()) {
                failInput(reason);
                return steps.resolved();
            }
            return finishWith(
                    transformer.cancel,
                    reason,
                    () -> writable.isErrored() ? writable.failure() : null,
                    () -> failInput(reason),
                    TransformStream.this::failInput);
        }
    }

    @Override
    public String displayedAttributes() {
        return steps.isNode ? "readable writable backpressure" : "readable writable";
    }

    @Override
    public Value displayedValue(JsObject self, String attribute) {
        return attribute.equals("backpressure") ? JsBoolean.of(backpressure) : self.get(attribute);
    }
}
