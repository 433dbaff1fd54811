package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** One call of an array-like method of a readable stream, such as {@code map} or {@code toArray}. */
final class StreamOperators {
    /** What a mapping gives for a chunk that is filtered out. */
    static final JsSymbol SKIPPED = new JsSymbol("skipped");

    private final Io io;
    private final Call call;
    private final JsObject stream;
    private final Settings options;
    private final Value signal;

    private StreamOperators(Io io, Call call, int optionsIndex) {
        this.io = io;
        this.call = call;
        this.stream = io.self(call);
        this.options = ArgumentChecks.options(io.realm, call.argument(optionsIndex));
        this.signal = options.get("signal");
        io.gaps.guessBefore(StreamChange.OPERATORS_AS_MODELLED, "readable." + call.name());
    }

    static void define(Io io, Members members) {
        members.method("map", 2, call -> new StreamOperators(io, call, 1).map());
        members.method("filter", 2, call -> new StreamOperators(io, call, 1).filter());
        members.method("flatMap", 2, call -> new StreamOperators(io, call, 1).flatMap());
        members.method("take", 1, call -> new StreamOperators(io, call, 1).take());
        members.method("drop", 1, call -> new StreamOperators(io, call, 1).drop());
        members.method("toArray", 1, promising(io, 0, StreamOperators::toArray));
        members.method("forEach", 2, promising(io, 1, StreamOperators::forEach));
        members.method("reduce", 3, promising(io, 2, StreamOperators::reduce));
        members.method("find", 2, promising(io, 1, StreamOperators::find));
        members.method("some", 1, promising(io, 1, StreamOperators::some));
        members.method("every", 1, promising(io, 1, StreamOperators::every));
    }

    /** An operator that is an async function, and so rejects where the others throw. */
    private static Native promising(Io io, int optionsIndex, Function<StreamOperators, Value> operator) {
        return call -> {
            try {
                return operator.apply(new StreamOperators(io, call, optionsIndex));
            } catch (Thrown refusal) {
                return JsPromise.rejected(io.realm, refusal.value(io.realm));
            }
        };
    }

    private Value map() {
        return Streams.of(io).from(new Mapping(io, stream, mapper(), options));
    }

    private Value filter() {
        return Streams.of(io).from(new Mapping(io, stream, keeping(mapper(), true), options));
    }

    private Value flatMap() {
        return Streams.of(io).from(new Flattening(new Mapping(io, stream, mapper(), options)));
    }

    private Value take() {
        return Streams.of(io).from(new Window(0, amount()));
    }

    private Value drop() {
        return Streams.of(io).from(new Window(amount(), Long.MAX_VALUE));
    }

    private long amount() {
        double amount = call.argument(0).toNumber();
        if (amount < 0) {
            throw NodeErrors.outOfRange(io.realm, "number", ">= 0", JsNumber.of(amount));
        }
        return (long) Math.ceil(amount);
    }

    private Value forEach() {
        return search(discarding(mapper()), found -> found, Undefined.VALUE);
    }

    private Value find() {
        return search(keeping(mapper(), true), found -> found, Undefined.VALUE);
    }

    private Value some() {
        return search(keeping(mapper(), true), found -> JsBoolean.TRUE, JsBoolean.FALSE);
    }

    private UnaryOperator<Value> mapper() {
        Value function = NodeErrors.requireFunction(io.realm, "fn", call.argument(0));
        Value context = signalOption(newController());
        return chunk -> function.call(Undefined.VALUE, chunk, context);
    }

    /** The controller of the signal that the program's function gets, which follows the one in the options. */
    private JsObject newController() {
        JsObject controller = Aborting.newController(io.realm);
        if (!signal.isNullish()) {
            new Listening(io)
                    .onAbort(signal, false, error -> controller.invoke("abort", io.realm.get(signal, "reason")));
        }
        return controller;
    }

    private Value signalOption(JsObject controller) {
        return io.realm.newObject().put("signal", controller.get("signal"));
    }

    /** {@code async (chunk) => outcome(chunk, await mapper(chunk))}. */
    private UnaryOperator<Value> awaiting(UnaryOperator<Value> mapper, BiFunction<Value, Value, Value> outcome) {
        return chunk -> {
            JsPromise promise = new JsPromise(io.realm);
            Consumer<Value> fulfil = result -> promise.resolve(outcome.apply(chunk, result));
            io.attempt(() -> Awaiting.await(io, mapper.apply(chunk), fulfil, promise::reject), promise::reject);
            return promise;
        };
    }

    private UnaryOperator<Value> keeping(UnaryOperator<Value> test, boolean wanted) {
        return awaiting(test, (chunk, verdict) -> verdict.isTruthy() == wanted ? chunk : SKIPPED);
    }

    private UnaryOperator<Value> discarding(UnaryOperator<Value> action) {
        return awaiting(action, (chunk, result) -> SKIPPED);
    }

    private Value every() {
        UnaryOperator<Value> failing = keeping(awaiting(mapper(), (chunk, verdict) -> verdict), false);
        JsPromise promise = new JsPromise(io.realm);
        Awaiting.await(
                io, search(failing, found -> JsBoolean.FALSE, JsBoolean.TRUE), promise::resolve, promise::reject);
        return promise;
    }

    private Value search(UnaryOperator<Value> mapper, UnaryOperator<Value> ifFound, Value otherwise) {
        JsPromise promise = new JsPromise(io.realm);
        Awaiting.forEach(
                io,
                new Mapping(io, stream, mapper, options),
                (found, loop) -> loop.leave(() -> promise.resolve(ifFound.apply(found))),
                () -> promise.resolve(otherwise),
                promise::reject);
        return promise;
    }

    private Value toArray() {
        JsPromise promise = new JsPromise(io.realm);
        JsArray chunks = io.realm.newArray();
        BiConsumer<Value, Awaiting.Loop> keep = (chunk, loop) -> {
            if (Aborting.isAborted(io.realm, signal)) {
                throw new Thrown(Aborting.error(io.realm, signal));
            }
            chunks.add(chunk);
            loop.proceed();
        };
        Awaiting.forEach(io, stream, keep, () -> promise.resolve(chunks), promise::reject);
        return promise;
    }

    private Value reduce() {
        JsPromise promise = new JsPromise(io.realm);
        Value reducer = NodeErrors.requireFunction(io.realm, "reducer", call.argument(0));
        if (Aborting.isAborted(io.realm, signal)) {
            Value abort = Aborting.error(io.realm, signal);
            io.events.once(stream, "error", reported -> {});
            Value finished = io.module("stream/promises").invoke("finished", stream.invoke("destroy", abort));
            Awaiting.await(io, finished, nothing -> promise.reject(abort), promise::reject);
            return promise;
        }
        JsObject controller = newController();
        Value context = signalOption(controller);
        Deque<Value> total = new ArrayDeque<>(call.count() > 1 ? List.of(call.argument(1)) : List.of());
        BiConsumer<Value, Awaiting.Loop> step = (chunk, loop) -> {
            Consumer<Value> keep = next -> {
                total.add(next);
                loop.proceed();
            };
            Aborting.throwIfAborted(io.realm, signal);
            if (total.isEmpty()) {
                keep.accept(chunk);
            } else {
                Awaiting.await(io, reducer.call(Undefined.VALUE, total.remove(), chunk, context), keep, loop::fail);
            }
        };
        Runnable done = () -> {
            if (total.isEmpty()) {
                throw new Thrown(IoError.EMPTY_REDUCE.create(io));
            }
            controller.invoke("abort");
            promise.resolve(total.remove());
        };
        Awaiting.forEach(io, stream, step, done, error -> {
            controller.invoke("abort");
            promise.reject(error);
        });
        return promise;
    }

    /** A generator whose body is a loop over a source, which is closed when the generator is left early. */
    private abstract class Looping extends NativeGenerator {
        private Awaiting.@Nullable Loop suspended;

        Looping() {
            super(StreamOperators.this.io, false);
        }

        final void produceIn(Awaiting.Loop loop, Value value, Runnable next) {
            suspended = loop;
            produce(value, () -> {
                suspended = null;
                next.run();
            });
        }

        @Override
        protected final void cleanUp(boolean failed, Runnable then) {
            if (suspended == null) {
                then.run();
            } else {
                suspended.leave(then);
            }
        }
    }

    /** {@code drop} and {@code take}. */
    private final class Window extends Looping {
        private long toSkip;
        private long toTake;

        Window(long toSkip, long toTake) {
            this.toSkip = toSkip;
            this.toTake = toTake;
        }

        @Override
        protected void start() {
            Aborting.throwIfAborted(realm, signal);
            Awaiting.forEach(io, stream, this::offer, this::finish, this::fail);
        }

        private void offer(Value chunk, Awaiting.Loop loop) {
            Aborting.throwIfAborted(realm, signal);
            if (toSkip-- > 0) {
                loop.proceed();
            } else if (toTake-- > 0) {
                produceIn(loop, chunk, toTake > 0 ? loop::proceed : () -> loop.leave(this::finish));
            } else {
                loop.leave(this::finish);
            }
        }
    }

    private final class Flattening extends Looping {
        private final Mapping lists;

        Flattening(Mapping lists) {
            this.lists = lists;
            io.gaps.guessAbout("readable.flatMap");
        }

        @Override
        protected void start() {
            Awaiting.forEach(io, lists, this::spread, this::finish, this::fail);
        }

        private void spread(Value list, Awaiting.Loop outer) {
            Awaiting.forEach(
                    io, list, (item, inner) -> produceIn(outer, item, inner::proceed), outer::proceed, outer::fail);
        }
    }
}
