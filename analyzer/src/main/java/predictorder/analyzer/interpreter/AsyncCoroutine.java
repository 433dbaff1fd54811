package predictorder.analyzer.interpreter;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Reaction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A frame that awaits. */
public abstract class AsyncCoroutine extends Coroutine {
    AsyncCoroutine(Frame frame, Stmt body) {
        super(frame, body);
    }

    /** The frame has returned, or has thrown the value. */
    abstract void ended(Value value, boolean threw);

    /** The frame has suspended, but not to await. */
    void yielded(Value value) {
        throw new IllegalStateException("only a generator yields");
    }

    /** What was awaited has settled. */
    void awaited(Value value, boolean rejected) {
        proceed(rejected ? Mode.THROW : Mode.NEXT, value);
    }

    final void proceed(Mode how, Value value) {
        Jump jump;
        try {
            jump = run(how, value);
        } catch (Thrown thrown) {
            ended(frame.interpreter.caught(thrown), true);
            return;
        }
        stoppedBy(jump);
    }

    final void stoppedBy(Jump jump) {
        Value result = frame.result;
        frame.result = Undefined.VALUE;
        if (jump == Jump.AWAIT) {
            await(result);
        } else if (jump == Jump.RETURN) {
            ended(result, false);
        } else {
            yielded(result);
        }
    }

    /** https://tc39.es/ecma262/#await */
    final void await(Value value) {
        JsPromise promise;
        try {
            promise = promiseToAwait(frame.realm(), value);
        } catch (Thrown thrown) {
            awaited(frame.interpreter.caught(thrown), true);
            return;
        }
        if (frame.interpreter.observer != null) {
            frame.interpreter.observer.awaits(frame);
        }
        Continuation rest = new Continuation(this, value instanceof JsPromise);
        EventLog log = frame.interpreter.run.log;
        if (log.isRecording()) {
            log.withFrame(frame.function.frameName(), () -> promise.subscribe(rest));
        } else {
            promise.subscribe(rest);
        }
    }

    /** The promise that an {@code await} waits for. An old Node wraps even a promise, which costs two microtasks. */
    public static JsPromise promiseToAwait(Realm realm, Value value) {
        if (realm.has(LanguageChange.FAST_AWAIT)) {
            return JsPromise.of(realm, value);
        }
        if (value instanceof JsPromise) {
            realm.run.log.note("language.await-wraps");
        }
        JsPromise wrapper = new JsPromise(realm);
        wrapper.resolve(value);
        return wrapper;
    }

    private static final class Continuation extends Reaction {
        private final AsyncCoroutine coroutine;

        @NotCompared(REPORTS)
        private final transient boolean onPromise;

        Continuation(AsyncCoroutine coroutine, boolean onPromise) {
            super(coroutine.frame.interpreter.run, "language.label-rest");
            this.coroutine = coroutine;
            this.onPromise = onPromise;
        }

        @Override
        protected final boolean runsOnlyTheProgram() {
            return true;
        }

        @Override
        protected void react(Value value, boolean rejected) {
            coroutine.awaited(value, rejected);
        }

        @Override
        public Phrase label() {
            return Phrase.of("language.label-rest", coroutine.frame.function.code.title());
        }

        @Override
        protected String waitingRule() {
            return "language.await-pending";
        }

        @Override
        protected String settledRule() {
            return onPromise ? "language.await-settled" : "language.await-value";
        }
    }
}
