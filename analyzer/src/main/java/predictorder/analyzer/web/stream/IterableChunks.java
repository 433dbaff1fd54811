package predictorder.analyzer.web.stream;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.node.AsyncIteration;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.AbstractValue;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.web.idl.WebErrors;

/** The source behind {@code ReadableStream.from}: https://streams.spec.whatwg.org/#readable-stream-from-iterable */
abstract class IterableChunks implements ChunkSource {
    final StreamSteps steps;

    private IterableChunks(StreamSteps steps) {
        this.steps = steps;
    }

    static ReadableStream stream(Realm realm, Value iterable) {
        if (iterable instanceof AbstractValue unknown) {
            throw new ValueNeeded(unknown);
        }
        StreamSteps steps = StreamSteps.of(realm);
        if (iterable.isNullish()) {
            throw Thrown.typeError(Marks.unknown("message about a missing iterable"));
        }
        Value method = realm.get(iterable, JsSymbol.ASYNC_ITERATOR);
        boolean isSync = method.isNullish();
        Value opener = isSync ? realm.get(iterable, JsSymbol.ITERATOR) : method;
        if (!opener.isCallable()) {
            throw WebErrors.typeError(
                    realm, "ERR_ARG_NOT_ITERABLE", Marks.unknown("message about what is not iterable"));
        }
        if (!(opener.call(iterable) instanceof JsObject iterator)) {
            throw new Thrown(Misuse.ITERATOR_NO_OBJECT.error(realm));
        }
        Iteration iteration = new Iteration(realm, iterator);
        ChunkSource source = steps.isLeanNode ? new Direct(steps, iteration) : new Adapted(steps, iteration, isSync);
        return ReadableStream.of(realm, new SizedQueue(realm, 0, Undefined.VALUE), source, false)
                .startAfter(steps.resolved());
    }

    final JsObject requireObject(Value result, Misuse otherwise) {
        if (result instanceof AbstractValue unknown) {
            throw new ValueNeeded(unknown);
        } else if (result instanceof JsObject object) {
            return object;
        }
        throw new Thrown(otherwise.error(steps.realm));
    }

    final Value checkReturned(Value result) {
        requireObject(result, Misuse.RETURN_NO_OBJECT);
        return Undefined.VALUE;
    }

    /** Awaits each result, of an async iterator or of an adapter around a plain one. */
    private static final class Adapted extends IterableChunks {
        private final AsyncIteration iteration;

        /** Node's adapter is an async generator that delegates, which adds microtasks of its own. */
        private final boolean isInGenerator;

        private @Nullable JsPromise lastResult;

        Adapted(StreamSteps steps, Iteration iteration, boolean isSync) {
            super(steps);
            this.iteration = new AsyncIteration(steps.realm, iteration, isSync);
            this.isInGenerator = isSync && steps.isNode;
        }

        @Override
        public JsPromise pull(ReadableStream stream) {
            return steps.attempt(() -> {
                Value next = iteration.next();
                requireObject(next, Misuse.NEXT_NO_OBJECT);
                lastResult = awaited(next);
                return wrapped(steps.then(lastResult, StreamSteps.PULL, value -> {
                    JsObject result = requireObject(value, Misuse.NEXT_NO_OBJECT);
                    if (result.get(Names.DONE).isTruthy()) {
                        stream.requestClose();
                    } else {
                        stream.enqueue(result.get(Names.VALUE));
                    }
                    return Undefined.VALUE;
                }));
            });
        }

        private JsPromise awaited(Value result) {
            JsPromise promise = steps.isNode ? JsPromise.of(steps.realm, result) : steps.adopting(result);
            if (!isInGenerator) {
                return promise;
            }
            JsPromise yielded = steps.pending();
            promise.whenSettled(
                    StreamSteps.PULL,
                    step -> {
                        if (steps.realm.get(step, "done").isTruthy()) {
                            steps.inMicrotask(StreamSteps.PULL, () -> yielded.resolve(step));
                        } else {
                            yielded.resolve(step);
                        }
                    },
                    yielded::reject);
            return yielded;
        }

        /** Node's algorithms are async functions. */
        private JsPromise wrapped(JsPromise promise) {
            return steps.isNode ? steps.adopting(promise) : promise;
        }

        @Override
        public JsPromise cancel(Value reason) {
            return steps.attempt(() -> {
                Value returned = isInGenerator ? leaveGenerator(reason) : iteration.close(reason);
                if (returned == null) {
                    return wrapped(steps.resolved());
                }
                JsPromise promise = steps.isNode ? JsPromise.of(steps.realm, returned) : steps.adopting(returned);
                return wrapped(steps.then(promise, StreamSteps.CANCEL, this::checkReturned));
            });
        }

        /** A generator that has not begun does not reach the iterator. */
        private JsPromise leaveGenerator(Value reason) {
            if (lastResult == null) {
                return steps.then(steps.resolved(), StreamSteps.CANCEL, value -> steps.realm.newObject());
            }
            if (lastResult.state() == JsPromise.State.PENDING) {
                steps.guessPace("ReadableStream.from");
            }
            JsPromise left = steps.pending();
            steps.inMicrotask(StreamSteps.CANCEL, () -> {
                JsPromise closed = JsPromise.of(steps.realm, Objects.requireNonNull(iteration.close(reason)));
                closed.whenSettled(StreamSteps.CANCEL, left::resolve, left::reject);
            });
            return left;
        }
    }

    /** Takes a plain iterator as it is, and awaits only those chunks that are objects. */
    private static final class Direct extends IterableChunks {
        private final Iteration iteration;

        Direct(StreamSteps steps, Iteration iteration) {
            super(steps);
            this.iteration = iteration;
        }

        @Override
        public @Nullable JsPromise pull(ReadableStream stream) {
            try {
                await(stream, iteration.next.call(iteration.iterator), result -> take(stream, result));
                return null;
            } catch (Thrown thrown) {
                return steps.rejected(thrown.value(steps.realm));
            }
        }

        private void await(ReadableStream stream, Value value, Consumer<Value> next) {
            JsPromise.of(steps.realm, value)
                    .whenSettled(
                            StreamSteps.PULL,
                            settled -> {
                                try {
                                    next.accept(settled);
                                } catch (Thrown thrown) {
                                    stream.fail(thrown.value(steps.realm));
                                }
                            },
                            stream::fail);
        }

        private void take(ReadableStream stream, Value step) {
            JsObject result = requireObject(step, Misuse.NEXT_NO_OBJECT);
            if (result.get(Names.DONE).isTruthy()) {
                stream.requestClose();
                return;
            }
            Value chunk = result.get(Names.VALUE);
            Consumer<Value> enqueue = value -> {
                stream.enqueue(value);
                stream.pulled();
            };
            if (StreamSteps.isObject(chunk)) {
                await(stream, chunk, enqueue);
            } else {
                enqueue.accept(chunk);
            }
        }

        @Override
        public JsPromise cancel(Value reason) {
            return steps.attempt(() -> {
                Value method = iteration.iterator.get(Names.RETURN);
                return method.isUndefined()
                        ? steps.resolved()
                        : steps.then(
                                JsPromise.of(steps.realm, method.call(iteration.iterator, reason)),
                                StreamSteps.CANCEL,
                                this::checkReturned);
            });
        }
    }
}
