package predictorder.analyzer.web.event;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.inspect.Displayed;

/** An object that has listeners. A subclass gives it a place in a tree and a default action. */
public class EventTarget extends JsObject implements Displayed {
    /** What the program had made the default when this target was created; else undefined. */
    public final Value defaultListenerLimit;

    protected final Realm realm;
    private final Map<String, List<Listener>> listeners = new LinkedHashMap<>();

    /** What a target does after an event, such as a checkbox that is clicked. */
    public interface Activation {
        /** Runs before the first listener. */
        default void begin() {}

        /** Runs after the last listener, if none cancelled the event. */
        void finish();

        /** Runs instead of {@link #finish} for a cancelled event. */
        default void undo() {}
    }

    /** The root of a shadow tree. */
    public interface ShadowTree {
        EventTarget host();

        boolean isClosed();
    }

    public EventTarget(Realm realm, JsObject prototype) {
        super(prototype);
        this.realm = realm;
        this.defaultListenerLimit = DefaultListenerLimit.of(realm);
    }

    /** Whether it is a node of a document, attached or not. */
    protected boolean isTreeNode() {
        return false;
    }

    /** The shadow tree that it belongs to or is the root of. */
    protected @Nullable ShadowTree shadowTree() {
        return null;
    }

    protected boolean isPort() {
        return false;
    }

    /** The next target on the event's way up. */
    protected @Nullable EventTarget parentFor(WebEvent event) {
        return null;
    }

    protected @Nullable Activation activationFor(WebEvent event) {
        return null;
    }

    /** Whether the target is the window, the document, its root or its body, where scrolling starts. */
    protected boolean isTopLevel() {
        return false;
    }

    /** https://dom.spec.whatwg.org/#default-passive-value. Without a touch screen, Firefox has no touch events. */
    final boolean isPassiveByDefault(String type) {
        return switch (type) {
            case "wheel", "mousewheel" -> isTopLevel();
            case "touchstart", "touchmove" -> realm.run.runtime.family() == JsRuntime.Family.CHROME && isTopLevel();
            default -> false;
        };
    }

    /** Whether an event that bubbles up from below ends here, before any listener of this target. */
    protected boolean swallows(WebEvent event) {
        return false;
    }

    /** Runs after a listener of that type was added or removed. */
    protected void listenersChanged(String type) {}

    /** The object that the program sees. Only the window differs, because it is the global object. */
    public JsObject exposed() {
        return this;
    }

    /** Calls the function in a property such as {@code onclick}. In a browser, returning false cancels the event. */
    protected Value callHandler(Value handler, WebEvent event) {
        Value result = handler.call(exposed(), event);
        if (result == JsBoolean.FALSE && !realm.run.runtime.isNode()) {
            event.preventDefault();
        }
        return result;
    }

    /** Calls the listeners now. False if one of them cancelled the event. */
    public final boolean dispatch(WebEvent event) {
        if (UserEvents.include(event.type())) {
            realm.run.log.fact("user-event", event.type());
        }
        return new Dispatch(realm, this, event).run();
    }

    /** Dispatches a plain event of the runtime's own, which does not bubble. */
    public final void fire(String type) {
        dispatch(EventClass.of(realm).create(type));
    }

    /** Adds a listener with the flags of {@link Listener}. Null if the same one is already there. */
    public final @Nullable Listener addListener(String type, Value callback, int flags) {
        boolean ownSlot = (flags & (Listener.HANDLER | Listener.INTERNAL)) != 0;
        if (!ownSlot && find(type, callback, (flags & Listener.CAPTURE) != 0) != null) {
            realm.run.log.note("web.listener-repeated", type);
            return null;
        }
        realm.run.budget.allocateObject(64);
        Listener listener = new Listener(type, callback, flags, realm.run.here());
        listeners.computeIfAbsent(type, unused -> new ArrayList<>()).add(listener);
        listenersChanged(type);
        WebHost.of(realm).listenerAdded(this, type);
        return listener;
    }

    public final void removeListener(String type, Value callback, boolean capture) {
        remove(find(type, callback, capture));
    }

    public final void remove(@Nullable Listener listener) {
        if (listener != null && !listener.removed) {
            listener.removed = true;
            scanned(listener.type).remove(listener);
            listenersChanged(listener.type);
        }
    }

    private @Nullable Listener find(String type, Value callback, boolean capture) {
        for (Listener listener : scanned(type)) {
            if (listener.callback == callback
                    && listener.is(Listener.CAPTURE) == capture
                    && !listener.is(Listener.HANDLER)) {
                return listener;
            }
        }
        return null;
    }

    /** The value of the property {@code on<type>}. */
    public final Value handler(String type) {
        Listener slot = handlerSlot(type);
        return slot == null ? Null.VALUE : slot.compiled();
    }

    /** Assigns {@code on<type>}. A new function keeps the old one's place among the listeners, on Node even after null. */
    public final void setHandler(String type, Value handler) {
        Listener slot = handlerSlot(type);
        if (slot != null && realm.run.runtime.isNode()) {
            slot.callback = handler.isNullish() ? Null.VALUE : handler;
            listenersChanged(type);
        } else if (!(handler instanceof JsObject) && !handler.isCallable()) {
            remove(slot);
        } else if (slot != null) {
            slot.callback = handler;
            slot.compiler = null;
        } else {
            addHandlerSlot(type, handler);
        }
    }

    /** Sets {@code on<type>} from an attribute, whose code is compiled when the handler is first read or called. */
    public final void setRawHandler(String type, Supplier<Value> compiler) {
        Listener slot = handlerSlot(type);
        (slot != null ? slot : addHandlerSlot(type, Null.VALUE)).compiler = compiler;
    }

    private Listener addHandlerSlot(String type, Value handler) {
        int flags = Listener.HANDLER | (isPassiveByDefault(type) ? Listener.PASSIVE : 0);
        return Objects.requireNonNull(addListener(type, handler, flags));
    }

    private @Nullable Listener handlerSlot(String type) {
        for (Listener listener : scanned(type)) {
            if (listener.is(Listener.HANDLER)) {
                return listener;
            }
        }
        return null;
    }

    /** The listeners of one type, oldest first. The caller must not change the list. */
    public final List<Listener> listeners(String type) {
        return listeners.getOrDefault(type, List.of());
    }

    /** A new list of all listeners, type by type. */
    public final List<Listener> listeners() {
        List<Listener> all = new ArrayList<>();
        listeners.values().forEach(all::addAll);
        return all;
    }

    private List<Listener> scanned(String type) {
        List<Listener> list = listeners(type);
        realm.run.budget.charge(list.size() / 16);
        return list;
    }

    @Override
    public @Nullable String displayedAttributes() {
        return "";
    }

    @Override
    public boolean isBracketedWhenTooDeep() {
        return false;
    }
}
