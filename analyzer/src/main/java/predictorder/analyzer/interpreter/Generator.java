package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeIterator;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A generator object: https://tc39.es/ecma262/#sec-generator-objects */
public final class Generator extends JsObject implements NativeIterator {
    /** Null once it has finished. */
    private @Nullable Coroutine coroutine;

    private final Realm realm;
    private boolean running;

    /** Whether it last stopped inside {@code yield*}, where it gives the inner iterator's result object as it is. */
    private boolean delegating;

    Generator(JsObject prototype, Frame frame, Stmt body) {
        super(prototype);
        this.realm = frame.realm();
        this.coroutine = new Coroutine(frame, body);
    }

    public boolean isFinished() {
        note(AccessLog.INNER, Use.READ);
        return coroutine == null;
    }

    @Override
    public boolean isOwnNext(Value next) {
        return coroutine != null && coroutine.frame.interpreter.prototypes.isGeneratorNext(next);
    }

    @Override
    public @Nullable Value step() {
        Value value = advance(Coroutine.Mode.NEXT, Undefined.VALUE);
        if (isFinished()) {
            return null;
        }
        return delegating ? realm.get(value, realm.lookups.value) : value;
    }

    Value resume(Coroutine.Mode mode, Value value) {
        Value result = advance(mode, value);
        return delegating ? result : realm.iteratorResult(result, isFinished());
    }

    private Value advance(Coroutine.Mode mode, Value value) {
        note(AccessLog.INNER, Use.WRITE);
        if (running) {
            throw Thrown.typeError("Generator is already running");
        }
        Coroutine body = coroutine;
        if (body == null || (!body.hasStarted() && mode != Coroutine.Mode.NEXT)) {
            coroutine = null;
            if (mode == Coroutine.Mode.THROW) {
                throw new Thrown(value);
            }
            return mode == Coroutine.Mode.RETURN ? value : Undefined.VALUE;
        }
        Site caller = realm.run.site;
        Jump jump = Jump.RETURN;
        running = true;
        try {
            jump = body.run(mode, value);
        } finally {
            running = false;
            delegating = jump == Jump.YIELD_RESULT;
            coroutine = jump.suspends ? body : null;
        }
        realm.run.site = caller;
        return body.frame.result;
    }

    @Override
    public String describe() {
        return "[object Generator]";
    }
}
