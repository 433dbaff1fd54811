package predictorder.analyzer.node.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.date.LocalZone;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.OpenEnded;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** {@code process.env}. A variable that neither the user nor the program has set is an unknown string, or missing. */
final class Environment extends ExoticObject implements OpenEnded {
    private final Realm realm;
    private final PackageVariables ofPackages;

    /** Undefined stands for a variable that has been deleted. */
    private final Map<String, Value> variables = new TreeMap<>();

    /** The variables that the process started with, as far as they have been read. Copies share them. */
    private Map<String, Value> inherited = new TreeMap<>();

    /** Whether it has no variables but those that the program has given it. */
    private boolean isClosed;

    Environment(Realm realm) {
        super(realm.prototype(Intrinsic.OBJECT));
        this.realm = realm;
        this.ofPackages = new PackageVariables(realm);
        realm.run
                .options
                .launch()
                .variables()
                .forEach((name, value) -> variables.put(name, value.isEmpty() ? Undefined.VALUE : JsString.of(value)));
    }

    /** The variables of a worker or a child process, from {@code process.env}, a copy of that, or a plain object. */
    static Environment copy(Realm realm, Value given) {
        Environment made = new Environment(realm);
        made.variables.clear();
        if (given instanceof Environment origin) {
            made.inherit(origin, origin.variables);
        } else if (given instanceof EnvironmentCopy copy) {
            copy.passTo(made);
        } else {
            made.isClosed = true;
            for (Key key : realm.toObject(given).enumerableKeys()) {
                made.adopt(key, realm.get(given, key));
            }
        }
        return made;
    }

    void inherit(Environment origin, Map<String, Value> set) {
        inherited = origin.inherited;
        isClosed = origin.isClosed;
        variables.putAll(set);
    }

    void adopt(Key key, Value value) {
        variables.put(key.toStr(), value.isUndefined() ? value : UnknownText.of(realm, value));
    }

    @Override
    public Value get(Key key, Value receiver) {
        JsObject parent = realm.prototype(Intrinsic.OBJECT);
        return isVariable(key) && !parent.has(key) ? variable(key.toStr()) : parent.get(key, receiver);
    }

    /** Promises and JSON ask any object for {@code then} and {@code toJSON}, which no machine sets as variables. */
    static boolean isVariable(Key key) {
        return key instanceof JsString
                && !Names.THEN.equals(key)
                && !key.toStr().equals("toJSON");
    }

    private Value variable(String name) {
        Value set = variables.get(name);
        return set != null ? set : inherited(name);
    }

    Value inherited(String name) {
        if (isClosed || (!inherited.containsKey(name) && ofPackages.isUnset(name))) {
            return Undefined.VALUE;
        }
        return inherited.computeIfAbsent(
                name, ignored -> Unknown.of(realm, UnknownType.OPTIONAL_STRING, "process.env." + name));
    }

    @Override
    public JsObject spread() {
        touchHost();
        return new EnvironmentCopy(realm, this, variables);
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        Value value = isVariable(key) ? variable(key.toStr()) : Undefined.VALUE;
        return value.isNullish() ? null : Property.data(value, Property.ALL);
    }

    @Override
    public boolean set(Key key, Value value, Value receiver) {
        return store(key, UnknownText.of(realm, value));
    }

    @Override
    public boolean define(Key key, Property change) {
        touchHost();
        if ((change.flags() != Property.ALL || change.value() == null)
                && realm.has(CoreChange.CHECKED_ENV_DESCRIPTORS)) {
            throw NodeErrors.thrown(
                    realm,
                    Intrinsic.TYPE_ERROR,
                    "ERR_INVALID_OBJECT_DEFINE_PROPERTY",
                    "'process.env' " + Marks.unknown("refuses the descriptor"));
        }
        return set(key, change.valueOrUndefined(), this);
    }

    @Override
    public boolean delete(Key key) {
        return store(key, Undefined.VALUE);
    }

    private boolean store(Key key, Value value) {
        touchHost();
        variables.put(key.toStr(), value);
        if (key.toStr().equals("TZ")) {
            LocalZone.choose(realm, value);
        }
        return true;
    }

    /** In the user's code, a function such as {@code Object.keys} gives an unknown. */
    @Override
    public List<Key> ownKeys() {
        if (realm.run.isInPackageCode()) {
            ofPackages.noteListing();
            List<Key> names = new ArrayList<>();
            Map<String, Value> known = new TreeMap<>(inherited);
            known.putAll(variables);
            known.forEach((name, value) -> {
                if (!value.isNullish()) {
                    names.add(JsString.of(name));
                }
            });
            return names;
        }
        throw new ValueNeeded((Unknown) Unknown.of(realm, UnknownType.OBJECT, "names in process.env"));
    }
}
