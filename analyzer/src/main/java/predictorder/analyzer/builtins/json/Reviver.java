package predictorder.analyzer.builtins.json;

import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** Passes each value of a parsed text through the program's function, innermost first. */
final class Reviver {
    private static final int FIRST_NODE_WITH_SOURCE = 21;

    private final Realm realm;
    private final Value function;
    private final JsonReader reader;

    private Reviver(Realm realm, Value function, JsonReader reader) {
        this.realm = realm;
        this.function = function;
        this.reader = reader;
    }

    static Value parse(Realm realm, String text, Value function) {
        JsonReader reader = new JsonReader(realm, text, true);
        JsObject root = realm.newObject().put("", reader.readAll());
        return new Reviver(realm, function, reader).revive(root, JsString.EMPTY);
    }

    /** https://tc39.es/ecma262/#sec-internalizejsonproperty */
    private Value revive(JsObject holder, Key key) {
        Value value = holder.get(key);
        if (value instanceof JsObject object && object.isArray()) {
            long length = object.length();
            for (long index = 0; index < length; index++) {
                reviveMember(object, JsString.ofIndex(index));
            }
        } else if (value instanceof JsObject object) {
            object.enumerableKeys().forEach(member -> reviveMember(object, member));
        }
        if (realm.run.runtime.isNodeBefore(FIRST_NODE_WITH_SOURCE)) {
            return function.call(holder, key, value);
        }
        JsObject context = realm.newObject();
        String source = reader.sourceOf(value);
        return function.call(holder, key, value, source == null ? context : context.put("source", JsString.of(source)));
    }

    private void reviveMember(JsObject holder, Key key) {
        Value revived = revive(holder, key);
        if (revived.isUndefined()) {
            holder.delete(key);
        } else {
            holder.define(key, Property.data(revived, Property.ALL));
        }
    }
}
