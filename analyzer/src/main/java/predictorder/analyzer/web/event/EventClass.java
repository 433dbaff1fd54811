package predictorder.analyzer.web.event;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownTime;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code Event}, or a subclass that adds read-only attributes which its constructor takes from its options. */
public class EventClass extends WebClass {
    private final @Nullable EventClass parent;
    private final Map<String, Function<WebEvent, Value>> defaults = new LinkedHashMap<>();
    private final Map<String, UnaryOperator<Value>> conversions = new LinkedHashMap<>();
    private @Nullable String required;
    private @Nullable Value trustGetter;

    public EventClass(Realm realm, String name, @Nullable EventClass parent) {
        super(realm, name, 1, parent);
        this.parent = parent;
    }

    /** {@code Event} itself. */
    public static EventClass of(Realm realm) {
        return realm.part(EventClass.class, unused -> new EventClass(realm, "Event", null));
    }

    /** Declares attributes, and the value that they have unless one is given. A given one is converted to its type. */
    public final EventClass attributes(Value fallback, String... names) {
        return attributes(fallback, given -> convertedLike(fallback, given), names);
    }

    public final EventClass attributes(Value fallback, UnaryOperator<Value> conversion, String... names) {
        for (String name : names) {
            conversions.put(name, conversion);
            derived(name, event -> fallback);
        }
        return this;
    }

    /** Declares an attribute that is no option of the constructor, and how it follows from the others. */
    public final EventClass derived(String name, Function<WebEvent, Value> fallback) {
        defaults.put(name, fallback);
        return this;
    }

    /** Names an option that the constructor must be given. */
    public final EventClass requiring(String name) {
        required = name;
        return this;
    }

    private Value convertedLike(Value example, Value given) {
        if (example.isNullish() || (given instanceof Unknown && given.typeOf().equals(example.typeOf()))) {
            return given;
        }
        return switch (example.typeOf()) {
            case "boolean" -> JsBoolean.of(given.isTruthy());
            case "string" -> realm.text(given.toText());
            case "number" -> JsNumber.of(given.toInt32());
            default -> given;
        };
    }

    /** In a browser {@code isTrusted} is an own property of each event, so that no script can forge it. */
    final Value trustGetter() {
        if (trustGetter == null) {
            Native body = call -> JsBoolean.of(call.self(WebEvent.class).trusted);
            trustGetter = realm.newFunction("get isTrusted", 0, body);
        }
        return trustGetter;
    }

    /** An event that the runtime fires. It neither bubbles nor can be cancelled, unless the caller makes it so. */
    public final WebEvent create(String type) {
        return new WebEvent(realm, prototype(), type);
    }

    @Override
    protected Value construct(Call call) {
        require(call, "type");
        WebEvent event = new WebEvent(
                        realm, call.prototypeOr(prototype()), call.argument(0).toStr())
                .untrusted();
        Value options = call.argument(1);
        boolean isRecord = options instanceof JsObject object
                ? !object.isArray() && !object.isCallable()
                : options.isNullish() || options instanceof Unknown;
        if (realm.run.runtime.isNode() && !isRecord) {
            throw WebErrors.invalidArgument(realm, "options", "of type object", options);
        }
        initialize(event, dictionary(options));
        return event.with("timeStamp", UnknownTime.uptime(realm));
    }

    /** Web IDL reads the options of the base class first, and those of each class in alphabetical order. */
    private void initialize(WebEvent event, Value options) {
        if (parent != null) {
            parent.initialize(event, options);
        } else {
            event.bubbles = option(options, "bubbles").isTruthy();
            event.cancelable = option(options, "cancelable").isTruthy();
            event.composed = option(options, "composed").isTruthy();
        }
        for (String name : new TreeSet<>(conversions.keySet())) {
            Value given = option(options, name);
            if (!given.isUndefined()) {
                event.with(name, Objects.requireNonNull(conversions.get(name)).apply(given));
            } else if (name.equals(required)) {
                throw WebErrors.invalidArgument(realm, "options." + name, "given", given);
            }
        }
    }

    @Override
    protected void defineMembers(Members members) {
        for (Map.Entry<String, Function<WebEvent, Value>> attribute : defaults.entrySet()) {
            String name = attribute.getKey();
            Function<WebEvent, Value> fallback = attribute.getValue();
            ReceiverMembers.of(members, WebEvent.class)
                    .isolated()
                    .getter(
                            name,
                            event -> Objects.requireNonNullElseGet(event.attribute(name), () -> {
                                realm.run.touchHost();
                                return fallback.apply(event);
                            }));
        }
        if (parent == null) {
            defineEventMembers(new ReceiverMembers<>(members, call -> receiver(call, WebEvent.class)));
            defineStatics(members);
        }
    }

    @Override
    protected void defineStatics(Members members) {
        List<String> phases = List.of("NONE", "CAPTURING_PHASE", "AT_TARGET", "BUBBLING_PHASE");
        for (int i = 0; parent == null && i < phases.size(); i++) {
            members.enumerable().constant(phases.get(i), JsNumber.of(i));
        }
        if (parent == null && realm.run.runtime.family() == JsRuntime.Family.FIREFOX) {
            members.unmodelled("Event.", "ALT_MASK CONTROL_MASK SHIFT_MASK META_MASK");
        }
    }

    private void defineEventMembers(ReceiverMembers<WebEvent> events) {
        events.getter("type", event -> JsString.of(event.type));
        events.getter("target", event -> exposed(event.target));
        events.getter("currentTarget", event -> exposed(event.currentTarget));
        events.getter("srcElement", event -> exposed(event.target));
        events.getter("eventPhase", event -> JsNumber.of(event.phase));
        events.getter("bubbles", event -> JsBoolean.of(event.bubbles));
        events.getter("cancelable", event -> JsBoolean.of(event.cancelable));
        events.getter("composed", event -> JsBoolean.of(event.composed));
        events.getter("defaultPrevented", event -> JsBoolean.of(event.cancelled));
        events.getter("timeStamp", WebEvent::timeStamp);
        if (realm.run.runtime.isNode()) {
            events.getter("isTrusted", event -> JsBoolean.of(event.trusted));
        }
        events.accessor("returnValue", event -> JsBoolean.of(!event.cancelled), EventClass::setReturnValue);
        events.accessor(
                "cancelBubble",
                event -> JsBoolean.of(event.stopped),
                (event, stops) -> event.stopped |= stops.isTruthy());
        events.method(
                "composedPath",
                0,
                (event, call) -> realm.newArray(
                        event.phase == WebEvent.NONE || event.path == null
                                ? List.of()
                                : event.path.seenFrom(event.currentTarget)));
        events.procedure("initEvent", 1, this::initEvent);
        events.procedure("preventDefault", 0, (event, call) -> event.preventDefault());
        events.procedure("stopImmediatePropagation", 0, (event, call) -> stop(event, true));
        events.procedure("stopPropagation", 0, (event, call) -> stop(event, false));
    }

    private static void setReturnValue(WebEvent event, Value value) {
        if (!value.isTruthy()) {
            event.preventDefault();
        }
    }

    /** https://dom.spec.whatwg.org/#concept-event-initialize. Returns false for an event that is being dispatched. */
    protected final boolean initEvent(WebEvent event, Call call) {
        require(call, "type");
        String type = call.argument(0).toStr();
        if (event.phase != WebEvent.NONE) {
            return false;
        }
        event.type = type;
        event.bubbles = call.argument(1).isTruthy();
        event.cancelable = call.argument(2).isTruthy();
        if (!realm.run.runtime.isNode()) {
            event.initialized = true;
            event.trusted = false;
            event.cancelled = false;
            event.stopped = false;
            event.stoppedAtOnce = false;
            event.target = null;
        }
        return true;
    }

    private void stop(WebEvent event, boolean atOnce) {
        event.stopped = true;
        event.stoppedAtOnce |= atOnce;
        if (event.path == null) {
            realm.run.log.note("web.stop-outside-dispatch", event.type);
        } else {
            realm.run.log.note(atOnce ? "web.stop-at-once" : "web.stop", event.type);
        }
    }

    private static Value exposed(@Nullable EventTarget target) {
        return target == null ? Null.VALUE : target.exposed();
    }
}
