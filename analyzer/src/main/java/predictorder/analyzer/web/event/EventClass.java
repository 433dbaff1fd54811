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
import predictorder.analyzer.value.Undefined;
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

    /** Declares attributes, listed with spaces between, and the value that they have unless one is given. */
    public final EventClass attributes(String names, Value fallback) {
        for (String name : names.split(" ", 0)) {
            defaults.put(name, fallback);
        }
        return this;
    }

    /** An event of the runtime's own, which neither bubbles nor can be cancelled so far. */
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
            getters(members, "type target currentTarget srcElement eventPhase bubbles cancelable composed");
            getters(members, "defaultPrevented timeStamp isTrusted");
            accessors(members, "returnValue cancelBubble");
            members.methods(this, "composedPath/0 initEvent/1 preventDefault/0");
            members.methods(this, "stopImmediatePropagation/0 stopPropagation/0");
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

    @Override
    public Value call(Call call) {
        WebEvent event = call.self(WebEvent.class);
        if (call.name().startsWith("get ")) {
            return read(event, attributeOf(call));
        }
        switch (call.name()) {
            case "composedPath" -> {
                return realm.newArray(
                        event.path.stream().map(EventTarget::exposed).toList());
            }
            case "initEvent" -> {
                if (event.phase == WebEvent.NONE) {
                    event.type = call.argument(0).toStr();
                    event.bubbles = call.argument(1).isTruthy();
                    event.cancelable = call.argument(2).isTruthy();
                }
            }
            case "preventDefault" -> event.preventDefault();
            case "set returnValue" -> {
                if (!call.argument(0).isTruthy()) {
                    event.preventDefault();
                }
            }
            case "set cancelBubble" -> event.stopped |= call.argument(0).isTruthy();
            default -> stop(event, call.name().equals("stopImmediatePropagation"));
        }
        return Undefined.VALUE;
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

    private Value read(WebEvent event, String attribute) {
        return switch (attribute) {
            case "type" -> JsString.of(event.type);
            case "target", "srcElement" -> exposed(event.target);
            case "currentTarget" -> exposed(event.currentTarget);
            case "eventPhase" -> JsNumber.of(event.phase);
            case "bubbles" -> JsBoolean.of(event.bubbles);
            case "cancelable" -> JsBoolean.of(event.cancelable);
            case "composed" -> JsBoolean.of(event.composed);
            case "defaultPrevented" -> JsBoolean.of(event.cancelled);
            case "returnValue" -> JsBoolean.of(!event.cancelled);
            case "cancelBubble" -> JsBoolean.of(event.stopped);
            case "isTrusted" -> JsBoolean.of(event.trusted);
            default -> event.timeStamp();
        };
    }

    private static Value exposed(@Nullable EventTarget target) {
        return target == null ? Null.VALUE : target.exposed();
    }
}
