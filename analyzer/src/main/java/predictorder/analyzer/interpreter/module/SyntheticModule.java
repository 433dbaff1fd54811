package predictorder.analyzer.interpreter.module;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.node.Accesses;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * A module that is really one value, such as a core, CommonJS or JSON module. The value is its default export, and its
 * other exports are what the value's properties are when it has been evaluated.
 */
public class SyntheticModule extends ModuleRecord {
    /** A second name for the whole value, if it is among the names. */
    public static final String WHOLE = "module.exports";

    protected static final String DEFAULT = "default";

    private final @Nullable List<String> names;
    private final Supplier<Value> source;

    /** Only the exports that are asked for, since reading the others may stop at something without a model. */
    private final Map<String, Cell> variables = new LinkedHashMap<>();

    private @Nullable Value value;
    private @Nullable Value failure;

    /** Without a list of names, it exports any name. The source is asked once, when the module is evaluated. */
    public SyntheticModule(Realm realm, @Nullable List<String> names, Supplier<Value> source) {
        super(realm);
        this.names = names;
        this.source = source;
    }

    @Override
    public void link() {}

    @Override
    public boolean isGraphAsync() {
        return false;
    }

    @Override
    public JsPromise evaluate() {
        JsPromise promise = new JsPromise(realm);
        try {
            run();
            promise.resolve(Undefined.VALUE);
        } catch (Thrown thrown) {
            promise.reject(thrown.value(realm));
        }
        return promise;
    }

    /** Evaluates it if that has not happened, and throws what its evaluation threw. */
    void run() {
        if (failure != null) {
            throw new Thrown(failure);
        } else if (value != null) {
            return;
        }
        try {
            value = source.get();
        } catch (Thrown thrown) {
            failure = thrown.value(realm);
            throw thrown;
        }
        evaluated(value);
        for (Map.Entry<String, Cell> variable : variables.entrySet()) {
            variable.getValue().value = exported(variable.getKey());
        }
    }

    private Value exported(String name) {
        return value == null ? Undefined.VALUE : exportOf(value, name);
    }

    /** Called once, before any export is taken from the value. */
    protected void evaluated(Value whole) {}

    protected Value exportOf(Value whole, String name) {
        if (name.equals(DEFAULT) || name.equals(WHOLE)) {
            return whole;
        }
        return Accesses.isMissing(whole) ? Undefined.VALUE : realm.get(whole, name);
    }

    private boolean exports(String name) {
        return names == null || name.equals(DEFAULT) || names.contains(name);
    }

    @Override
    @Nullable
    Cell resolveExport(String name, Set<List<Object>> trail) {
        Cell variable = variables.get(name);
        if (variable == null && exports(name)) {
            variable = new Cell(exported(name));
            variables.put(name, variable);
        }
        return variable;
    }

    /** With no list of names, the namespace finds each export when it is read. */
    @Override
    JsObject createNamespace() {
        if (names != null) {
            return super.createNamespace();
        }
        return new ExoticObject(null) {
            @Override
            public @Nullable Property getOwn(Key key) {
                boolean isExport = key instanceof JsString && !Names.THEN.equals(key);
                return isExport ? Property.data(exported(key.toStr()), Property.ENUMERABLE) : null;
            }

            @Override
            public List<Key> ownKeys() {
                throw Stop.unsupported("Object.keys(module namespace)");
            }
        };
    }

    @Override
    void addExportedNames(Set<String> all, Set<ModuleRecord> visited) {
        all.add(DEFAULT);
        all.addAll(names == null ? variables.keySet() : names);
    }
}
