package predictorder.analyzer.interpreter;

import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** One call of an async function, or the body of a module that awaits. */
public final class AsyncFunction extends AsyncCoroutine {
    final JsPromise promise;

    AsyncFunction(Frame frame, Stmt body) {
        super(frame, body);
        this.promise = new JsPromise(frame.realm());
    }

    /** Runs the body up to its first await. */
    public static JsPromise start(Frame frame, Stmt body) {
        AsyncFunction call = new AsyncFunction(frame, body);
        call.proceed(Mode.NEXT, Undefined.VALUE);
        return call.promise;
    }

    @Override
    void ended(Value value, boolean threw) {
        EventLog log = frame.interpreter.run.log;
        if (log.isRecording() && frame.function.code.isFunction()) {
            if (threw) {
                log.note("language.async-throws", frame.function.code.title(), Marks.excerpt(value.describe()));
            } else if (value instanceof JsPromise) {
                log.note("language.async-returns-promise", frame.function.code.title());
            } else if (promise.isHandled()) {
                log.note("language.async-returns", frame.function.code.title());
            }
        }
        if (threw) {
            promise.reject(value);
        } else {
            promise.resolve(value);
        }
    }
}
