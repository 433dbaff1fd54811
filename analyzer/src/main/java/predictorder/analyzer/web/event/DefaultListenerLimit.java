package predictorder.analyzer.web.event;

import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Node's {@code events.defaultMaxListeners}. A realm has this part only once the program has set that. */
public final class DefaultListenerLimit {
    private Value value = Undefined.VALUE;

    public static void set(Realm realm, Value limit) {
        realm.part(DefaultListenerLimit.class, unused -> new DefaultListenerLimit()).value = limit;
    }

    /** Undefined if it has never been set. */
    static Value of(Realm realm) {
        DefaultListenerLimit limit = realm.findPart(DefaultListenerLimit.class);
        return limit == null ? Undefined.VALUE : limit.value;
    }
}
