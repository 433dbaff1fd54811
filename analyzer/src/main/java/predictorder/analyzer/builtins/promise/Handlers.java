package predictorder.analyzer.builtins.promise;

import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The promise handlers of the library itself, labelled so that a trace does not call them the program's. */
final class Handlers {
    private Handlers() {}

    static Value labelled(Realm realm, int arity, String label, Native body) {
        NativeFunction handler = realm.newFunction("", arity, body).declareIsolated();
        handler.labelJobs(label);
        return handler;
    }

    /** Calls the value's {@code then}, which the program may have replaced. The realm's cache spares a lookup. */
    static Value attach(Realm realm, Value promise, Value... handlers) {
        return realm.get(promise, realm.lookups.then).call(promise, handlers);
    }
}
