package predictorder.analyzer.node.stream;

import java.util.function.Consumer;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Feeds a stream from an iterable: {@code Readable.from}. */
final class IterableSource {
    private final Io io;
    private final JsObject iterator;
    private final boolean async;
    private final JsObject stream;
    private boolean reading;

    private IterableSource(Io io, JsObject iterator, boolean async, JsObject stream) {
        this.io = io;
        this.iterator = iterator;
        this.async = async;
        this.stream = stream;
    }

    static JsObject stream(Io io, IoClass type, Value iterable, Settings given) {
        io.gaps.guessBefore(StreamChange.FROM_AS_MODELLED, "Readable.from");
        ArgumentChecks.refuseUnknown(Chunks.isText(iterable) ? Undefined.VALUE : iterable);
        JsObject options = io.realm.newObject().put("objectMode", JsBoolean.TRUE);
        if (Chunks.isText(iterable) || io.buffers().isBuffer(iterable)) {
            JsObject whole = type.create(given.copyInto(options));
            return whole.put("_read", io.callbacks.of(call -> {
                whole.invoke("push", iterable);
                whole.invoke("push", Null.VALUE);
            }));
        }
        if (!Awaiting.isIterable(io, iterable)) {
            throw NodeErrors.invalidArgType(io.realm, "iterable", "an instance of Iterable", iterable);
        }
        boolean async = io.realm.get(iterable, JsSymbol.ASYNC_ITERATOR).isTruthy();
        Value iterator = io.realm
                .get(iterable, async ? JsSymbol.ASYNC_ITERATOR : JsSymbol.ITERATOR)
                .call(iterable);
        JsObject stream = type.create(given.copyInto(options.put("highWaterMark", JsNumber.of(1))));
        IterableSource source = new IterableSource(io, io.realm.toObject(iterator), async, stream);
        stream.put("_read", io.callbacks.of(call -> source.read()));
        Value ownDestroy = stream.get("_destroy");
        return stream.put("_destroy", io.callbacks.of(call -> {
            Value error = call.argument(0);
            Value callback = call.argument(1);
            if (io.has(StreamChange.FROM_KEEPS_DESTROY)) {
                ownDestroy.call(
                        stream,
                        error,
                        io.callbacks.unary(own -> source.destroy(own.isTruthy() ? own : error, callback)));
            } else {
                source.destroy(error, callback);
            }
        }));
    }

    private void read() {
        if (!reading) {
            reading = true;
            pull();
        }
    }

    private void pull() {
        io.attempt(
                () -> {
                    boolean more = true;
                    while (more && !async) {
                        more = take(iterator.invoke("next"));
                    }
                    if (async) {
                        Awaiting.await(io, iterator.invoke("next"), step -> pullIf(take(step)), this::fail);
                    }
                },
                this::fail);
    }

    private void pullIf(boolean more) {
        if (more) {
            pull();
        }
    }

    /** Returns whether the next value is wanted at once. */
    private boolean take(Value step) {
        Value value = io.realm.get(step, Names.VALUE);
        if (io.realm.get(step, Names.DONE).isTruthy()) {
            stream.invoke("push", Null.VALUE);
            return false;
        }
        if (Awaiting.isThenable(value) && !(async && io.has(StreamChange.LEAN_FROM))) {
            Awaiting.await(io, value, settled -> pullIf(push(settled)), this::fail);
            return false;
        }
        return push(value);
    }

    private boolean push(Value value) {
        if (value == Null.VALUE) {
            reading = false;
            throw new Thrown(IoError.NULL_VALUES.create(io));
        }
        reading = stream.invoke("push", value).isTruthy();
        return reading;
    }

    private void fail(Value error) {
        stream.invoke("destroy", error);
    }

    /** Closes the iterator: by throwing the error into it, and by returning if it survives that. */
    private void destroy(Value error, Value callback) {
        JsPromise closed = new JsPromise(io.realm);
        Runnable done = () -> closed.resolve(Undefined.VALUE);
        Runnable leave = () -> {
            if (iterator.get("return").isCallable()) {
                awaitStep(iterator.invoke("return"), step -> done.run(), closed);
            } else {
                done.run();
            }
        };
        Consumer<Value> report =
                outcome -> io.jobs.tick("io.label-close", () -> callback.call(Undefined.VALUE, outcome));
        closed.markHandled();
        io.attempt(
                error.isNullish() || !iterator.get("throw").isCallable()
                        ? leave
                        : () -> awaitStep(
                                iterator.invoke("throw", error),
                                step -> (io.realm.get(step, Names.DONE).isTruthy() ? done : leave).run(),
                                closed),
                closed::reject);
        closed.whenSettled(Awaiting.LABEL, nothing -> report.accept(error), failure -> {
            report.accept(io.has(StreamChange.FROM_KEEPS_DESTROY) ? IoError.combine(io, error, failure) : failure);
        });
    }

    private void awaitStep(Value promised, Consumer<Value> next, JsPromise closed) {
        Awaiting.await(
                io,
                promised,
                step -> Awaiting.await(io, io.realm.get(step, Names.VALUE), value -> next.accept(step), closed::reject),
                closed::reject);
    }
}
