package predictorder.analyzer.node.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import predictorder.analyzer.interpreter.node.AsyncIteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;

/** {@code await} and {@code for await} for native code, at the same cost in microtasks as in JavaScript. */
public final class Awaiting {
    public static final String LABEL = "io.label-internal";

    private Awaiting() {}

    /** The ways in which the body of a loop can end. */
    public interface Loop {
        void proceed();

        /** {@code break}: closes the iterator and goes on with the action. */
        void leave(Runnable then);

        /** {@code throw}: closes the iterator and reports the error. */
        void fail(Value error);
    }

    public static boolean isIterable(Io io, Value value) {
        return !value.isNullish()
                && (io.realm.get(value, JsSymbol.ASYNC_ITERATOR).isCallable()
                        || io.realm.get(value, JsSymbol.ITERATOR).isCallable());
    }

    public static boolean isThenable(Value value) {
        return value instanceof JsObject object && object.get(Names.THEN).isCallable();
    }

    /** The handler of failures also gets what the continuation throws, as a surrounding {@code catch} would. */
    public static void await(Io io, Value value, Consumer<Value> next, Consumer<Value> failed) {
        JsPromise.of(io.realm, value)
                .whenSettled(LABEL, result -> io.attempt(() -> next.accept(result), failed), failed);
    }

    /** An async function: the body settles the promise, sooner or later, and what it throws rejects it. */
    public static JsPromise promised(Io io, Consumer<JsPromise> body) {
        JsPromise promise = new JsPromise(io.realm);
        io.attempt(() -> body.accept(promise), promise::reject);
        return promise;
    }

    /** Gathers every value of a {@code for await} loop. */
    public static void collect(Io io, Value iterable, Consumer<List<Value>> done, Consumer<Value> failed) {
        List<Value> values = new ArrayList<>();
        BiConsumer<Value, Loop> keep = (value, loop) -> {
            values.add(value);
            loop.proceed();
        };
        forEach(io, iterable, keep, () -> done.accept(values), failed);
    }

    public static void forEach(
            Io io, Value iterable, BiConsumer<Value, Loop> body, Runnable done, Consumer<Value> failed) {
        io.attempt(
                () -> new ForAwait(io, AsyncIteration.open(io.realm, iterable), body, done, failed).proceed(), failed);
    }

    private record ForAwait(
            Io io, AsyncIteration source, BiConsumer<Value, Loop> body, Runnable done, Consumer<Value> failed)
            implements Loop {
        @Override
        public void proceed() {
            io.attempt(() -> await(io, source.next(), this::take, failed), failed);
        }

        private void take(Value step) {
            Value value = source.unpack(step);
            if (value == null) {
                done.run();
            } else {
                io.attempt(() -> body.accept(value, this), this::fail);
            }
        }

        @Override
        public void leave(Runnable then) {
            close(then, failed);
        }

        @Override
        public void fail(Value error) {
            close(() -> failed.accept(error), secondary -> failed.accept(error));
        }

        private void close(Runnable then, Consumer<Value> otherwise) {
            io.attempt(
                    () -> {
                        Value closing = source.close();
                        if (closing == null) {
                            then.run();
                        } else {
                            await(io, closing, result -> then.run(), otherwise);
                        }
                    },
                    otherwise);
        }
    }
}
