package predictorder.analyzer.browser.window;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.dom.DomClasses;
import predictorder.analyzer.browser.dom.PageMeasures;
import predictorder.analyzer.browser.indexeddb.IdbClasses;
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

    // These APIs work on their own and call back later, so an unknown value can stand for each.
    private static final List<String> FOREIGN_FUNCTIONS = List.of(
            "WebSocket",
            "SharedWorker",
            "EventSource",
            "FileReader",
            "Notification",
            "Audio",
            "AudioContext",
            "matchMedia");
    private static final List<String> FOREIGN_OBJECTS = List.of("caches", "speechSynthesis");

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
        touchHost();
        return setThrough(isHandler(key) ? getOwn(key) : null, key, value, receiver);
    }

    @Override
    public List<Key> ownKeys() {
        throw Stop.unsupported(Phrase.of("browser.window-listing"));
    }

    private Value create(String name) {
        if (name.equals("indexedDB") || name.startsWith("IDB") || name.equals("DOMStringList")) {
            return IdbClasses.global(window.loop, name);
        }
        if (DomClasses.has(name)) {
            return DomClasses.global(window.host.document(), name);
        }
        Supplier<Value> maker = makers().get(name);
        if (maker == null) {
            throw Stop.unsupported(name);
        }
        return maker.get();
    }

    /** The listed globals that have a model, apart from the DOM's classes. */
    private Map<String, Supplier<Value>> makers() {
        Map<String, Supplier<Value>> makers = new HashMap<>();
        makers.put("Window", () -> get(Names.CONSTRUCTOR));
        makers.put("XMLHttpRequest", () -> XmlHttpRequest.constructorIn(window.loop));
        makers.put("Worker", window.host::workerClass);
        makers.put("scheduler", () -> Scheduler.of(window.loop));
        makers.put("TaskController", () -> TaskSignal.controllerType(realm).constructor());
        makers.put("TaskSignal", () -> TaskSignal.signalType(realm).constructor());
        for (String name : List.of("localStorage", "sessionStorage")) {
            makers.put(name, () -> new Storage(realm, name));
        }
        for (String name : List.of("innerWidth", "innerHeight", "outerWidth", "outerHeight")) {
            makers.put(name, () -> Unknown.integer(realm, name, 1, Short.MAX_VALUE));
        }
        makers.put("devicePixelRatio", () -> PageMeasures.fractional(realm, "devicePixelRatio", 0.25, 16));
        for (String name : List.of("scrollX", "scrollY", "pageXOffset", "pageYOffset")) {
            makers.put(name, () -> PageMeasures.fractional(realm, name, 0, Integer.MAX_VALUE));
        }
        FOREIGN_FUNCTIONS.forEach(name -> makers.put(name, () -> Unknown.foreign(realm, name, "function")));
        FOREIGN_OBJECTS.forEach(name -> makers.put(name, () -> Unknown.foreign(realm, name, "object")));
        members.addRareFunctions(makers);
        return makers;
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
