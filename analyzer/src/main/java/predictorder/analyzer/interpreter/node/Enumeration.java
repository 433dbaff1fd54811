package predictorder.analyzer.interpreter.node;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The keys that a {@code for in} loop visits. Like V8, it lists them first and then leaves out those deleted since. */
final class Enumeration {
    private final @Nullable JsObject object;
    private final List<Key> keys = new ArrayList<>();
    private int position;

    Enumeration(Realm realm, Value subject) {
        object = Accesses.isMissing(subject) ? null : realm.toObject(subject);
        Set<Key> seen = new HashSet<>();
        for (JsObject link = object; link != null; link = link.getPrototype()) {
            for (Key key : realm.chargedKeys(link)) {
                if (!(key instanceof JsSymbol) && seen.add(key) && link.isEnumerable(key)) {
                    keys.add(key);
                }
            }
        }
    }

    @Nullable
    Value next() {
        while (object != null && position < keys.size()) {
            Key key = keys.get(position++);
            if (object instanceof ExoticObject || object.has(key)) {
                return key.asValue();
            }
        }
        return null;
    }
}
