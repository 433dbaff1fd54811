package predictorder.analyzer.builtins.json;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Passes each value of a parsed text through the program's function, innermost first. */
final class Reviver {

    private final Realm realm;
    private final Value function;

    private Reviver(Realm realm, Value function) {
        this.realm = realm;
        this.function = function;
    }

    static Value parse(Realm realm, String text, Value function) {
        JsonReader reader = new JsonReader(realm, text, true);
        JsObject root = realm.newObject().put("", reader.readAll());
        return new Reviver(realm, function).revive(root, JsString.EMPTY, reader.lastRecord());
    }

    /** https://tc39.es/ecma262/#sec-internalizejsonproperty */
    private Value revive(JsObject holder, Key key, JsonReader.@Nullable ParseRecord read) {
        Value value = holder.get(key);
        JsonReader.ParseRecord parsed = read != null && isUnchanged(read.value(), value) ? read : null;
        if (value instanceof JsObject object && object.isArray()) {
            long length = object.length();
            for (long index = 0; index < length; index++) {
                reviveMember(object, JsString.ofIndex(index), parsed);
            }
        } else if (value instanceof JsObject object) {
            object.enumerableKeys().forEach(member -> reviveMember(object, member, parsed));
        }
        if (!realm.has(LibraryChange.JSON_REVIVER_SOURCE)) {
            return function.call(holder, key, value);
        }
        JsObject context = realm.newObject();
        String text = parsed == null ? null : parsed.text();
        return function.call(holder, key, value, text == null ? context : context.put("source", JsString.of(text)));
    }

    /** Whether the reviver has left a value alone. Unknowns are compared by identity, to avoid a choice. */
    private static boolean isUnchanged(Value read, Value now) {
        return (read instanceof Unknown || now instanceof Unknown) ? read == now : Equality.sameValue(read, now);
    }

    private void reviveMember(JsObject holder, Key key, JsonReader.@Nullable ParseRecord parent) {
        Value revived =
                revive(holder, key, parent == null ? null : parent.members().get(key));
        if (revived.isUndefined()) {
            holder.delete(key);
        } else {
            holder.define(key, Property.data(revived, Property.ALL));
        }
    }
}
