package predictorder.analyzer.interpreter.compile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.FrameLayout;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.DynamicScopes;
import predictorder.analyzer.interpreter.node.Variables;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Undefined;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/** Compiles the uses of variables, and the entry into scopes. */
final class VariableCompiler {
    private final FunctionCompiler compiler;
    private final FrameLayout layout;
    private final StatementEmitter out;

    /** The variables whose declaration surely runs before the code that is compiled from now on. */
    private final Set<Binding> initialized = new HashSet<>();

    private final Set<Binding> usedEarly = new HashSet<>();

    /** The scopes of switch statements, where a declaration may be jumped over. */
    private final Set<Scope> unordered = new HashSet<>();

    /** The scope of the code that is being compiled. */
    Scope scope;

    VariableCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.layout = compiler.layout;
        this.out = compiler.out;
        this.scope = compiler.code.scope.head();
    }

    /** Declares variables whose values a call has already put in their slots. */
    void adopt(Collection<Binding> bindings) {
        initialized.addAll(bindings);
        newCells(bindings, true);
    }

    /** Emits the creation of a scope's variables, and makes it the current one. */
    void enter(Scope entered) {
        scope = entered;
        List<Binding> hoisted = new ArrayList<>();
        List<Binding> others = new ArrayList<>();
        for (Binding binding : entered.bindings()) {
            if (binding.kind() != Binding.Kind.PARAMETER || entered.kind() == Scope.Kind.PARAMETERS) {
                (binding.kind() == Binding.Kind.VAR ? hoisted : others).add(binding);
            }
        }
        Binding object = entered.object();
        if (object != null) {
            others.add(object);
        }
        if (!hoisted.isEmpty()) {
            out.emit(new Variables.Reset(slotsOf(hoisted), Undefined.VALUE));
            adopt(hoisted);
        }
        newCells(others, false);
        if (object != null && entered.kind() != Scope.Kind.WITH) {
            initialize(object, new DynamicScopes.NewEvalVariables());
        }
    }

    /** Enters the scope of a node, if it has one. Returns the mark that {@link #close} needs. */
    int open(Syntax node) {
        Scope opened = compiler.scopes.blockOf(node);
        int mark = out.mark();
        if (opened != null) {
            if (node instanceof Statement.Switch) {
                unordered.add(opened);
            }
            enter(opened);
        }
        return mark;
    }

    /** Leaves the scope of a node. A slot that may be read early must not keep its value from a previous entry. */
    void close(Syntax node, int mark) {
        Scope closed = compiler.scopes.blockOf(node);
        if (closed == null) {
            return;
        }
        scope = Objects.requireNonNull(closed.parent());
        List<Binding> early = new ArrayList<>();
        for (Binding binding : closed.bindings()) {
            if (usedEarly.contains(binding)) {
                early.add(binding);
            }
        }
        if (!early.isEmpty()) {
            out.insert(mark, new Variables.Reset(slotsOf(early), null));
        }
    }

    /** Emits new cells for those of the variables that are in cells. */
    void newCells(Collection<Binding> bindings, boolean keepValues) {
        List<Binding> shared = new ArrayList<>();
        for (Binding binding : bindings) {
            if (layout.isInCell(binding)) {
                shared.add(binding);
            }
        }
        if (!shared.isEmpty()) {
            out.emit(new Variables.NewCells(slotsOf(shared), keepValues));
        }
    }

    private int[] slotsOf(List<Binding> bindings) {
        int[] slots = new int[bindings.size()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = layout.locationOf(bindings.get(i));
        }
        return slots;
    }

    /** Emits the initialization of a variable by its declaration. */
    void initialize(Binding binding, Expr value) {
        out.assign(variable(binding, compiler.code.site, true), value);
        if (!unordered.contains(binding.scope())) {
            initialized.add(binding);
        }
    }

    Binding declared(String name) {
        return Objects.requireNonNull(scope.find(name), name);
    }

    /** A reserved or private name. */
    AssignmentTarget implicit(String name, Syntax at) {
        return read(declared(name), at);
    }

    AssignmentTarget read(Binding binding, Syntax at) {
        return variable(binding, compiler.siteOf(at), false);
    }

    AssignmentTarget reference(Expression.Identifier name, boolean assigned) {
        return reference(name.name(), name, scope, assigned);
    }

    /** A name as it is seen from a scope. Where objects may hold it, finding the holder is emitted. */
    AssignmentTarget reference(String name, Syntax at, Scope from, boolean assigned) {
        Site site = compiler.siteOf(at);
        Binding binding = from.find(name);
        AssignmentTarget variable = binding == null
                ? new Variables.Global(key(name), site, compiler.strict, false)
                : variable(binding, site, false);
        if (assigned && binding != null && !binding.isGlobal() && isReadOnly(binding)) {
            variable =
                    new Variables.ReadOnly(variable, compiler.strict || binding.kind() != Binding.Kind.OWN_NAME, site);
        }
        List<Binding> holders = from.objectsBefore(name);
        if (holders.isEmpty()) {
            return variable;
        }
        Expr[] objects = new Expr[holders.size()];
        for (int i = 0; i < objects.length; i++) {
            objects[i] = variable(holders.get(i), site, false);
        }
        Expr holder = out.copy(new DynamicScopes.FindHolder(objects, key(name)));
        return new DynamicScopes.Variable(holder, key(name), variable, compiler.strict);
    }

    /** Whether a name is surely the global of that name. */
    boolean isFree(String name) {
        return scope.find(name) == null && scope.objectsBefore(name).isEmpty();
    }

    JsString key(String name) {
        return compiler.code.unit.key(name);
    }

    private static boolean isReadOnly(Binding binding) {
        Binding.Kind kind = binding.kind();
        return kind == Binding.Kind.CONST || kind == Binding.Kind.IMPORT || kind == Binding.Kind.OWN_NAME;
    }

    private AssignmentTarget variable(Binding binding, Site site, boolean declares) {
        String name = binding.name();
        if (binding.isGlobal()) {
            return new Variables.Global(key(name), site, compiler.strict, declares);
        }
        int location = layout.locationOf(binding);
        if (location < 0) {
            return new Variables.CapturedCell(~location, name, site, declares);
        } else if (layout.isInCell(binding)) {
            return new Variables.OwnCell(location, name, site, declares);
        } else if (!declares && !initialized.contains(binding)) {
            usedEarly.add(binding);
            return new Variables.EarlyLocal(location, name, site);
        }
        if (isReadOnly(binding) || name.equals(Binding.THIS)) {
            out.markStable(location);
        }
        return new Variables.Local(location);
    }
}
