package predictorder.analyzer.browser.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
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
import predictorder.analyzer.web.url.Url;

/**
 * The window's own functions and attributes. They include those whose names programs also give to variables, since
 * {@code var name} or {@code var top} then means the window's.
 */
final class WindowMembers {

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
        defineFunctions(globals);
        globals.constant("window", realm.global);
        globals.constant("top", realm.global);
        globals.value("self", realm.global);
        globals.value("parent", realm.global);
        globals.value("frames", realm.global);
        globals.value("opener", Null.VALUE);
        globals.value("frameElement", Null.VALUE);
        for (String name : List.of("open", "close", "stop", "print", "focus", "blur", "find")) {
            globals.method(name, 0, function(call -> {
                throw Stop.unsupported("window." + name);
            }));
        }
        globals.method("scroll", 0, procedure(call -> window.host.scrolled()));
        defineAttributes(globals);
    }

    private void defineFunctions(Members globals) {
        Members queueing = globals.queueing();
        Members printing = globals.printing();
        queueing.isolated().method("setTimeout", 1, function(call -> window.setTimer(call, false)));
        queueing.method("setInterval", 1, function(call -> window.setTimer(call, true)));
        globals.method("clearTimeout", 0, cancelling(loop.timers::clear));
        globals.method("clearInterval", 0, cancelling(loop.timers::clear));
        printing.method("alert", 0, procedure(this::alert));
        printing.method("confirm", 0, function(call -> ask(call, UnknownType.BOOLEAN)));
        printing.method("prompt", 0, function(this::prompt));
        queueing.method(
                "requestAnimationFrame", 1, function(call -> loop.frames().request(DomErrors.callback(call))));
        globals.method("cancelAnimationFrame", 1, cancelling(id -> loop.frames().cancel(id)));
    }

    private void defineAttributes(Members globals) {
        globals.getter("closed", call -> JsBoolean.FALSE);
        globals.getter("history", call -> History.of(window));
        globals.getter(
                "navigator",
                call -> values.computeIfAbsent("navigator", name -> Unknown.foreign(realm, name, "object")));
        textAttribute(globals, "name");
        textAttribute(globals, "status");
        replaceable(globals, "length", () -> JsNumber.of(0));
        replaceable(globals, "event", () -> EventTargetClass.of(realm).currentEvent());
        replaceable(globals, "origin", window::origin);
        replaceable(
                globals,
                "screen",
                () -> values.computeIfAbsent("screen", name -> Unknown.of(realm, UnknownType.OBJECT, name)));
        undeletable("document", call -> window.host.document(), null);
        undeletable(
                "location",
                call -> Location.of(window),
                procedure(call -> window.navigate(call.argument(0).toText())));
    }

    /** Registers the functions that {@link WindowPrototype} makes when they are first read. */
    void addRareFunctions(Map<String, Supplier<Value>> makers) {
        Members plain = new Members(realm, realm.global);
        Members queueing = plain.queueing();
        rare(makers, plain, "getComputedStyle", function(this::computedStyle));
        rare(makers, plain, "reportError", procedure(this::reportError));
        rare(makers, plain, "scrollTo", procedure(call -> window.host.scrolled()));
        rare(makers, plain, "scrollBy", procedure(call -> window.host.scrolled()));
        rare(makers, queueing, "postMessage", procedure(this::postMessage));
        rare(makers, queueing, "requestIdleCallback", function(this::requestIdleCallback));
        rare(
                makers,
                plain,
                "cancelIdleCallback",
                cancelling(id -> IdleCallbacks.of(loop).cancel(id)));
    }

    private static void rare(Map<String, Supplier<Value>> makers, Members view, String name, Native body) {
        makers.put(name, () -> view.function(name, 1, body));
    }

    /** A function of the window refuses any other receiver, as in {@code ({setTimeout}).setTimeout(f)}. */
    private Native function(Native body) {
        return call -> {
            if (call.self() != realm.global && !call.self().isNullish()) {
                throw Thrown.typeError("Illegal invocation");
            }
            return body.call(call);
        };
    }

    private Native procedure(Consumer<Call> body) {
        return function(call -> {
            body.accept(call);
            return Undefined.VALUE;
        });
    }

    /** A function that takes the id of what it cancels. */
    private Native cancelling(Consumer<Value> cancel) {
        return procedure(call -> cancel.accept(call.argument(0)));
    }

    /** An attribute that turns whatever is assigned to it into text. */
    private void textAttribute(Members globals, String name) {
        globals.accessor(
                JsString.of(name),
                call -> values.getOrDefault(name, JsString.EMPTY),
                procedure(call -> values.put(name, realm.text(call.argument(0).toText()))));
    }

    /** An attribute that shows the browser's value until the program assigns its own. */
    private void replaceable(Members globals, String name, Supplier<Value> original) {
        globals.accessor(
                JsString.of(name),
                call -> Objects.requireNonNullElseGet(values.get(name), original),
                procedure(call -> values.put(name, call.argument(0))));
    }

    private void undeletable(String name, Native getter, @Nullable Native setter) {
        Value get = realm.newFunction("get " + name, 0, getter);
        Value set = setter == null ? null : realm.newFunction("set " + name, 1, setter);
        realm.global.define(JsString.of(name), Property.accessor(get, set, Property.ENUMERABLE));
    }

    private void reportError(Call call) {
        if (call.count() == 0) {
            throw WebErrors.missingArguments(call, "Window", "error");
        }
        loop.reportUncaught(new Thrown(call.argument(0)));
    }

    private Value computedStyle(Call call) {
        Element element = DomErrors.argument(call, 0, Element.class);
        return Unknown.of(realm, UnknownType.OBJECT, "computed style of " + element.selector());
    }

    private Value requestIdleCallback(Call call) {
        return IdleCallbacks.of(loop).request(DomErrors.callback(call), call.argument(1));
    }

    private void alert(Call call) {
        showDialog(call.count() == 0 ? "" : call.argument(0).toText());
    }

    private Value prompt(Call call) {
        Value answer = ask(call, UnknownType.STRING);
        boolean answered = realm.run.chooser.either(
                Condition.Kind.VALUE,
                Phrase.of("browser.when-answered"),
                Phrase.of("browser.when-cancelled"),
                realm.run.here());
        return answered ? answer : Null.VALUE;
    }

    /** {@code confirm} or {@code prompt}. */
    private Value ask(Call call, UnknownType answer) {
        showDialog(call.argument(0).isUndefined() ? "" : call.argument(0).toText());
        return Unknown.of(realm, answer, "answer to " + call.name());
    }

    /** A dialog stops everything until the user closes it. */
    private void showDialog(String text) {
        loop.print(Stream.DIALOG, text);
        realm.run.assume(Phrase.of("browser.assume-dialog-closed"));
    }

    /** Takes a target origin and a list to transfer, or options with both. */
    private void postMessage(Call call) {
        if (call.count() == 0) {
            throw WebErrors.missingArguments(call, "Window", "message");
        }
        StructuredClone clone = new StructuredClone(realm, "'postMessage' on 'Window'");
        Value target = call.argument(1);
        boolean hasOptions = call.count() < 3 && (target instanceof JsObject || target.isNullish());
        List<Value> moved = hasOptions ? clone.transferOption(target) : clone.transferList(call.argument(2));
        Value given = hasOptions && !target.isNullish() ? realm.get(target, "targetOrigin") : target;
        String origin = hasOptions && (target.isNullish() || given.isUndefined()) ? "/" : given.toText();
        boolean isOwn =
                origin.equals("*") || origin.equals("/") || Location.of(window).hasOwnOrigin(origin);
        if (!isOwn && !Marks.hasUnknown(origin) && Url.parse(origin, null, realm.run.runtime) == null) {
            // Chrome looks at the origin only after it has taken the message.
            if (realm.run.runtime.family() == JsRuntime.Family.CHROME) {
                clone.copy(call.argument(0), moved);
            }
            throw DomErrors.named(realm, "SyntaxError");
        }
        WebEvent event = MessageEventClass.of(realm)
                .create("message", clone.copy(call.argument(0), moved))
                .with("source", realm.global)
                .with("origin", window.origin())
                .with("ports", clone.movedPorts());
        if (!isOwn) {
            realm.run.guess(Phrase.of("browser.guess-origin", Marks.excerpt(origin)));
        }
        if (messages == null) {
            messages = new TaskSource(loop, TaskKind.MESSAGE);
        }
        messages.post(Job.of(realm.run, "browser.label-message", () -> window.dispatch(event)));
    }
}
