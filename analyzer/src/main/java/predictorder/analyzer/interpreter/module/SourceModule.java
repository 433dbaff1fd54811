package predictorder.analyzer.interpreter.module;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.Compiled;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.compile.Engine;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.ModuleEntries.Export;

/** An ES module of one run: https://tc39.es/ecma262/#sec-source-text-module-records */
public final class SourceModule extends ModuleRecord {
    final Frame frame;
    final ModuleEvaluation evaluation = new ModuleEvaluation(this);

    /** One for each request, once they are loaded. */
    final List<ModuleRecord> dependencies = new ArrayList<>();

    private final Script script;
    private boolean linked;

    public SourceModule(Realm realm, Script script) {
        super(realm);
        this.script = script;
        Compiled compiled = script.code.compiled();
        frame = new Frame(
                script.code.withoutCaptures(Engine.interpreterOf(realm)), compiled.newLocals(realm, Value.NONE));
        compiled.setImplicitVariables(frame.locals, Undefined.VALUE, Undefined.VALUE, Undefined.VALUE);
        for (Binding binding : script.code.scope.variables().bindings()) {
            frame.locals[slotOf(binding)] = new Cell(binding.kind() == Binding.Kind.VAR ? Undefined.VALUE : null);
        }
    }

    public Script script() {
        return script;
    }

    /** Whether its body, or that of a module which it imports, is on the stack. */
    public boolean isEvaluating() {
        return evaluation.isUnderWay();
    }

    private ModuleEntries entries() {
        return script.program().module();
    }

    private int slotOf(Binding binding) {
        return script.code.compiled().layout.locationOf(binding);
    }

    private int slotOf(String name) {
        return slotOf(Objects.requireNonNull(script.code.scope.variables().own(name)));
    }

    @Override
    public void link() {
        Set<SourceModule> graph = new LinkedHashSet<>();
        loadGraph(graph);
        for (SourceModule module : graph) {
            if (!module.linked) {
                module.connect();
            }
        }
        for (SourceModule module : graph) {
            if (!module.linked) {
                module.linked = true;
                module.declare();
            }
        }
    }

    @Override
    public boolean isGraphAsync() {
        Set<SourceModule> graph = new LinkedHashSet<>();
        loadGraph(graph);
        for (SourceModule module : graph) {
            if (module.frame.function.code.async) {
                return true;
            }
        }
        return false;
    }

    @Override
    public JsPromise evaluate() {
        return evaluation.start();
    }

    private void loadGraph(Set<SourceModule> graph) {
        if (!graph.add(this)) {
            return;
        }
        for (int request = dependencies.size(); request < entries().requests().size(); request++) {
            dependencies.add(ModuleLoader.of(frame.realm()).load(this, requestAt(request)));
        }
        for (ModuleRecord dependency : dependencies) {
            if (dependency instanceof SourceModule module) {
                module.loadGraph(graph);
            }
        }
    }

    /** Also makes the request the current site. */
    ModuleEntries.Request requestAt(int index) {
        ModuleEntries.Request request = entries().requests().get(index);
        frame.at(script.code.unit.siteOf(request.start(), request.end()));
        return request;
    }

    /** An import shares the cell of the variable that is exported, which is what makes it live. */
    private void connect() {
        for (Export export : entries().exports()) {
            if (export instanceof ModuleEntries.IndirectExport indirect) {
                require(indirect.request(), indirect.importedName());
            }
        }
        for (ModuleEntries.Import entry : entries().imports()) {
            frame.locals[slotOf(entry.localName())] = require(entry.request(), entry.importedName());
        }
    }

    private Cell require(int request, @Nullable String name) {
        String module = "The requested module '" + requestAt(request).specifier() + "' ";
        Cell variable = imported(request, name, new HashSet<>());
        if (variable == null) {
            throw Thrown.syntaxError(
                    dependencies.get(request).lacks(requestAt(request).specifier(), String.valueOf(name)));
        } else if (variable == AMBIGUOUS) {
            throw Thrown.syntaxError(module + "contains conflicting star exports for name '" + name + "'");
        }
        return variable;
    }

    private @Nullable Cell imported(int request, @Nullable String name, Set<List<Object>> trail) {
        ModuleRecord module = dependencies.get(request);
        return name == null ? module.namespaceVariable() : module.resolveExport(name, trail);
    }

    /** Creates its functions, which a module in a cycle may call before this one has run. */
    private void declare() {
        Binding meta = script.code.scope.head().own(Binding.IMPORT_META);
        if (meta != null) {
            JsObject object = new JsObject(null);
            ModuleLoader.of(frame.realm()).fillImportMeta(this, object);
            frame.locals[slotOf(meta)] = object;
        }
        frame.interpreter.execute(frame, script.code.compiled().setup);
    }

    /** https://tc39.es/ecma262/#sec-resolveexport */
    @Override
    @Nullable
    Cell resolveExport(String name, Set<List<Object>> trail) {
        if (!trail.add(List.of(this, name))) {
            return null;
        }
        for (Export export : entries().exports()) {
            if (export instanceof ModuleEntries.LocalExport local
                    && local.exportedName().equals(name)) {
                return frame.cellAt(slotOf(local.localName()));
            } else if (export instanceof ModuleEntries.IndirectExport indirect
                    && indirect.exportedName().equals(name)) {
                return imported(indirect.request(), indirect.importedName(), trail);
            }
        }
        Cell found = null;
        for (Export export :
                name.equals("default") ? List.<Export>of() : entries().exports()) {
            Cell variable =
                    export instanceof ModuleEntries.StarExport star ? imported(star.request(), name, trail) : null;
            if (variable != null) {
                found = found == null || found == variable ? variable : AMBIGUOUS;
            }
        }
        return found;
    }

    /** A name that is ambiguous, or another module's default, is listed too and then does not resolve. */
    @Override
    void addExportedNames(Set<String> names, Set<ModuleRecord> visited) {
        if (!visited.add(this)) {
            return;
        }
        for (Export export : entries().exports()) {
            if (export instanceof ModuleEntries.LocalExport local) {
                names.add(local.exportedName());
            } else if (export instanceof ModuleEntries.IndirectExport indirect) {
                names.add(indirect.exportedName());
            } else {
                dependencies.get(((ModuleEntries.StarExport) export).request()).addExportedNames(names, visited);
            }
        }
    }
}
