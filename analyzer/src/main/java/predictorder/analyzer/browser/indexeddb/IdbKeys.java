package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

/** Keys, which are kept as values that the program cannot reach: https://w3c.github.io/IndexedDB/#key-construct */
final class IdbKeys {
    private static final int DEEPEST_NESTING = 100;

    private IdbKeys() {}

    /** A copy of the value, or a DataError if it is no valid key. */
    static Value require(Realm realm, Value value) {
        Value key = of(realm, value);
        if (key == null) {
            throw DomErrors.named(realm, "DataError");
        }
        return key;
    }

    /** A copy of the value; null if it is no valid key. */
    static @Nullable Value of(Realm realm, Value value) {
        return of(realm, value, 0);
    }

    private static @Nullable Value of(Realm realm, Value value, int depth) {
        realm.run.budget.charge(1);
        if (value instanceof JsDate date) {
            return of(realm, date.time(), depth) == null ? null : new JsDate(realm, date.time());
        }
        if (value instanceof JsArray array && depth < DEEPEST_NESTING) {
            List<Value> parts = new ArrayList<>();
            for (long i = 0; i < array.length(); i++) {
                Value part = of(realm, array.getIndex(i), depth + 1);
                if (part == null) {
                    return null;
                }
                parts.add(part);
            }
            return realm.newArray(parts);
        }
        if (value instanceof JsArrayBuffer || value instanceof JsTypedArray || value instanceof JsDataView) {
            throw Stop.unsupported("IndexedDB key: " + ((JsObject) value).constructorName());
        }
        if (value instanceof Unknown unknown
                && unknown.type() != UnknownType.STRING
                && (unknown.type() != UnknownType.NUMBER || unknown.mayBeNaN())) {
            throw new ValueNeeded(unknown);
        }
        boolean isNumber =
                value.typeOf().equals("number") && (value instanceof Unknown || !Double.isNaN(value.toNumber()));
        return isNumber || value.typeOf().equals("string") ? value : null;
    }

    /** Numbers come first, then dates, strings and arrays. */
    static int compare(Value a, Value b) {
        if (a == b || rank(a) != rank(b)) {
            return Integer.compare(rank(a), rank(b));
        }
        if (a instanceof JsDate first && b instanceof JsDate second) {
            return compare(first.time(), second.time());
        }
        if (a instanceof JsArray first && b instanceof JsArray second) {
            for (long i = 0; i < Math.min(first.length(), second.length()); i++) {
                int order = compare(first.getIndex(i), second.getIndex(i));
                if (order != 0) {
                    return order;
                }
            }
            return Long.compare(first.length(), second.length());
        }
        return a.typeOf().equals("string") ? a.toStr().compareTo(b.toStr()) : isLess(a, b) ? -1 : isLess(b, a) ? 1 : 0;
    }

    private static boolean isLess(Value a, Value b) {
        return (a instanceof Unknown ? a : b) instanceof Unknown unknown
                ? unknown.operate(BinaryOperator.LESS, a, b).isTruthy()
                : a.toNumber() < b.toNumber();
    }

    private static int rank(Value key) {
        return key instanceof JsArray
                ? 3
                : key instanceof JsDate ? 1 : key.typeOf().equals("string") ? 2 : 0;
    }
}
