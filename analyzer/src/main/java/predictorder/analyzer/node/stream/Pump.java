package predictorder.analyzer.node.stream;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Writes the values of an iterable into a stream for a pipeline, waiting whenever the stream is full. */
final class Pump {
    private final Io io;
    private final JsObject destination;
    private final boolean endsIt;
    private final Consumer<Value> finish;
    private final Listening listeners;
    private final Completion completion;
    private Value error = Undefined.VALUE;
    private @Nullable JsPromise room;

    Pump(Io io, JsObject destination, boolean endsIt, Consumer<Value> finish) {
        this.io = io;
        this.destination = destination;
        this.endsIt = endsIt;
        this.finish = finish;
        this.listeners = new Listening(io);
        listeners.on(destination, "drain", this::wake);
        this.completion = new Completion(io, destination, false, true, this::wake);
    }

    void drain(Value source) {
        Runnable copy = () -> Awaiting.forEach(io, source, this::write, this::end, this::fail);
        if (!StreamTraits.isStandard(destination)
                && destination.get("writableNeedDrain").isTruthy()) {
            waitThen(copy, this::fail);
        } else {
            copy.run();
        }
    }

    private void write(Value chunk, Awaiting.Loop loop) {
        if (destination.invoke("write", chunk).isTruthy()) {
            loop.proceed();
        } else {
            waitThen(loop::proceed, loop::fail);
        }
    }

    private void end() {
        if (endsIt) {
            destination.invoke("end");
            waitThen(() -> stop(Undefined.VALUE), this::fail);
        } else {
            stop(Undefined.VALUE);
        }
    }

    private void fail(Value thrown) {
        stop(IoError.combine(io, error, thrown));
    }

    private void stop(Value outcome) {
        finish.accept(outcome);
        completion.cancel();
        listeners.cancel();
    }

    private void waitThen(Runnable next, Consumer<Value> failed) {
        JsPromise promise = new JsPromise(io.realm);
        Awaiting.await(io, promise, nothing -> next.run(), failed);
        room = promise;
        if (error.isTruthy()) {
            wake(error);
        }
    }

    private void wake(Value failure) {
        error = failure.isTruthy() ? failure : error;
        JsPromise promise = room;
        room = null;
        if (promise != null && error.isTruthy()) {
            promise.reject(error);
        } else if (promise != null) {
            promise.resolve(Undefined.VALUE);
        }
    }
}
