package predictorder.analyzer.web.event;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;

/** {@code Event}, or a subclass that adds read-only attributes which its constructor takes from its options. */
public class EventClass extends WebClass {
    private final @Nullable EventClass parent;
    private final Map<String, Value> defaults = new LinkedHashMap<>();

    public EventClass(Realm realm, String name, @Nullable EventClass parent) {
        super(realm, name, 1, parent);
        this.parent = parent;
    }

    /** {@code Event} itself. */
    public static EventClass of(Realm realm) {
        return realm.part(EventClass.class, unused -> new EventClass(realm, "Event", null));
    }

    /** Declares attributes, and the value that they have unless one is given. */
    public final EventClass attributes(Value fallback, String... names) {
        for (String name : names) {
            defaults.put(name, fallback);
        }
        return this;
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
        event.bubbles = option(options, "bubbles").isTruthy();
        event.cancelable = option(options, "cancelable").isTruthy();
        event.composed = option(options, "composed").isTruthy();
        for (EventClass type = this; type != null; type = type.parent) {
            for (String name : type.defaults.keySet()) {
                Value given = option(options, name);
                if (!given.isUndefined()) {
                    event.with(name, given);
                }
            }
        }
        return event;
    }

    @Override
    protected void defineMembers(Members members) {
        for (Map.Entry<String, Value> attribute : defaults.entrySet()) {
            String name = attribute.getKey();
            Value fallback = attribute.getValue();
            members.getter(
                    name,
                    call -> Objects.requireNonNullElse(call.self(WebEvent.class).attribute(name), fallback));
        }
        if (parent == null) {
            defineEventMembers(ReceiverMembers.of(members, WebEvent.class));
            defineStatics(members);
        }
    }

    @Override
    protected void defineStatics(Members members) {
        List<String> phases = List.of("NONE", "CAPTURING_PHASE", "AT_TARGET", "BUBBLING_PHASE");
        for (int i = 0; parent == null && i < phases.size(); i++) {
            members.enumerable().constant(phases.get(i), JsNumber.of(i));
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
        events.getter("isTrusted", event -> JsBoolean.of(event.trusted));
        events.accessor("returnValue", event -> JsBoolean.of(!event.cancelled), EventClass::setReturnValue);
        events.accessor(
                "cancelBubble",
                event -> JsBoolean.of(event.stopped),
                (event, stops) -> event.stopped |= stops.isTruthy());
        events.method(
                "composedPath",
                0,
                (event, call) -> realm.newArray(
                        event.path.stream().map(EventTarget::exposed).toList()));
        events.procedure("initEvent", 1, EventClass::initEvent);
        events.procedure("preventDefault", 0, (event, call) -> event.preventDefault());
        events.procedure("stopImmediatePropagation", 0, (event, call) -> stop(event, true));
        events.procedure("stopPropagation", 0, (event, call) -> stop(event, false));
    }

    private static void setReturnValue(WebEvent event, Value value) {
        if (!value.isTruthy()) {
            event.preventDefault();
        }
    }

    private static void initEvent(WebEvent event, Call call) {
        if (event.phase == WebEvent.NONE) {
            event.type = call.argument(0).toStr();
            event.bubbles = call.argument(1).isTruthy();
            event.cancelable = call.argument(2).isTruthy();
        }
    }

    private void stop(WebEvent event, boolean atOnce) {
        event.stopped = true;
        event.stoppedAtOnce |= atOnce;
        if (event.path.isEmpty()) {
            realm.run.log.note("web.stop-outside-dispatch", event.type);
        } else {
            realm.run.log.note(atOnce ? "web.stop-at-once" : "web.stop", event.type);
        }
    }

    private static Value exposed(@Nullable EventTarget target) {
        return target == null ? Null.VALUE : target.exposed();
    }
}
