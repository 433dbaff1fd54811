package predictorder.analyzer.builtins.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.ExactKeyOrders;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;

/** The members of a built-in object are defined in an order of our own, which need not be the engine's. */
final class BuiltinKeyOrder {
    private BuiltinKeyOrder() {}

    /** All own keys. The run becomes a guess if the object is built in and the engine's order is not known. */
    static List<Key> list(Realm realm, JsObject object) {
        List<Key> keys = realm.chargedKeys(object);
        boolean isClass = object instanceof NativeFunction && object.hasOwn(Names.PROTOTYPE);
        boolean isPrototype = object.peek(Names.CONSTRUCTOR) instanceof NativeFunction constructor
                && constructor.peek(Names.PROTOTYPE) == object;
        boolean isBuiltin = isClass || isPrototype || object instanceof Namespace || object == realm.global;
        if (!isBuiltin || ExactKeyOrders.include(realm, object)) {
            return keys;
        }
        List<String> order = KeyOrderChange.orderOf(realm, object);
        if (order.isEmpty()) {
            realm.run.guess(Phrase.of("library.guess-builtin-keys"));
            return keys;
        }
        List<Key> sorted = new ArrayList<>(keys);
        sorted.sort(Comparator.comparingInt(key -> key instanceof JsString && order.contains(key.describe())
                ? order.indexOf(key.describe())
                : order.size()));
        return sorted;
    }
}
