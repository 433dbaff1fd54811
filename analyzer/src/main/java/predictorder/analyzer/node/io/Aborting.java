package predictorder.analyzer.node.io;

import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.AbortControllerClass;

/** Abort signals, as the options of I/O calls carry them. A signal that was not given is undefined. */
public final class Aborting {
    private Aborting() {}

    public static boolean isAborted(Realm realm, Value signal) {
        return !signal.isNullish() && realm.get(signal, "aborted").isTruthy();
    }

    /** An AbortError whose cause is the signal's reason. */
    public static Value error(Realm realm, Value signal) {
        return NodeErrors.abortError(realm, signal.isUndefined() ? signal : realm.get(signal, "reason"));
    }

    public static JsObject newController(Realm realm) {
        NativeFunction constructor = AbortControllerClass.of(realm).constructor();
        return realm.toObject(constructor.construct(Value.NONE, constructor));
    }

    /** Throws an AbortError without a cause. */
    public static void throwIfAborted(Realm realm, Value signal) {
        if (isAborted(realm, signal)) {
            throw new Thrown(error(realm, Undefined.VALUE));
        }
    }
}
