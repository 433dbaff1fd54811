package predictorder.analyzer.node.io;

import java.util.function.Consumer;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Callbacks in both directions: native code as a function for the program, and calls of the program's own. */
public final class Callbacks {
    private final Realm realm;

    Callbacks(Realm realm) {
        this.realm = realm;
    }

    /** A function without a name that returns undefined. */
    public NativeFunction of(Consumer<Call> body) {
        return realm.newFunction("", 0, call -> {
            body.accept(call);
            return Undefined.VALUE;
        });
    }

    /** A function like {@link #of} whose body needs only the first argument. */
    public NativeFunction unary(Consumer<Value> body) {
        return of(call -> body.accept(call.argument(0)));
    }

    /** Gives a function the form that {@code util.promisify} returns for it. */
    public void promisifyAs(JsObject function, Native promised) {
        function.put(
                realm.symbolFor("nodejs.util.promisify.custom"),
                realm.newFunction("", 1, promised),
                Property.CONFIGURABLE);
    }

    public static void callIfGiven(Value callback, Value... arguments) {
        if (callback.isCallable()) {
            callback.call(Undefined.VALUE, arguments);
        }
    }
}
