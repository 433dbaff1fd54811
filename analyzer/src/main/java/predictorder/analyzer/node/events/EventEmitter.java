package predictorder.analyzer.node.events;

import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.ExactKeyOrders;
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
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * The EventEmitter class, which is also the exports of {@code events}. Listeners live in the {@code _events} property,
 * as in Node, so any object can be an emitter: one made by an ES5 constructor, or by a Java subclass that calls
 * {@link #init}.
 */
public final class EventEmitter extends NativeClass {
    static final Value FIRST_LIMIT = JsNumber.of(10);

    final JsSymbol errorMonitor = new JsSymbol("events.errorMonitor");
    final JsSymbol capture = new JsSymbol("kCapture");
    final JsSymbol shapeMode = new JsSymbol("shapeMode");
    final Listeners listeners = new Listeners(realm, this);
    Value defaultMaxListeners = FIRST_LIMIT;

    private final Emission emission = new Emission(realm, this);

    private EventEmitter(Realm realm) {
        super(realm, "EventEmitter", 1, null);
    }

    public static EventEmitter of(Realm realm) {
        return realm.part(EventEmitter.class, EventEmitter::new);
    }

    /** What the constructor does to a new emitter. The options may be undefined. */
    public void init(JsObject target, Value options) {
        Value events = target.get(Listeners.EVENTS);
        JsObject parent = target.getPrototype();
        boolean fresh = events.isUndefined() || (parent != null && events == parent.get(Listeners.EVENTS));
        if (fresh) {
            listeners.reset(target);
        }
        Value limit = target.get(Listeners.MAX);
        target.setOrThrow(Listeners.MAX, limit.isTruthy() ? limit : Undefined.VALUE);
        if (realm.has(CoreChange.EMITTER_SHAPE_MODE)) {
            target.setOrThrow(shapeMode, JsBoolean.of(!fresh));
        }
        if (realm.has(CoreChange.CAPTURE_REJECTIONS)) {
            Value given = NodeErrors.option(options, "captureRejections");
            boolean captures = given.isTruthy() && NodeErrors.requireBoolean(realm, "options.captureRejections", given);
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

    /** The functions as they were given, without the wrappers of {@code once}. */
    public List<Value> listenersOf(JsObject target, String event) {
        return listeners.unwrapped(target, JsString.of(event));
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
        if (realm.has(CoreChange.CAPTURE_REJECTIONS)) {
            ExactKeyOrders.declare(realm, members.target());
        }
        members.target().put(capture, JsBoolean.FALSE, Property.WRITABLE);
        Members visible = members.enumerable();
        visible.value("_events", Undefined.VALUE);
        visible.value("_eventsCount", JsNumber.of(0));
        visible.value("_maxListeners", Undefined.VALUE);
        chainable(
                visible,
                "setMaxListeners",
                1,
                (self, call) -> self.setOrThrow(Listeners.MAX, requireLimit("setMaxListeners", call.argument(0))));
        visible.method("getMaxListeners", 0, call -> listeners.limit(receiver(call)));
        visible.value("emit", emission.function());
        chainable(visible, "addListener", 2, (self, call) -> add(self, call, false));
        visible.value("on", members.target().get("addListener"));
        chainable(visible, "prependListener", 2, (self, call) -> add(self, call, true));
        chainable(visible, "once", 2, (self, call) -> addOnce(self, call, "on"));
        chainable(visible, "prependOnceListener", 2, (self, call) -> addOnce(self, call, "prependListener"));
        chainable(
                visible,
                "removeListener",
                2,
                (self, call) -> listeners.remove(self, call.argument(0), listenerOf(call)));
        visible.value("off", members.target().get("removeListener"));
        chainable(visible, "removeAllListeners", 1, this::removeAll);
        visible.method("listeners", 1, call -> realm.newArray(listeners.unwrapped(receiver(call), call.argument(0))));
        visible.method("rawListeners", 1, call -> realm.newArray(listeners.raw(receiver(call), call.argument(0))));
        visible.method("listenerCount", 2, this::countListeners);
        visible.method("eventNames", 0, call -> realm.newArray(listeners.names(receiver(call))));
    }

    /** Defines a method that acts on the emitter and returns it. */
    private static void chainable(Members members, String name, int arity, BiConsumer<JsObject, Call> action) {
        members.isolated().method(name, arity, call -> {
            JsObject self = receiver(call);
            action.accept(self, call);
            return self;
        });
    }

    @Override
    protected void defineStatics(Members members) {
        new EventStatics(realm, this).define(members.enumerable());
    }

    private void add(JsObject self, Call call, boolean first) {
        call.noteMissingCallback(1);
        listeners.add(self, call.argument(0), listenerOf(call), first);
        emission.noteListener(self, call.argument(0));
    }

    /** Node adds the wrapper through one of the emitter's own methods, which a subclass may override. */
    private void addOnce(JsObject self, Call call, String addingMethod) {
        call.noteMissingCallback(1);
        self.invoke(addingMethod, call.argument(0), listeners.onceWrapper(self, call.argument(0), listenerOf(call)));
    }

    private void removeAll(JsObject self, Call call) {
        listeners.removeAll(self, call.count() == 0 ? null : call.argument(0));
    }

    private Value countListeners(Call call) {
        List<Value> all = listeners.unwrapped(receiver(call), call.argument(0));
        boolean filters = !call.argument(1).isNullish() && realm.has(CoreChange.COUNT_OF_ONE_LISTENER);
        return JsNumber.of(filters ? Collections.frequency(all, call.argument(1)) : all.size());
    }

    Value requireLimit(String name, Value limit) {
        boolean checked = realm.has(CoreChange.CHECKED_LISTENER_LIMIT);
        if (checked) {
            NodeErrors.requireNumber(realm, name, limit);
        }
        if (limit instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
        if (!(limit instanceof JsNumber number && number.value >= 0)) {
            throw NodeErrors.outOfRange(
                    realm,
                    checked || !name.equals("setMaxListeners") ? name : "n",
                    checked ? ">= 0" : "a non-negative number",
                    limit);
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
