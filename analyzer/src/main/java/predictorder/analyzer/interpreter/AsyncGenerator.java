package predictorder.analyzer.interpreter;

import java.util.ArrayDeque;
import java.util.Deque;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** An async generator object: https://tc39.es/ecma262/#sec-asyncgenerator-objects */
public final class AsyncGenerator extends JsObject {
    private record Request(Coroutine.Mode mode, Value value, JsPromise promise) {}

    private final Realm realm;
    private final Body body;
    private final Deque<Request> requests = new ArrayDeque<>();

    /** Whether the first request is being served, which later ones have to wait for. */
    private boolean busy;

    private boolean finished;

    /** Whether what is being awaited is the argument of {@code return}. */
    private boolean returning;

    AsyncGenerator(JsObject prototype, Frame frame, Stmt statements) {
        super(prototype);
        this.realm = frame.realm();
        this.body = new Body(frame, statements);
    }

    JsPromise request(Coroutine.Mode mode, Value value) {
        note(AccessLog.INNER, Use.WRITE);
        JsPromise promise = new JsPromise(realm);
        Site caller = realm.run.site;
        requests.add(new Request(mode, value, promise));
        if (busy) {
            realm.run.log.note("language.generator-busy");
        }
        serve();
        realm.run.site = caller;
        return promise;
    }

    private void serve() {
        while (!busy && !requests.isEmpty()) {
            Request request = requests.element();
            busy = true;
            finished |= !body.hasStarted() && request.mode != Coroutine.Mode.NEXT;
            if (request.mode == Coroutine.Mode.RETURN) {
                returning = true;
                realm.run.log.note("language.generator-awaits");
                body.await(request.value);
            } else if (finished) {
                boolean throwing = request.mode == Coroutine.Mode.THROW;
                answer(throwing ? request.value : Undefined.VALUE, throwing);
            } else {
                body.proceed(request.mode, request.value);
            }
        }
    }

    private void answer(Value value, boolean threw) {
        note(AccessLog.INNER, Use.WRITE);
        JsPromise promise = requests.remove().promise;
        if (threw) {
            promise.reject(value);
        } else {
            promise.resolve(realm.iteratorResult(value, finished));
        }
        busy = false;
    }

    @Override
    public String describe() {
        return "[object AsyncGenerator]";
    }

    private final class Body extends AsyncCoroutine {
        Body(Frame frame, Stmt statements) {
            super(frame, statements);
        }

        @Override
        void awaited(Value value, boolean rejected) {
            boolean wasReturning = returning;
            returning = false;
            if (finished) {
                ended(value, rejected);
            } else if (wasReturning && !rejected) {
                proceed(Mode.RETURN, value);
            } else {
                super.awaited(value, rejected);
            }
        }

        @Override
        void yielded(Value value) {
            answer(value, false);
            serve();
        }

        @Override
        void ended(Value value, boolean threw) {
            finished = true;
            answer(value, threw);
            serve();
        }
    }
}
