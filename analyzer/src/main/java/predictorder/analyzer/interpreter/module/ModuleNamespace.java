package predictorder.analyzer.interpreter.module;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The exports of a module as an object: https://tc39.es/ecma262/#sec-module-namespace-exotic-objects */
public final class ModuleNamespace extends ExoticObject {
    private final transient JsRuntime runtime;
    private final Map<String, Cell> exports;

    /** The exports must already be sorted by name. */
    ModuleNamespace(JsRuntime runtime, Map<String, Cell> exports) {
        super(null);
        this.runtime = runtime;
        this.exports = exports;
        put(JsSymbol.TO_STRING_TAG, JsString.of("Module"), 0);
        preventExtensions();
    }

    private @Nullable Cell exported(Key key) {
        return key instanceof JsString ? exports.get(key.toStr()) : null;
    }

    /** Whether reading an export would throw, because its declaration has not run yet. */
    public boolean isUninitialized(Key key) {
        Cell variable = exported(key);
        return variable != null && variable.value == null;
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        Cell variable = exported(key);
        if (variable == null) {
            return super.getOwn(key);
        }
        noteRead(variable);
        if (variable.value == null) {
            throw Thrown.referenceError("Cannot access '" + key.toStr() + "' before initialization");
        }
        return Property.data(variable.value, Property.WRITABLE | Property.ENUMERABLE);
    }

    @Override
    public boolean has(Key key) {
        return exported(key) != null || hasOwn(key);
    }

    @Override
    public boolean define(Key key, Property change) {
        if (exported(key) == null) {
            return super.define(key, change);
        }
        Property current = Objects.requireNonNull(getOwn(key));
        Property result = change.appliedTo(current, false);
        return result != null
                && result.flags() == current.flags()
                && Equality.sameValue(result.valueOrUndefined(), current.valueOrUndefined());
    }

    @Override
    public boolean set(Key key, Value value, Value receiver) {
        return false;
    }

    @Override
    protected @Nullable Thrown refusal(String operation, Key key) {
        if (!operation.equals("set")) {
            return null;
        }
        String name = "property '" + key.describe() + "'";
        if (runtime.has(LanguageChange.NAMESPACE_ASSIGNMENT_MESSAGE)) {
            return Thrown.typeError("Cannot assign to " + name + " of [object Module]");
        }
        return has(key)
                ? Thrown.typeError("Cannot assign to read only " + name + " of object '[object Module]'")
                : null;
    }

    @Override
    public boolean delete(Key key) {
        return exported(key) == null && super.delete(key);
    }

    @Override
    public List<Key> ownKeys() {
        List<Key> keys = new ArrayList<>();
        for (String name : exports.keySet()) {
            keys.add(JsString.of(name));
        }
        keys.addAll(super.ownKeys());
        return keys;
    }

    @Override
    public String describe() {
        return "[object Module]";
    }
}
