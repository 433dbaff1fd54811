package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A generator object: https://tc39.es/ecma262/#sec-generator-objects */
public final class Generator extends JsObject {
    /** Null once it has finished. */
    private @Nullable Coroutine coroutine;

    private boolean running;

    Generator(JsObject prototype, Frame frame, Stmt body) {
        super(prototype);
        this.coroutine = new Coroutine(frame, body);
    }

    public boolean isFinished() {
        return coroutine == null;
    }

    Value resume(Realm realm, Coroutine.Mode mode, Value value) {
        if (running) {
            throw Thrown.typeError("Generator is already running");
        }
        Coroutine body = coroutine;
        if (body == null || (!body.hasStarted() && mode != Coroutine.Mode.NEXT)) {
            coroutine = null;
            if (mode == Coroutine.Mode.THROW) {
                throw new Thrown(value);
            }
            return realm.iteratorResult(mode == Coroutine.Mode.RETURN ? value : Undefined.VALUE, true);
        }
        Site caller = realm.run.site;
        Jump jump = Jump.RETURN;
        running = true;
        try {
            jump = body.run(mode, value);
        } finally {
            running = false;
            coroutine = jump.suspends ? body : null;
        }
        realm.run.site = caller;
        return jump == Jump.YIELD_RESULT ? body.frame.result : realm.iteratorResult(body.frame.result, !jump.suspends);
    }

    @Override
    public String describe() {
        return "[object Generator]";
    }
}
