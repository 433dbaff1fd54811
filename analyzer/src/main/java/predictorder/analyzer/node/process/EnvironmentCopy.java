package predictorder.analyzer.node.process;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.OpenEnded;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

/** {@code { ...process.env }}: an ordinary object, with the variables of that moment behind the keys that it is given. */
final class EnvironmentCopy extends ExoticObject implements OpenEnded {
    private final Realm realm;
    private final Environment origin;

    /** What had been set by then. Undefined stands for a variable that has been deleted. */
    private final Map<String, Value> variables;

    EnvironmentCopy(Realm realm, Environment origin, Map<String, Value> variables) {
        super(realm.prototype(Intrinsic.OBJECT));
        this.realm = realm;
        this.origin = origin;
        this.variables = new TreeMap<>(variables);
    }

    /** Null if the key is not one of the copied variables. */
    private @Nullable Value variable(Key key) {
        if (!Environment.isVariable(key)
                || super.getOwn(key) != null
                || realm.prototype(Intrinsic.OBJECT).has(key)) {
            return null;
        }
        Value set = variables.get(key.toStr());
        return set != null ? set : origin.inherited(key.toStr());
    }

    @Override
    public Value get(Key key, Value receiver) {
        Value value = variable(key);
        return value != null ? value : super.get(key, receiver);
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        Value value = variable(key);
        return value == null ? super.getOwn(key) : value.isNullish() ? null : Property.data(value, Property.ALL);
    }

    /** Whether the variable was there makes no difference to an assignment, so it is not asked. */
    @Override
    public boolean set(Key key, Value value, Value receiver) {
        if (receiver == this && isExtensible() && variable(key) != null) {
            put(key, value, Property.ALL);
            return true;
        }
        return super.set(key, value, receiver);
    }

    @Override
    public boolean delete(Key key) {
        touchHost();
        if (Environment.isVariable(key)) {
            variables.put(key.toStr(), Undefined.VALUE);
        }
        return super.delete(key);
    }

    @Override
    public List<Key> ownKeys() {
        throw new ValueNeeded((Unknown) Unknown.of(realm, UnknownType.OBJECT, "names in process.env"));
    }

    @Override
    public JsObject spread() {
        touchHost();
        JsObject copy = new EnvironmentCopy(realm, origin, variables);
        for (Key key : super.ownKeys()) {
            if (isEnumerable(key)) {
                copy.put(key, get(key), Property.ALL);
            }
        }
        return copy;
    }

    void passTo(Environment other) {
        other.inherit(origin, variables);
        for (Key key : super.ownKeys()) {
            other.adopt(key, get(key));
        }
    }
}
