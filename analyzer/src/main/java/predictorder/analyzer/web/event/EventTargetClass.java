package predictorder.analyzer.web.event;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code EventTarget}. */
public final class EventTargetClass extends WebClass {
    private @Nullable EventTarget window;

    /** The event whose listener is running. */
    @Nullable
    WebEvent current;

    private EventTargetClass(Realm realm) {
        super(realm, "EventTarget", 0, null);
    }

    public static EventTargetClass of(Realm realm) {
        return realm.part(EventTargetClass.class, EventTargetClass::new);
    }

    /** Names the target behind the global object, which a bare {@code addEventListener(...)} means too. */
    public void setWindow(EventTarget target) {
        window = target;
    }

    /** {@code window.event}. */
    public Value currentEvent() {
        return current == null ? Undefined.VALUE : current;
    }

    /** Defines a property {@code on<type>} for each of the event types. */
    public static void defineHandlers(Members members, String... types) {
        ReceiverMembers<EventTarget> targets =
                new ReceiverMembers<>(members, call -> of(call.realm()).receiver(call));
        for (String type : types) {
            targets.accessor(
                    "on" + type, target -> target.handler(type), (target, handler) -> target.setHandler(type, handler));
        }
    }

    /** The target that a method or an attribute is called on. */
    public EventTarget receiver(Call call) {
        boolean global = call.self() == realm.global || call.self().isUndefined();
        return global && window != null ? window : receiver(call, EventTarget.class);
    }

    @Override
    protected Value construct(Call call) {
        return new EventTarget(realm, call.prototypeOr(prototype()));
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<EventTarget> targets = new ReceiverMembers<>(members, this::receiver);
        targets.procedure("addEventListener", 2, (target, call) -> changeListeners(target, call, true));
        targets.procedure("removeEventListener", 2, (target, call) -> changeListeners(target, call, false));
        targets.method("dispatchEvent", 1, (target, call) -> JsBoolean.of(target.dispatch(eventToDispatch(call))));
    }

    private void changeListeners(EventTarget target, Call call, boolean adds) {
        require(call, "type", "listener");
        if (realm.run.runtime.isNode()) {
            changeOnNode(target, call, adds);
            return;
        }
        String type = call.argument(0).toStr();
        Value callback = call.argument(1);
        call.noteMissingCallback(1);
        checkListener(callback);
        Value options = call.argument(2);
        boolean capture = (options instanceof JsObject ? option(options, "capture") : options).isTruthy();
        if (adds) {
            add(target, type, callback, capture, options instanceof JsObject ? options : Undefined.VALUE);
        } else {
            target.removeListener(type, callback, capture);
        }
    }

    private void checkListener(Value callback) {
        if (!callback.isNullish() && !(callback instanceof JsObject) && !callback.isCallable()) {
            throw WebErrors.invalidArgument(realm, "listener", "an instance of EventListener", callback);
        }
    }

    /** Node checks the options before the listener. When it removes one, it takes capture only from an object. */
    private void changeOnNode(EventTarget target, Call call, boolean adds) {
        Value given = call.argument(2);
        Value options = given instanceof JsObject ? given : Undefined.VALUE;
        if (!adds) {
            checkListener(call.argument(1));
            if (!call.argument(1).isNullish()) {
                target.removeListener(
                        call.argument(0).toStr(), call.argument(1), option(options, "capture") == JsBoolean.TRUE);
            }
            return;
        }
        if (given != options && !given.isNullish() && !given.typeOf().equals("boolean")) {
            throw WebErrors.invalidArgument(realm, "options", "of type object", given);
        }
        int flags = (option(options, "once").isTruthy() ? Listener.ONCE : 0)
                | ((given == options ? option(options, "capture") : given).isTruthy() ? Listener.CAPTURE : 0)
                | (option(options, "passive").isTruthy() ? Listener.PASSIVE : 0);
        if (option(options, "signal") == Null.VALUE && realm.has(WebChange.NULL_SIGNAL_REFUSED)) {
            throw WebErrors.invalidArgument(realm, "options.signal", "an instance of AbortSignal", Null.VALUE);
        }
        AbortSignal signal = AbortSignal.among(realm, options);
        if (signal == null || !signal.isAborted()) {
            addOnNode(target, call.argument(0), call.argument(1), flags);
        }
        if (signal != null && !signal.isAborted()) {
            // Node removes the function even if it was there before this call.
            String type = call.argument(0).toStr();
            Value callback = call.argument(1);
            signal.onAbort(() -> target.removeListener(type, callback, (flags & Listener.CAPTURE) != 0));
        }
    }

    /** Adds a listener with the flags of {@link Listener}, or warns that it is missing. */
    public void addOnNode(EventTarget target, Value type, Value callback, int flags) {
        checkListener(callback);
        if (callback.isNullish()) {
            WebHost.of(realm).listenerIgnored(target, type, callback);
        } else {
            target.addListener(type.toStr(), callback, flags);
        }
    }

    /** A browser reads the options even for a null listener, which is how programs detect {@code passive}. */
    private void add(EventTarget target, String type, Value callback, boolean capture, Value options) {
        boolean once = option(options, "once").isTruthy();
        Value passive = option(options, "passive");
        int flags = (capture ? Listener.CAPTURE : 0)
                | (once ? Listener.ONCE : 0)
                | ((passive.isUndefined() ? target.isPassiveByDefault(type) : passive.isTruthy())
                        ? Listener.PASSIVE
                        : 0);
        AbortSignal signal = AbortSignal.among(realm, options);
        if (callback.isNullish() || (signal != null && signal.isAborted())) {
            return;
        }
        Listener listener = target.addListener(type, callback, flags);
        if (signal != null && listener != null) {
            signal.onAbort(() -> target.remove(listener));
        }
    }

    private WebEvent eventToDispatch(Call call) {
        require(call, "event");
        if (!(call.argument(0) instanceof WebEvent event)) {
            throw WebErrors.invalidArgument(realm, "event", "an instance of Event", call.argument(0));
        }
        if (realm.run.runtime.isNode() && event.phase != WebEvent.NONE) {
            String message = "The event \"" + event.type + "\" is already being dispatched";
            throw new Thrown(WebErrors.coded(realm, Intrinsic.ERROR, "ERR_EVENT_RECURSION", message));
        }
        if (event.phase != WebEvent.NONE || !event.initialized) {
            String reason = event.initialized ? "is already being dispatched." : "provided is uninitialized.";
            String message = realm.run.runtime.family() == JsRuntime.Family.CHROME
                    ? "Failed to execute 'dispatchEvent' on 'EventTarget': The event " + reason
                    : WebErrors.FIREFOX_INVALID_STATE;
            throw DomException.thrown(realm, "InvalidStateError", message);
        }
        return event.untrusted();
    }
}
