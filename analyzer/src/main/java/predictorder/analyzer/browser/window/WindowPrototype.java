package predictorder.analyzer.browser.window;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.dom.DomClasses;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.idl.WebClass;

/**
 * Holds the globals that few programs use, each made when it is first read: the DOM's classes, handlers such as
 * {@code onload}, elements by their ids, and all that a real window has beyond the model.
 */
final class WindowPrototype extends ExoticObject {
    /** APIs that work on their own and call back later, so that an unknown value can stand for them. */
    private static final String FOREIGN = " WebSocket Worker SharedWorker EventSource FileReader Notification Audio"
            + " AudioContext indexedDB caches matchMedia speechSynthesis ";

    private final Window window;
    private final Realm realm;
    private final WindowMembers members;

    WindowPrototype(Window window, WindowMembers members) {
        super(window.getPrototype());
        this.window = window;
        this.realm = window.loop.realm();
        this.members = members;
    }

    @Override
    protected void install() {
        Members own = new Members(realm, this);
        own.value("constructor", new Type().constructor());
        own.toStringTag("Window");
    }

    /** Whether a real window has it, and not just by inheritance. */
    private boolean isListed(Key key) {
        return key instanceof JsString
                && !Objects.requireNonNull(getPrototype()).has(key)
                && ApiInterface.globals().has(key.toStr(), realm.run.runtime);
    }

    private boolean isHandler(Key key) {
        return key instanceof JsString && key.toStr().startsWith("on") && isListed(key);
    }

    @Override
    public boolean hasOwn(Key key) {
        return isListed(key) || getOwn(key) != null;
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        Property made = super.getOwn(key);
        if (made != null
                || !(key instanceof JsString)
                || Objects.requireNonNull(getPrototype()).has(key)) {
            return made;
        }
        if (isHandler(key)) {
            EventTargetClass.defineHandlers(
                    new Members(realm, this), key.toStr().substring("on".length()));
        } else if (isListed(key)) {
            put(key, create(key.toStr()), Property.HIDDEN);
        } else {
            Value fromPage = window.host.globalOfPage(key.toStr());
            return fromPage == null ? null : Property.data(fromPage, Property.HIDDEN);
        }
        return super.getOwn(key);
    }

    /** Assigning to a global that has no model just replaces it. */
    @Override
    public boolean set(Key key, Value value, Value receiver) {
        return setThrough(isHandler(key) ? getOwn(key) : null, key, value, receiver);
    }

    @Override
    public List<Key> ownKeys() {
        throw Stop.unsupported(Phrase.of("browser.window-listing"));
    }

    private Value create(String name) {
        if (DomClasses.has(name)) {
            return DomClasses.global(window.host.document(), name);
        }
        return switch (name) {
            case "Window" -> get(Names.CONSTRUCTOR);
            case "XMLHttpRequest" -> new XmlHttpRequest.Type(window.loop).constructor();
            case "scheduler" -> Scheduler.of(window.loop);
            case "TaskController", "TaskSignal" -> TaskSignal.global(realm, name);
            case "localStorage", "sessionStorage" -> new Storage(realm, name);
            case "innerWidth", "innerHeight", "outerWidth", "outerHeight", "devicePixelRatio" ->
                Unknown.number(realm, name, 0.1, Short.MAX_VALUE);
            case "scrollX", "scrollY", "pageXOffset", "pageYOffset" ->
                Unknown.number(realm, name, 0, Integer.MAX_VALUE);
            case "getComputedStyle",
                    "reportError",
                    "scrollTo",
                    "scrollBy",
                    "postMessage",
                    "requestIdleCallback",
                    "cancelIdleCallback" -> realm.newFunction(name, 1, members);
            default -> {
                if (!FOREIGN.contains(" " + name + " ")) {
                    throw Stop.unsupported(name);
                }
                boolean callable = Character.isUpperCase(name.charAt(0)) || name.equals("matchMedia");
                yield Unknown.foreign(realm, name, callable ? "function" : "object");
            }
        };
    }

    private final class Type extends WebClass {
        Type() {
            super(WindowPrototype.this.realm, "Window", 0, EventTargetClass.of(WindowPrototype.this.realm));
        }

        @Override
        protected JsObject createPrototype() {
            return WindowPrototype.this;
        }

        @Override
        protected void defineMembers(Members unused) {}
    }
}
