package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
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

    private StreamOperators(Io io, Call call, int optionsIndex) {
        this.io = io;
        this.call = call;
        this.stream = io.self(call);
        this.options = new Settings(call.argument(optionsIndex));
        if (options.has("signal")) {
            throw Stop.unsupported("readable." + call.name() + "({ signal })");
        }
        io.gaps.guessBefore(StreamChange.OPERATORS_AS_MODELLED, "readable." + call.name());
    }

    static void define(Io io, Members members) {
        members.method("map", 2, call -> new StreamOperators(io, call, 1).map());
        members.method("filter", 2, call -> new StreamOperators(io, call, 1).filter());
        members.method("flatMap", 2, call -> new StreamOperators(io, call, 1).flatMap());
        members.method("take", 1, call -> new StreamOperators(io, call, 1).take());
        members.method("drop", 1, call -> new StreamOperators(io, call, 1).drop());
        members.method("toArray", 1, call -> new StreamOperators(io, call, 0).toArray());
        members.method("forEach", 2, call -> new StreamOperators(io, call, 1).forEach());
        members.method("reduce", 3, call -> new StreamOperators(io, call, 2).reduce());
        members.method("find", 2, call -> new StreamOperators(io, call, 1).find());
        members.method("some", 1, call -> new StreamOperators(io, call, 1).some());
        members.method("every", 1, call -> new StreamOperators(io, call, 1).every());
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
        return Streams.of(io).from(new Window(0, call.argument(0).toLength()));
    }

    private Value drop() {
        return Streams.of(io).from(new Window(call.argument(0).toLength(), Long.MAX_VALUE));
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
        Value context = signalOption();
        return chunk -> function.call(Undefined.VALUE, chunk, context);
    }

    private Value signalOption() {
        return io.realm
                .newObject()
                .put("signal", Aborting.newController(io.realm).get("signal"));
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
        Awaiting.collect(io, stream, chunks -> promise.resolve(io.realm.newArray(chunks)), promise::reject);
        return promise;
    }

    private Value reduce() {
        JsPromise promise = new JsPromise(io.realm);
        Value reducer = NodeErrors.requireFunction(io.realm, "reducer", call.argument(0));
        Value context = signalOption();
        Deque<Value> total = new ArrayDeque<>(call.count() > 1 ? List.of(call.argument(1)) : List.of());
        BiConsumer<Value, Awaiting.Loop> step = (chunk, loop) -> {
            Consumer<Value> keep = next -> {
                total.add(next);
                loop.proceed();
            };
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
            promise.resolve(total.remove());
        };
        Awaiting.forEach(io, stream, step, done, promise::reject);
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
            Awaiting.forEach(io, stream, this::offer, this::finish, this::fail);
        }

        private void offer(Value chunk, Awaiting.Loop loop) {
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
