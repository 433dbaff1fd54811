package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.node.io.Settings;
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

/** The array-like methods of a readable stream, such as {@code map} and {@code toArray}. */
final class StreamOperators {
    /** What a mapping gives for a chunk that is filtered out. */
    static final JsSymbol SKIPPED = new JsSymbol("skipped");

    private final Io io;
    private final JsObject stream;

    private StreamOperators(Io io, JsObject stream) {
        this.io = io;
        this.stream = stream;
    }

    static void define(Io io, Members members) {
        members.methods(
                call -> new StreamOperators(io, io.self(call)).apply(call),
                "map/2 filter/2 flatMap/2 take/1 drop/1 toArray/1 forEach/2 reduce/3 find/2 some/1 every/1");
    }

    private Value apply(Call call) {
        Settings options = new Settings(call.argument(call.name().equals("reduce") ? 2 : 1));
        if (options.has("signal") || (call.name().equals("toArray") && new Settings(call.argument(0)).has("signal"))) {
            throw Stop.unsupported("readable." + call.name() + "({ signal })");
        }
        io.distrustBefore(18, "readable." + call.name());
        Streams streams = Streams.of(io);
        return switch (call.name()) {
            case "map" -> streams.from(new Mapping(io, stream, mapper(call), options));
            case "filter" -> streams.from(new Mapping(io, stream, keeping(mapper(call), true), options));
            case "flatMap" -> streams.from(new Flattening(new Mapping(io, stream, mapper(call), options)));
            case "take" -> streams.from(new Window(0, call.argument(0).toLength()));
            case "drop" -> streams.from(new Window(call.argument(0).toLength(), Long.MAX_VALUE));
            case "toArray" -> toArray();
            case "reduce" -> reduce(call);
            case "forEach" -> search(discarding(mapper(call)), options, found -> found, Undefined.VALUE);
            case "find" -> search(keeping(mapper(call), true), options, found -> found, Undefined.VALUE);
            case "some" -> search(keeping(mapper(call), true), options, found -> JsBoolean.TRUE, JsBoolean.FALSE);
            default -> every(mapper(call), options);
        };
    }

    private UnaryOperator<Value> mapper(Call call) {
        Value function = io.requireFunction("fn", call.argument(0));
        Value context = signalOption();
        return chunk -> function.call(Undefined.VALUE, chunk, context);
    }

    private Value signalOption() {
        return io.realm.newObject().put("signal", io.newAbortController().get("signal"));
    }

    /** An async function that awaits the mapper's result and turns it, with the chunk, into its own. */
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

    private Value every(UnaryOperator<Value> test, Settings options) {
        UnaryOperator<Value> failing = keeping(awaiting(test, (chunk, verdict) -> verdict), false);
        JsPromise promise = new JsPromise(io.realm);
        Awaiting.await(
                io,
                search(failing, options, found -> JsBoolean.FALSE, JsBoolean.TRUE),
                promise::resolve,
                promise::reject);
        return promise;
    }

    private Value search(UnaryOperator<Value> mapper, Settings options, UnaryOperator<Value> ifFound, Value otherwise) {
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

    private Value reduce(Call call) {
        JsPromise promise = new JsPromise(io.realm);
        Value reducer = io.requireFunction("reducer", call.argument(0));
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
            io.guessAbout("readable.flatMap");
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
