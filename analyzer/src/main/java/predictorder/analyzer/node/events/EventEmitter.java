package predictorder.analyzer.node.events;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * The class, which is also the module's exports. Listeners live in the {@code _events} property, as in Node, so any
 * object can be an emitter: one made by an ES5 constructor, or by a Java subclass that calls {@link #init}.
 */
public final class EventEmitter extends NativeClass {
    final JsSymbol errorMonitor = new JsSymbol("events.errorMonitor");
    final JsSymbol capture = new JsSymbol("kCapture");
    final Listeners listeners = new Listeners(realm, this);
    Value defaultMaxListeners = JsNumber.of(10);
    private final JsSymbol shapeMode = new JsSymbol("shapeMode");
    private final Emission emission = new Emission(realm, this);

    private EventEmitter(Realm realm) {
        super(realm, "EventEmitter", 1, null);
    }

    public static EventEmitter of(Realm realm) {
        EventEmitter emitter = realm.findPart(EventEmitter.class);
        if (emitter == null) {
            emitter = new EventEmitter(realm);
            realm.addPart(EventEmitter.class, emitter);
        }
        return emitter;
    }

    /** What the constructor does to a new emitter. The options may be undefined. */
    public void init(JsObject target, Value options) {
        Value events = target.get(Listeners.EVENTS);
        JsObject parent = target.getPrototype();
        if (events.isUndefined() || (parent != null && events == parent.get(Listeners.EVENTS))) {
            listeners.reset(target);
        }
        target.setOrThrow(Listeners.MAX, target.get(Listeners.MAX));
        if (!realm.run.runtime.isNodeBefore(20)) {
            target.setOrThrow(shapeMode, JsBoolean.FALSE);
        }
        if (!realm.run.runtime.isNodeBefore(12)) {
            boolean captures = NodeErrors.option(options, "captureRejections").isTruthy();
            target.setOrThrow(capture, captures ? JsBoolean.TRUE : prototype().get(capture));
        }
    }

    /** An {@code emit} by Node's own code. It honours an override, and stays out of the trace and the findings. */
    public boolean emit(JsObject target, String event, Value... arguments) {
        return emit(target, JsString.of(event), arguments);
    }

    boolean emit(JsObject target, Value event, Value... arguments) {
        Value method = target.get("emit");
        if (method == emission.function()) {
            return emission.emit(target, event, arguments, false);
        }
        Value[] all = new Value[arguments.length + 1];
        all[0] = event;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return method.call(target, all).isTruthy();
    }

    /** Adds a listener written in Java through the target's own {@code on}. {@link Subscriptions} can remove theirs. */
    public void on(JsObject target, String event, Consumer<Call> listener) {
        new Subscriptions(realm).listen(target, JsString.of(event), false, listener);
    }

    public void once(JsObject target, String event, Consumer<Call> listener) {
        new Subscriptions(realm).listen(target, JsString.of(event), true, listener);
    }

    public int listenerCount(JsObject target, String event) {
        return listeners.raw(target, JsString.of(event)).size();
    }

    @Override
    protected Value construct(Call call) {
        JsObject emitter = new JsObject(call.prototypeOr(prototype()));
        init(emitter, call.argument(0));
        return emitter;
    }

    @Override
    protected Value callWithoutNew(Call call) {
        init(receiver(call), call.argument(0));
        return Undefined.VALUE;
    }

    @Override
    protected void definePrototype(Members members) {
        members.target().put(capture, JsBoolean.FALSE, Property.WRITABLE);
        Members visible = members.enumerable();
        visible.value("_events", Undefined.VALUE);
        visible.value("_eventsCount", JsNumber.of(0));
        visible.value("_maxListeners", Undefined.VALUE);
        visible.methods(this, "setMaxListeners/1 getMaxListeners/0");
        visible.value("emit", emission.function());
        visible.methods(this, "addListener/2");
        visible.value("on", members.target().get("addListener"));
        visible.methods(this, "prependListener/2 once/2 prependOnceListener/2 removeListener/2");
        visible.value("off", members.target().get("removeListener"));
        visible.methods(this, "removeAllListeners/1 listeners/1 rawListeners/1 listenerCount/2 eventNames/0");
    }

    @Override
    protected void defineStatics(Members members) {
        new EventStatics(realm, this).define(members.enumerable());
    }

    @Override
    public Value call(Call call) {
        JsObject self = receiver(call);
        Value event = call.argument(0);
        switch (call.name()) {
            case "addListener", "prependListener" -> {
                listeners.add(self, event, listenerOf(call), call.name().equals("prependListener"));
                emission.noteListener(self, event);
            }
            case "once" -> self.invoke("on", event, listeners.onceWrapper(self, event, listenerOf(call)));
            case "prependOnceListener" ->
                self.invoke("prependListener", event, listeners.onceWrapper(self, event, listenerOf(call)));
            case "removeListener" -> listeners.remove(self, event, listenerOf(call));
            case "removeAllListeners" -> listeners.removeAll(self, call.count() == 0 ? null : event);
            case "setMaxListeners" -> self.setOrThrow(Listeners.MAX, requireLimit(event));
            default -> {
                return query(call, self, event);
            }
        }
        return self;
    }

    private Value query(Call call, JsObject self, Value event) {
        return switch (call.name()) {
            case "getMaxListeners" -> listeners.limit(self);
            case "listeners" -> realm.newArray(listeners.unwrapped(self, event));
            case "rawListeners" -> realm.newArray(listeners.raw(self, event));
            case "eventNames" -> realm.newArray(listeners.names(self));
            default -> {
                List<Value> all = listeners.unwrapped(self, event);
                boolean filters = !call.argument(1).isNullish() && !realm.run.runtime.isNodeBefore(18);
                yield JsNumber.of(filters ? Collections.frequency(all, call.argument(1)) : all.size());
            }
        };
    }

    Value requireLimit(Value limit) {
        boolean old = realm.run.runtime.isNodeBefore(20);
        if (!old) {
            NodeErrors.requireNumber(realm, "setMaxListeners", limit);
        }
        if (!(limit instanceof JsNumber number && number.value >= 0)) {
            throw NodeErrors.outOfRange(
                    realm, old ? "n" : "setMaxListeners", old ? "a non-negative number" : ">= 0", limit);
        }
        return limit;
    }

    private Value listenerOf(Call call) {
        return NodeErrors.requireFunction(realm, "listener", call.argument(1));
    }

    /** A method taken off its emitter fails as Node's does, on reading {@code _events}. */
    static JsObject receiver(Call call) {
        if (call.self().isNullish()) {
            call.realm().get(call.self(), Listeners.EVENTS);
        }
        return call.realm().toObject(call.self());
    }
}
