package predictorder.analyzer.browser.window;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.UiEvents;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.Callback;
import predictorder.analyzer.interpreter.compile.DynamicCode;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.WebGlobals;
import predictorder.analyzer.web.event.ErrorEventClass;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.idl.WebErrors;

/** The event target behind the global object of a window or a worker. */
public abstract class GlobalTarget extends EventTarget {
    protected final BrowserLoop loop;
    private boolean reportingError;

    protected GlobalTarget(BrowserLoop loop) {
        super(loop.realm(), EventTargetClass.of(loop.realm()).prototype());
        this.loop = loop;
        EventTargetClass.of(realm).setWindow(this);
        WebGlobals.define(realm, loop);
    }

    @Override
    public final JsObject exposed() {
        return realm.global;
    }

    /** The body of {@code setTimeout} or {@code setInterval}. */
    protected final Value setTimer(Call call, boolean repeats) {
        if (call.count() == 0) {
            throw WebErrors.missingArguments(call, "Window", "handler");
        }
        Value handler = call.argument(0);
        if (!handler.isCallable()) {
            handler = asCode(handler);
        }
        String label = repeats ? "browser.label-interval" : "browser.label-timeout";
        Job job = new Callback(loop, label, handler, realm.global, call.argumentsFrom(2));
        return loop.timers.start(job, call.argument(1), repeats);
    }

    /** A handler that is not a function is source text, which runs as a script when the timer is due. */
    private Value asCode(Value handler) {
        JsString code = handler.toJsString();
        realm.run.log.note("browser.timer-text", Marks.excerpt(code.toStr()));
        return realm.newFunction("", 0, unused -> DynamicCode.indirectEval(realm, code));
    }

    /** {@code onerror} takes the parts of the event, and cancels it by returning true. */
    @Override
    protected Value callHandler(Value handler, WebEvent event) {
        if (!event.type().equals("error")
                || event.getPrototype() != ErrorEventClass.of(realm).prototype()) {
            return super.callHandler(handler, event);
        }
        Value result = handler.call(
                realm.global,
                event.get("message"),
                event.get("filename"),
                event.get("lineno"),
                event.get("colno"),
                event.get("error"));
        if (result == JsBoolean.TRUE) {
            event.preventDefault();
        }
        return result;
    }

    /** https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception */
    public void report(Thrown thrown) {
        Site at = thrown.site != null ? thrown.site : realm.run.site;
        Value error = thrown.value(realm);
        realm.run.site = at;
        realm.run.log.note("browser.uncaught");
        boolean prints = true;
        // A listener that throws gets no event of its own.
        if (!reportingError && !listeners("error").isEmpty()) {
            reportingError = true;
            prints = dispatch(errorEvent(error, at));
            reportingError = false;
        }
        if (prints) {
            realm.run.site = at;
            passOn(error, at);
        }
    }

    /** What becomes of an exception whose event no listener has cancelled. */
    protected void passOn(Value error, @Nullable Site at) {
        loop.printUncaught("Uncaught ", error);
    }

    /** Reports what a worker's object has passed on. The exception itself stays out of reach. */
    public final void reportOfWorker(Value error, @Nullable Site at) {
        if (dispatch(errorEvent(error, at).with("error", Null.VALUE))) {
            realm.run.site = at;
            passOn(error, at);
        }
    }

    public final WebEvent errorEvent(Value error, @Nullable Site at) {
        String prefix = realm.run.runtime.family() == JsRuntime.Family.CHROME
                ? "Uncaught "
                : error instanceof JsError ? "" : "uncaught exception: ";
        boolean plain = error instanceof JsError || !(error instanceof JsObject);
        Site origin = error instanceof JsError made && made.site != null ? made.site : at;
        return ErrorEventClass.of(realm)
                .create("error")
                .cancelable()
                .with("message", realm.text(prefix + (plain ? error.describe() : Marks.unknown("the object's name"))))
                .with("filename", realm.text(Urls.ADDRESS))
                .with(
                        "lineno",
                        origin != null && at != null && origin.line() == at.line()
                                ? JsNumber.of(origin.line())
                                : position("line"))
                .with("colno", position("column"))
                .with("error", error);
    }

    private Value position(String what) {
        return Unknown.integer(realm, what + " of the error", 1, Integer.MAX_VALUE);
    }

    /** Fires {@code unhandledrejection} or {@code rejectionhandled}. False if a listener cancelled it. */
    public final boolean announce(String type, JsPromise promise) {
        WebEvent event = UiEvents.of(realm).create("PromiseRejectionEvent", type);
        if (type.equals("unhandledrejection")) {
            event.cancelable();
        }
        return dispatch(event.with("promise", promise).with("reason", promise.result()));
    }
}
