package predictorder.analyzer.browser.window;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.PageMeasures;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.Ids;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://w3c.github.io/requestidlecallback/ */
final class IdleCallbacks {
    private static final int LONGEST_PERIOD = 50;

    private final BrowserLoop loop;
    private final Realm realm;
    private final TaskSource source;
    private final Ids<Request> ids;

    private IdleCallbacks(BrowserLoop loop) {
        this.loop = loop;
        this.ids = new Ids<>(loop);
        this.realm = loop.realm();
        this.source = new TaskSource(loop, TaskKind.IDLE);
    }

    static IdleCallbacks of(BrowserLoop loop) {
        return loop.realm().part(IdleCallbacks.class, unused -> new IdleCallbacks(loop));
    }

    /**
     * One callback, which waits for idle time and perhaps for a timeout too. Whichever comes first cancels the other.
     */
    private final class Request {
        private final Value function;
        private final Job whenIdle = Job.of(realm.run, "browser.label-idle", () -> call(false));
        private @Nullable Runnable cancelTimeout;

        Request(Value function) {
            this.function = function;
        }

        void cancel() {
            source.cancel(whenIdle);
            if (cancelTimeout != null) {
                cancelTimeout.run();
            }
        }

        void call(boolean timedOut) {
            cancel();
            ids.remove(this);
            loop.enter(() -> {
                realm.run.context = Scheduler.idleContext();
                function.call(Undefined.VALUE, deadline(timedOut));
            });
        }
    }

    Value request(Value function, Value options) {
        Request request = new Request(function);
        source.queue(request.whenIdle, "browser.idle-requested");
        Value timeout = options instanceof JsObject given ? given.get("timeout") : Undefined.VALUE;
        if (timeout.toUint32() > 0) {
            Job late = Job.of(realm.run, "browser.label-idle-timeout", () -> request.call(true));
            request.cancelTimeout = loop.timers.startOwn(late, JsNumber.of(timeout.toUint32()));
        }
        return ids.add(request);
    }

    void cancel(Value id) {
        Request request = ids.take(id);
        if (request != null) {
            request.cancel();
        }
    }

    private JsObject deadline(boolean timedOut) {
        JsObject deadline = realm.newObject().put("didTimeout", JsBoolean.of(timedOut));
        Members members = new Members(realm, deadline);
        members.varying()
                .method(
                        "timeRemaining",
                        0,
                        call -> PageMeasures.fractional(realm, "idle time left", 0, timedOut ? 0 : LONGEST_PERIOD));
        members.toStringTag("IdleDeadline");
        return deadline;
    }
}
