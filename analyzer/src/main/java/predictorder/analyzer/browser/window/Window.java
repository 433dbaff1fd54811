package predictorder.analyzer.browser.window;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.UiEvents;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.WebGlobals;
import predictorder.analyzer.web.event.ErrorEventClass;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.WebEvent;

/** The event target behind the global object. */
public final class Window extends EventTarget {
    final BrowserLoop loop;
    final WindowHost host;
    private boolean reportingError;

    /** Makes the realm's global object a window. */
    public Window(BrowserLoop loop, WindowHost host) {
        super(loop.realm(), EventTargetClass.of(loop.realm()).prototype());
        this.loop = loop;
        this.host = host;
        EventTargetClass.of(realm).setWindow(this);
        WebGlobals.define(realm, loop);
        WindowMembers members = new WindowMembers(this);
        members.install();
        realm.global.setPrototype(new WindowPrototype(this, members));
    }

    @Override
    public JsObject exposed() {
        return realm.global;
    }

    @Override
    protected void listenersChanged(String type) {
        host.listenersChanged(this, type);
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
            loop.printUncaught("Uncaught ", error);
        }
    }

    private WebEvent errorEvent(Value error, @Nullable Site at) {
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
    public boolean announce(String type, JsPromise promise) {
        WebEvent event = UiEvents.of(realm).create("PromiseRejectionEvent", type);
        if (type.equals("unhandledrejection")) {
            event.cancelable();
        }
        return dispatch(event.with("promise", promise).with("reason", promise.result()));
    }

    public Value origin() {
        return Location.of(this).get("origin");
    }

    @Override
    protected boolean isTopLevel() {
        return true;
    }

    public void navigate(String url) {
        Location.of(this).navigate(url, false);
    }
}
