package predictorder.analyzer.interpreter.module;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** A module of one run: https://tc39.es/ecma262/#sec-abstract-module-records */
public abstract class ModuleRecord {
    /** What a name resolves to when two {@code export *} give different variables for it. */
    static final Cell AMBIGUOUS = new Cell(null);

    final Realm realm;
    private @Nullable Cell namespace;

    ModuleRecord(Realm realm) {
        this.realm = realm;
    }

    /** Loads the modules that it needs and connects their variables. Throws {@link Thrown} if that fails. */
    public abstract void link();

    /** Runs it, after what it imports, unless that has happened. It must be linked. */
    public abstract JsPromise evaluate();

    /** Whether it or anything that it imports has a top-level await. It must be linked. */
    public abstract boolean isGraphAsync();

    /** The variable that is exported under a name, or null. The trail holds the lookups in progress, to end a cycle. */
    abstract @Nullable Cell resolveExport(String name, Set<List<Object>> trail);

    abstract void addExportedNames(Set<String> names, Set<ModuleRecord> visited);

    /** The message for an import of a name that it does not export. */
    protected String lacks(String specifier, String name) {
        return "The requested module '" + specifier + "' does not provide an export named '" + name + "'";
    }

    /** The object that {@code import * as} gives. It must be linked. */
    public final JsObject namespace() {
        return (JsObject) Objects.requireNonNull(namespaceVariable().value);
    }

    final Cell namespaceVariable() {
        if (namespace == null) {
            namespace = new Cell(null);
            namespace.value = createNamespace();
        }
        return namespace;
    }

    /** A new namespace object with one more export, for a host that marks the modules that it hands out. */
    public final JsObject namespaceWith(String name, Value value) {
        Map<String, Cell> exports = new TreeMap<>(exportedVariables());
        exports.put(name, new Cell(value));
        return new ModuleNamespace(realm.run.runtime, new LinkedHashMap<>(exports));
    }

    JsObject createNamespace() {
        return new ModuleNamespace(realm.run.runtime, exportedVariables());
    }

    private Map<String, Cell> exportedVariables() {
        Set<String> names = new TreeSet<>();
        addExportedNames(names, new HashSet<>());
        Map<String, Cell> exports = new LinkedHashMap<>();
        for (String name : names) {
            Cell variable = resolveExport(name, new HashSet<>());
            if (variable != null && variable != AMBIGUOUS) {
                exports.put(name, variable);
            }
        }
        return exports;
    }
}
