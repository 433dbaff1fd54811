package predictorder.analyzer.node.io;

import java.util.function.Consumer;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Where the result of an asynchronous call goes: to a callback of the program's, a promise, or native code. */
public interface ResultSink {
    /** A callback gets null for "no error", and then these results. */
    void succeed(Value... results);

    void fail(Value error);

    /** Whether the program could tell a failure from a success. */
    default boolean isObserved() {
        return true;
    }

    static ResultSink of(Value callback) {
        return new ResultSink() {
            @Override
            public void succeed(Value... results) {
                Value[] arguments = new Value[results.length + 1];
                arguments[0] = Null.VALUE;
                System.arraycopy(results, 0, arguments, 1, results.length);
                callback.call(Undefined.VALUE, arguments);
            }

            @Override
            public void fail(Value error) {
                callback.call(Undefined.VALUE, error);
            }

            @Override
            public boolean isObserved() {
                return !(callback instanceof Closure closure) || closure.readsArguments();
            }
        };
    }

    /** Settles the promise. */
    static ResultSink of(Io io, JsPromise promise) {
        return of(promise::resolve, error -> {
            if (io.has(IoChange.STACK_FOR_REJECTIONS) && error instanceof JsError made) {
                JsError.captureStack(io.realm, made);
            }
            promise.reject(error);
        });
    }

    /** Passes the outcome to native code. {@code succeeded} gets the first result, or undefined if there is none. */
    static ResultSink of(Consumer<Value> succeeded, Consumer<Value> failed) {
        return new ResultSink() {
            @Override
            public void succeed(Value... results) {
                succeeded.accept(results.length == 0 ? Undefined.VALUE : results[0]);
            }

            @Override
            public void fail(Value error) {
                failed.accept(error);
            }
        };
    }
}
