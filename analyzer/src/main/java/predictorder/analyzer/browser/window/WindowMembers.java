package predictorder.analyzer.browser.window;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.Callback;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.interpreter.compile.DynamicCode;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.messaging.StructuredClone;

/**
 * The window's own functions and attributes. They include those whose names programs also give to variables, since
 * {@code var name} or {@code var top} then means the window's.
 */
final class WindowMembers implements Native {
    private static final String[] READ_ONLY = {"closed", "history", "navigator"};
    private static final String[] ASSIGNABLE = {"name", "status", "length", "event", "origin", "screen"};

    private final Window window;
    private final BrowserLoop loop;
    private final Realm realm;

    /** The values of attributes that have been read or assigned. */
    private final Map<String, Value> values = new LinkedHashMap<>();

    private @Nullable TaskSource messages;

    WindowMembers(Window window) {
        this.window = window;
        this.loop = window.loop;
        this.realm = loop.realm();
    }

    void install() {
        Members globals = new Members(realm, realm.global).enumerable();
        globals.methods(this, "setTimeout/1 setInterval/1 clearTimeout/0 clearInterval/0 alert/0 confirm/0 prompt/0");
        globals.methods(this, "requestAnimationFrame/1 cancelAnimationFrame/1");
        globals.constant("window", realm.global);
        globals.constant("top", realm.global);
        globals.value("self", realm.global);
        globals.value("parent", realm.global);
        globals.value("frames", realm.global);
        globals.value("opener", Null.VALUE);
        globals.value("frameElement", Null.VALUE);
        globals.methods(this, "open/0 close/0 stop/0 print/0 focus/0 blur/0 find/0 scroll/0");
        for (String name : READ_ONLY) {
            globals.getter(name, this);
        }
        for (String name : ASSIGNABLE) {
            globals.accessor(JsString.of(name), this, this);
        }
        realm.global.define(
                JsString.of("document"),
                Property.accessor(realm.newFunction("get document", 0, this), null, Property.ENUMERABLE));
        Value navigate = realm.newFunction("set location", 1, this);
        realm.global.define(
                JsString.of("location"),
                Property.accessor(realm.newFunction("get location", 0, this), navigate, Property.ENUMERABLE));
    }

    @Override
    public Value call(Call call) {
        if (call.name().startsWith("get ")) {
            return read(call.name().substring("get ".length()));
        }
        if (call.self() != realm.global && !call.self().isNullish()) {
            throw Thrown.typeError("Illegal invocation");
        }
        Value first = call.argument(0);
        return switch (call.name()) {
            case "setTimeout", "setInterval" -> JsNumber.of(setTimer(call));
            case "requestAnimationFrame" -> JsNumber.of(loop.frames().request(DomErrors.callback(call)));
            case "requestIdleCallback" ->
                JsNumber.of(IdleCallbacks.of(loop).request(DomErrors.callback(call), call.argument(1)));
            case "alert", "confirm", "prompt" -> showDialog(call);
            case "getComputedStyle" ->
                Unknown.of(
                        realm,
                        UnknownType.OBJECT,
                        "computed style of "
                                + DomErrors.argument(call, 0, Element.class).selector());
            default -> {
                act(call, first);
                yield Undefined.VALUE;
            }
        };
    }

    private void act(Call call, Value first) {
        switch (call.name()) {
            case "clearTimeout", "clearInterval" -> loop.timers.clear(first.toInt32());
            case "cancelAnimationFrame" -> loop.frames().cancel(first.toInt32());
            case "cancelIdleCallback" -> IdleCallbacks.of(loop).cancel(first.toInt32());
            case "reportError" -> loop.reportUncaught(new Thrown(first));
            case "postMessage" -> postMessage(first, call.argument(1), call.argument(2));
            case "scroll", "scrollTo", "scrollBy" -> window.host.scrolled();
            case "set location" -> window.navigate(first.toText());
            case "set name", "set status" -> values.put(ListedClass.memberOf(call), realm.text(first.toText()));
            case "set length", "set event", "set origin", "set screen" -> values.put(ListedClass.memberOf(call), first);
            default -> throw Stop.unsupported("window." + call.name());
        }
    }

    private Value read(String name) {
        Value known = values.get(name);
        if (known != null) {
            return known;
        }
        return switch (name) {
            case "document" -> window.host.document();
            case "location" -> Location.of(window);
            case "event" -> EventTargetClass.of(realm).currentEvent();
            case "name", "status" -> JsString.EMPTY;
            case "length" -> JsNumber.of(0);
            case "history" -> History.of(window);
            case "closed" -> JsBoolean.FALSE;
            case "origin" -> Location.of(window).get(name);
            case "screen" -> keep(name, Unknown.of(realm, UnknownType.OBJECT, name));
            default -> keep(name, Unknown.foreign(realm, name, "object"));
        };
    }

    private Value keep(String name, Value value) {
        values.put(name, value);
        return value;
    }

    private int setTimer(Call call) {
        if (call.count() == 0) {
            throw WebErrors.missingArguments(call, "Window", "handler");
        }
        Value handler = call.argument(0);
        if (!handler.isCallable()) {
            handler = asCode(handler);
        }
        boolean repeats = call.name().equals("setInterval");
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

    /** A dialog stops everything until the user closes it. */
    private Value showDialog(Call call) {
        boolean blank = call.count() == 0
                || (call.argument(0).isUndefined() && !call.name().equals("alert"));
        loop.print(Stream.DIALOG, blank ? "" : call.argument(0).toText());
        realm.run.assume(
                Phrase.of(call.name().equals("prompt") ? "browser.assume-answered" : "browser.assume-dialog-closed"));
        if (call.name().equals("alert")) {
            return Undefined.VALUE;
        }
        return Unknown.of(
                realm,
                call.name().equals("confirm") ? UnknownType.BOOLEAN : UnknownType.STRING,
                "answer to " + call.name());
    }

    private void postMessage(Value message, Value target, Value transfer) {
        StructuredClone clone = new StructuredClone(realm, "'postMessage' on 'Window'");
        Value data = clone.copy(message, target instanceof JsObject ? target : transfer);
        Value given = target instanceof JsObject options ? options.get("targetOrigin") : target;
        String origin = given.isUndefined() ? "/" : given.toText();
        if (!origin.equals("*") && !origin.equals("/") && !Marks.hasUnknown(origin)) {
            if (!Urls.isForeign(origin)) {
                throw DomErrors.named(realm, "SyntaxError");
            }
            realm.run.assume(Phrase.of("browser.assume-origin", origin));
        }
        WebEvent event = MessageEventClass.of(realm)
                .create("message", data)
                .with("source", realm.global)
                .with("origin", read("origin"))
                .with("ports", clone.movedPorts());
        if (messages == null) {
            messages = new TaskSource(loop, TaskKind.MESSAGE);
        }
        messages.post(Job.plain(realm.run, "browser.label-message", () -> window.dispatch(event)));
    }
}
