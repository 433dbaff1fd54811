package predictorder.analyzer.web.event;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.HoldsData;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.inspect.Displayed;

/** An {@code Event}. What a subclass such as {@code CustomEvent} adds is kept by name. */
public class WebEvent extends JsObject implements Displayed, HoldsData {
    static final int NONE = 0;
    static final int CAPTURING = 1;
    static final int AT_TARGET = 2;
    static final int BUBBLING = 3;

    private final Realm realm;
    private final Map<String, Value> attributes = new LinkedHashMap<>();
    String type;
    boolean bubbles;
    boolean cancelable;
    boolean composed;
    boolean trusted = true;

    /** False for an event from {@code document.createEvent} until its {@code initEvent}. */
    boolean initialized = true;

    boolean cancelled;
    boolean stopped;
    boolean stoppedAtOnce;
    boolean inPassiveListener;
    int phase;

    @Nullable
    EventTarget target;

    @Nullable
    EventTarget currentTarget;

    /** Null outside a dispatch. */
    @Nullable
    EventPath path;

    boolean listenerThrew;

    public WebEvent(Realm realm, JsObject prototype, String type) {
        super(prototype);
        realm.run.budget.allocateObject(128);
        this.realm = realm;
        this.type = type;
        if (!realm.run.runtime.isNode()) {
            define(
                    JsString.of("isTrusted"),
                    Property.accessor(EventClass.of(realm).trustGetter(), null, Property.ENUMERABLE));
        }
    }

    public final WebEvent uninitialized() {
        initialized = false;
        return this;
    }

    public final WebEvent composed() {
        composed = true;
        return this;
    }

    public final WebEvent bubbling() {
        bubbles = true;
        return this;
    }

    public final WebEvent cancelable() {
        cancelable = true;
        return this;
    }

    /** Marks it as coming from the program, as the event of {@code click()} does. */
    public final WebEvent untrusted() {
        trusted = false;
        return this;
    }

    /** Names another target than the one that it is dispatched to, as the window's {@code load} names the document. */
    public final WebEvent about(EventTarget named) {
        target = named;
        return this;
    }

    /** Sets an attribute that its {@link EventClass} declares. */
    public final WebEvent with(String attribute, Value value) {
        attributes.put(attribute, value);
        return this;
    }

    /** An attribute that was set with {@link #with}. */
    public final @Nullable Value attribute(String name) {
        return attributes.get(name);
    }

    public final Realm realm() {
        return realm;
    }

    public final String type() {
        return type;
    }

    public final boolean bubbles() {
        return bubbles;
    }

    public final boolean isTrusted() {
        return trusted;
    }

    public final @Nullable EventTarget target() {
        return target;
    }

    public final boolean didListenerThrow() {
        return listenerThrew;
    }

    public final void preventDefault() {
        cancelled |= cancelable && !inPassiveListener;
    }

    /** What a listener added with Node's {@code on} receives. */
    final Value payload() {
        return attributes.getOrDefault("data", attributes.getOrDefault("detail", this));
    }

    final Value timeStamp() {
        return attributes.computeIfAbsent(
                "timeStamp", unused -> Unknown.number(realm, "time of the event", 0, Double.MAX_VALUE));
    }

    final void begin(EventTarget first, EventPath way) {
        target = trusted && target != null ? target : first;
        path = way;
    }

    final void end() {
        phase = NONE;
        currentTarget = null;
        path = null;
        if (!realm.run.runtime.isNode()) {
            stopped = false;
            stoppedAtOnce = false;
        }
    }

    @Override
    public String displayedAttributes() {
        return realm.run.runtime.isNode() ? "type defaultPrevented cancelable timeStamp" : "isTrusted type";
    }

    @Override
    public boolean isBracketedWhenTooDeep() {
        return false;
    }
}
