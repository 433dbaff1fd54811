package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.List;

/** The order in which an ordinary object lists its keys: indexes ascending, then strings, then symbols. */
final class OwnKeyOrder {
    private OwnKeyOrder() {}

    static List<Key> of(Shape shape) {
        List<Key> keys = new ArrayList<>(shape.size());
        List<Key> indexes = new ArrayList<>();
        List<Key> symbols = new ArrayList<>();
        for (int slot = 0; slot < shape.size(); slot++) {
            Key key = shape.keyAt(slot);
            if (key instanceof UnknownKey unknown && shape.size() > 1) {
                unknown.noteListed();
            }
            if (key instanceof JsString && shape.hasHadIndex() && key.arrayIndex() >= 0) {
                indexes.add(key);
            } else if (key != null && !(key instanceof PrivateName)) {
                (key instanceof JsSymbol ? symbols : keys).add(key);
            }
        }
        if (!indexes.isEmpty()) {
            indexes.sort((one, other) -> Long.compare(one.arrayIndex(), other.arrayIndex()));
            keys.addAll(0, indexes);
        }
        if (!symbols.isEmpty()) {
            keys.addAll(symbols);
        }
        return keys;
    }
}
