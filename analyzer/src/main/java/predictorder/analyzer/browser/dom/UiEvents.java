package predictorder.analyzer.browser.dom;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.CustomEventClass;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.WebEvent;

/** The classes of event that only a page has. */
public final class UiEvents {
    private static final JsNumber ZERO = JsNumber.of(0);
    private static final List<String> COORDINATES =
            List.of("clientX", "clientY", "screenX", "screenY", "pageX", "pageY", "offsetX", "offsetY", "x", "y");
    private static final List<String> KEYS = List.of("ctrlKey", "shiftKey", "altKey", "metaKey");

    /** By the name of a class, what declares the attributes that it adds to its parent's. */
    private static final Map<String, Consumer<EventClass>> CLASSES = Map.ofEntries(
            Map.entry(
                    "UIEvent",
                    type -> type.attributes(ZERO, "detail")
                            .derived("which", event -> ZERO)
                            .attributes(Null.VALUE, "view")),
            Map.entry("MouseEvent", UiEvents::declareMouse),
            Map.entry(
                    "PointerEvent",
                    type -> type.attributes(JsString.EMPTY, "pointerType")
                            .attributes(ZERO, Value::toNumeric, "clientX", "clientY", "screenX", "screenY")),
            Map.entry("FocusEvent", UiEvents::declareRelatedTarget),
            Map.entry("KeyboardEvent", UiEvents::declareKeyboard),
            Map.entry(
                    "InputEvent",
                    type -> type.attributes(Null.VALUE, UiEvents::textOrNull, "data")
                            .attributes(JsString.EMPTY, UiEvents::inputType, "inputType")),
            Map.entry("SubmitEvent", type -> type.attributes(Null.VALUE, "submitter")),
            Map.entry(
                    "ProgressEvent",
                    type -> type.attributes(ZERO, Value::toNumeric, "loaded", "total")
                            .attributes(JsBoolean.FALSE, "lengthComputable")),
            Map.entry(
                    "PromiseRejectionEvent",
                    type -> type.attributes(Undefined.VALUE, UiEvents::promise, "promise")
                            .attributes(Undefined.VALUE, "reason")
                            .requiring("promise")),
            Map.entry("HashChangeEvent", type -> type.attributes(JsString.EMPTY, "oldURL", "newURL")),
            Map.entry("PopStateEvent", type -> type.attributes(Null.VALUE, "state")),
            Map.entry("PageTransitionEvent", type -> type.attributes(JsBoolean.FALSE, "persisted")),
            Map.entry("ToggleEvent", type -> type.attributes(JsString.EMPTY, "oldState", "newState")));

    private static final Set<String> INPUT_TYPES = Set.of(
            "",
            "insertText",
            "insertLineBreak",
            "insertParagraph",
            "insertFromPaste",
            "insertCompositionText",
            "deleteContentBackward",
            "deleteContentForward",
            "deleteByCut");

    private static final Set<String> LEGACY_KINDS =
            Set.of("Event", "CustomEvent", "UIEvent", "MouseEvent", "FocusEvent", "KeyboardEvent", "HashChangeEvent");

    static final Set<String> NAMES = CLASSES.keySet();

    private final Realm realm;
    private final Map<String, EventClass> classes = new LinkedHashMap<>();

    private UiEvents(Realm realm) {
        this.realm = realm;
    }

    public static UiEvents of(Realm realm) {
        return realm.part(UiEvents.class, UiEvents::new);
    }

    public EventClass type(String name) {
        EventClass type = classes.get(name);
        if (type == null) {
            type = define(name);
            classes.put(name, type);
        }
        return type;
    }

    private EventClass define(String name) {
        ApiInterface listing = ApiInterface.named(name);
        EventClass parent =
                listing == null || listing.parent().equals("Event") ? EventClass.of(realm) : type(listing.parent());
        EventClass type = new Listed(realm, name, parent);
        Objects.requireNonNull(CLASSES.get(name), name).accept(type);
        if (name.equals("KeyboardEvent") && realm.run.runtime.family() == JsRuntime.Family.CHROME) {
            type.derived("which", event -> event.get("keyCode"));
        } else if (name.equals("KeyboardEvent")) {
            type.attributes(ZERO, "which");
        }
        return type;
    }

    private static void declareMouse(EventClass type) {
        type.attributes(ZERO, "clientX", "clientY", "screenX", "screenY");
        for (String axis : List.of("X", "Y")) {
            type.derived(axis.toLowerCase(Locale.ROOT), event -> event.get("client" + axis));
            type.derived("page" + axis, event -> event.get("client" + axis));
            type.derived("offset" + axis, event -> offset(event.realm(), axis));
        }
        type.derived("which", event -> JsNumber.of(event.get("button").toNumber() + 1));
        type.attributes(ZERO, given -> JsNumber.of((short) given.toInt32()), "button");
        type.attributes(ZERO, given -> JsNumber.of(given.toInt32() & 0xFFFF), "buttons");
        KEYS.forEach(key -> type.attributes(JsBoolean.FALSE, key));
        declareRelatedTarget(type);
    }

    /** The distance from the edge of the target, which depends on layout. */
    private static Value offset(Realm realm, String axis) {
        return Unknown.integer(realm, "offset" + axis + " of the mouse", -Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    private static void declareRelatedTarget(EventClass type) {
        type.attributes(Null.VALUE, UiEvents::targetOrNull, "relatedTarget");
    }

    private static Value targetOrNull(Value given) {
        if (!given.isNullish() && !given.typeOf().equals("object")) {
            throw DomErrors.typeError();
        }
        return given;
    }

    private static Value textOrNull(Value given) {
        return given.isNullish() || given.typeOf().equals("string") ? given : given.toJsString();
    }

    /** Chrome drops a type that it does not know, so only the common ones have a model. */
    private static Value inputType(Value given) {
        if (!INPUT_TYPES.contains(given.toStr())) {
            throw Stop.unsupported("InputEvent({inputType: " + given.describe() + "})");
        }
        return given.toJsString();
    }

    /** Chrome wraps any other value in a promise, and Firefox takes any object. */
    private static Value promise(Value given) {
        if (!(given instanceof JsPromise)) {
            throw Stop.unsupported("PromiseRejectionEvent({promise: " + given.describe() + "})");
        }
        return given;
    }

    private static void declareKeyboard(EventClass type) {
        type.attributes(JsString.EMPTY, "key", "code");
        type.attributes(ZERO, "keyCode", "charCode", "location");
        KEYS.forEach(key -> type.attributes(JsBoolean.FALSE, key));
        type.attributes(JsBoolean.FALSE, "repeat", "isComposing");
    }

    public WebEvent create(String className, String type) {
        return type(className).create(type);
    }

    /** {@code document.createEvent}. */
    Value createUninitialized(String kind) {
        String name = switch (kind) {
            case "Events", "HTMLEvents" -> "Event";
            case "UIEvents" -> "UIEvent";
            case "MouseEvents" -> "MouseEvent";
            default -> kind;
        };
        if (!LEGACY_KINDS.contains(name)) {
            throw Stop.unsupported("document.createEvent(\"" + kind + "\")");
        }
        EventClass type = name.equals("Event")
                ? EventClass.of(realm)
                : name.equals("CustomEvent") ? CustomEventClass.of(realm) : type(name);
        return type.create("").untrusted().uninitialized();
    }

    /** An event of the mouse's main button. A real one has unknown coordinates. */
    WebEvent pointer(String type, boolean trusted) {
        WebEvent event = create(type.startsWith("mouse") ? "MouseEvent" : "PointerEvent", type)
                .with("view", realm.global)
                .with("which", JsNumber.of(1));
        if (!type.endsWith("enter") && !type.endsWith("leave")) {
            event.bubbling().cancelable().composed();
        }
        if (!trusted) {
            return event.untrusted();
        }
        for (String coordinate : COORDINATES) {
            event.with(coordinate, Unknown.integer(realm, coordinate + " of the mouse", 0, Short.MAX_VALUE));
        }
        boolean counted = type.equals("click") || type.equals("mousedown") || type.equals("mouseup");
        return event.with("pointerType", JsString.of("mouse"))
                .with("detail", JsNumber.of(counted ? 1 : 0))
                .with("buttons", JsNumber.of(type.endsWith("down") ? 1 : 0));
    }

    boolean isMouseEvent(WebEvent event) {
        JsObject link = event;
        while (link != null && link != type("MouseEvent").prototype()) {
            link = link.getPrototype();
        }
        return link != null;
    }

    /** An event class in which reading any other member that browsers have stops the run and names it. */
    private static final class Listed extends EventClass {
        private final String name;

        Listed(Realm realm, String name, EventClass parent) {
            super(realm, name, parent);
            this.name = name;
        }

        @Override
        protected void defineMembers(Members members) {
            super.defineMembers(members);
            ApiInterface listing = ApiInterface.named(name);
            for (String member : listing == null ? Set.<String>of() : listing.names()) {
                if (!members.target().hasOwn(JsString.of(member))
                        && Objects.requireNonNull(listing).has(member, realm.run.runtime)) {
                    members.unmodelled(name + ".", member);
                }
            }
        }
    }
}
