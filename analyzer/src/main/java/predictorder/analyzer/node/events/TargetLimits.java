package predictorder.analyzer.node.events;

import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.event.EventTarget;

/** How many listeners of one type an {@code EventTarget} takes before Node warns of a leak. */
public final class TargetLimits {
    private static final JsSymbol LIMIT = new JsSymbol("events.maxEventTargetListeners");
    private static final JsSymbol WARNED = new JsSymbol("events.maxEventTargetListenersWarned");

    private TargetLimits() {}

    static Value limitOf(Realm realm, EventTarget target) {
        Value own = target.peek(LIMIT);
        if (!own.isUndefined()) {
            return own;
        }
        boolean unlimited = target instanceof AbortSignal && realm.has(CoreChange.UNLIMITED_ABORT_LISTENERS);
        Value usual = target.defaultListenerLimit;
        return unlimited ? JsNumber.of(0) : usual.isUndefined() ? EventEmitter.FIRST_LIMIT : usual;
    }

    static void set(EventTarget target, Value limit) {
        target.put(LIMIT, limit, Property.HIDDEN);
        target.delete(WARNED);
    }

    /** Call it after a listener was added. A target warns once. */
    public static void check(Realm realm, EventTarget target, String type) {
        int count = target.listeners(type).size();
        Value limit = count > 1 ? limitOf(realm, target) : JsNumber.of(0);
        if (limit.toNumber() > 0 && count > limit.toNumber() && !target.hasOwn(WARNED)) {
            target.put(WARNED, JsBoolean.TRUE, Property.HIDDEN);
            String name = target.constructorName();
            String message = "Possible EventTarget memory leak detected. " + count + " " + type + " listeners added to "
                    + (target.isBracketedWhenTooDeep() ? "[" + name + "]" : name) + "."
                    + (realm.has(CoreChange.LEAK_WARNING_NAMES_LIMIT) ? " MaxListeners is " + limit.toText() + "." : "")
                    + " Use events.setMaxListeners() to increase limit";
            JsObject warning = NodeErrors.named(realm, "MaxListenersExceededWarning", message);
            NodeServices.of(realm)
                    .emitWarning(warning.put("target", target)
                            .put("type", JsString.of(type))
                            .put("count", JsNumber.of(count)));
        }
    }
}
