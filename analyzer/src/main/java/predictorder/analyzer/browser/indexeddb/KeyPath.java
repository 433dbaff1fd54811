package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;

/**
 * Where a value holds its key: https://w3c.github.io/IndexedDB/#key-path-construct
 *
 * @param paths the one dotted path, or those of a compound key
 */
record KeyPath(List<String> paths, boolean isCompound) {
    static KeyPath parse(Realm realm, Value given) {
        boolean isCompound = given instanceof JsObject object && object.has(JsSymbol.ITERATOR);
        List<String> paths = new ArrayList<>();
        for (Value path : isCompound ? Iteration.toList(realm, given) : List.of(given)) {
            paths.add(path.toStr());
        }
        if (paths.isEmpty()
                || !paths.stream().allMatch(path -> steps(path).stream().allMatch(KeyPath::isName))) {
            throw DomErrors.named(realm, "SyntaxError");
        }
        return new KeyPath(paths, isCompound);
    }

    private static List<String> steps(String path) {
        return path.isEmpty() ? List.of() : List.of(path.split("\\.", -1));
    }

    private static boolean isName(String step) {
        for (int i = 0; i < step.length(); i++) {
            char c = step.charAt(i);
            if (!Character.isLetter(c) && c != '_' && c != '$' && (i == 0 || !Character.isDigit(c))) {
                return false;
            }
        }
        return !step.isEmpty();
    }

    Value shown(Realm realm) {
        return isCompound ? realm.newArray(paths.stream().map(JsString::of).toList()) : JsString.of(paths.get(0));
    }

    /** Whether it names one property, into which a generated key could go. */
    boolean isWritable() {
        return !isCompound && !paths.get(0).isEmpty();
    }

    /** What the value has there, which need not be a valid key; null for nothing. */
    @Nullable
    Value read(Realm realm, Value value) {
        List<Value> parts = new ArrayList<>();
        for (String path : paths) {
            Value part = value;
            for (String step : steps(path)) {
                part = child(realm, part, step);
                if (part.isUndefined()) {
                    return null;
                }
            }
            parts.add(part);
        }
        return isCompound ? realm.newArray(parts) : parts.get(0);
    }

    private static Value child(Realm realm, Value holder, String name) {
        if (holder instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
        if (holder instanceof Blob) {
            throw Stop.unsupported("keyPath: Blob." + name);
        }
        boolean has = holder instanceof JsObject object
                ? object.hasOwn(JsString.of(name))
                : holder instanceof JsString && name.equals("length");
        return has ? realm.get(holder, name) : Undefined.VALUE;
    }

    /** Puts a generated key into the value. Returns false if something on the way is no object. */
    boolean write(Realm realm, Value value, Value key) {
        List<String> steps = steps(paths.get(0));
        Value holder = value;
        for (int i = 0; i < steps.size(); i++) {
            if (!(holder instanceof JsObject object)) {
                return false;
            }
            JsString name = JsString.of(steps.get(i));
            if (i == steps.size() - 1 || !object.hasOwn(name)) {
                object.define(name, Property.data(i == steps.size() - 1 ? key : realm.newObject(), Property.ALL));
            }
            holder = object.get(name);
        }
        return true;
    }
}
