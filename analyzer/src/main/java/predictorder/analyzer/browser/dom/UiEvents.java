package predictorder.analyzer.browser.dom;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.grammar.page.SimpleSelector;

/** The classes of event that only a page has. */
public final class UiEvents {
    public static final Set<String> NAMES = SimpleSelector.tokens("""
            UIEvent MouseEvent PointerEvent FocusEvent KeyboardEvent InputEvent SubmitEvent ProgressEvent
            PromiseRejectionEvent HashChangeEvent PopStateEvent PageTransitionEvent ToggleEvent""");

    private static final String COORDINATES = "clientX clientY screenX screenY pageX pageY offsetX offsetY x y";
    private static final String KEYS = "ctrlKey shiftKey altKey metaKey";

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
        JsNumber zero = JsNumber.of(0);
        return switch (name) {
            case "UIEvent" -> type.attributes("detail which", zero).attributes("view", Null.VALUE);
            case "MouseEvent" ->
                type.attributes(COORDINATES + " button buttons", zero)
                        .attributes(KEYS, JsBoolean.FALSE)
                        .attributes("relatedTarget", Null.VALUE);
            case "PointerEvent" -> type.attributes("pointerType", JsString.EMPTY);
            case "FocusEvent" -> type.attributes("relatedTarget", Null.VALUE);
            case "KeyboardEvent" ->
                type.attributes("key code", JsString.EMPTY)
                        .attributes("keyCode charCode location", zero)
                        .attributes(KEYS + " repeat isComposing", JsBoolean.FALSE);
            case "InputEvent" -> type.attributes("data", Null.VALUE).attributes("inputType", JsString.EMPTY);
            case "SubmitEvent" -> type.attributes("submitter", Null.VALUE);
            case "ProgressEvent" ->
                type.attributes("loaded total", zero).attributes("lengthComputable", JsBoolean.FALSE);
            case "PromiseRejectionEvent" -> type.attributes("promise reason", Undefined.VALUE);
            case "HashChangeEvent" -> type.attributes("oldURL newURL", JsString.EMPTY);
            case "ToggleEvent" -> type.attributes("oldState newState", JsString.EMPTY);
            case "PopStateEvent" -> type.attributes("state", Null.VALUE);
            default -> type.attributes("persisted", JsBoolean.FALSE);
        };
    }

    public WebEvent create(String className, String type) {
        return type(className).create(type);
    }

    /** {@code document.createEvent}. */
    Value createUninitialized(String kind) {
        String name = kind.equals("HTMLEvents") ? "Event" : kind.replaceFirst("s$", "");
        if (!NAMES.contains(name) && !name.equals("Event") && !name.equals("CustomEvent")) {
            throw Stop.unsupported("document.createEvent(\"" + kind + "\")");
        }
        JsObject constructor = (JsObject) realm.global.get(name);
        return constructor.construct(new Value[] {JsString.EMPTY}, constructor);
    }

    /** An event of the mouse's main button. A real one has unknown coordinates. */
    WebEvent pointer(String type, boolean trusted) {
        WebEvent event = create(type.startsWith("mouse") ? "MouseEvent" : "PointerEvent", type)
                .with("view", realm.global)
                .with("which", JsNumber.of(1));
        if (!type.endsWith("enter") && !type.endsWith("leave")) {
            event.bubbling().cancelable();
        }
        if (!trusted) {
            return event.untrusted();
        }
        for (String coordinate : SimpleSelector.tokens(COORDINATES)) {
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

    /** A class whose other real members are named as having no model. */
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
                if (!members.target().hasOwn(JsString.of(member))) {
                    members.unmodelled(name + ".", member);
                }
            }
        }
    }
}
