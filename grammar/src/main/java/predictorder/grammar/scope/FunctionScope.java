package predictorder.grammar.scope;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression.FunctionKind;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Syntax;

/** The outermost scopes of a function or program, and the variables that it takes from around it. */
public final class FunctionScope {
    private final Syntax node;
    private final @Nullable FunctionScope parent;
    private final boolean strict;
    private final Scope head;
    private final Scope parameters;
    private final Scope variables;
    private Set<Binding> captures = Collections.emptySet();
    private @Nullable Boolean insideDynamicScope;
    boolean hasDynamicScope;

    FunctionScope(FunctionLiteral function, Scope outer) {
        node = function;
        parent = outer.function();
        strict = function.strict();
        head = new Scope(Scope.Kind.BLOCK, outer, this);
        boolean simple = function.hasSimpleParameters();
        parameters = new Scope(simple ? Scope.Kind.VARIABLES : Scope.Kind.PARAMETERS, head, this);
        variables = simple ? parameters : new Scope(Scope.Kind.VARIABLES, parameters, this);
    }

    /** The caller is the scope of a direct eval's call. */
    FunctionScope(Program program, @Nullable Scope caller) {
        node = program;
        parent = caller == null ? null : caller.function();
        strict = program.strict();
        head = new Scope(Scope.Kind.BLOCK, caller, this);
        Scope.Kind kind = Scope.Kind.VARIABLES;
        if (program.goal() == Goal.SCRIPT) {
            kind = Scope.Kind.GLOBAL;
        } else if (program.goal() == Goal.EVAL && !strict) {
            kind = Scope.Kind.EVAL_VARIABLES;
        }
        parameters = new Scope(kind, head, this);
        variables = parameters;
    }

    /** A function literal or a program. */
    public Syntax node() {
        return node;
    }

    public boolean isStrict() {
        return strict;
    }

    /** Holds the function's own name and the reserved names that are used, except {@code arguments}. */
    public Scope head() {
        return head;
    }

    /** The same scope as {@link #variables} when the parameters are plain names. */
    public Scope parameters() {
        return parameters;
    }

    public Scope variables() {
        return variables;
    }

    /** The variables of enclosing functions that this function, or one inside it, uses. */
    public Collection<Binding> captures() {
        return captures;
    }

    /** The nearest function or program that has a {@code this} of its own. */
    public FunctionScope receiverOwner() {
        FunctionScope owner = this;
        while (owner.parent != null && !owner.hasOwnThis()) {
            owner = owner.parent;
        }
        return owner;
    }

    /** Whether the elements of {@code arguments} are other names for the parameters. */
    public boolean mapsArguments() {
        return !strict && parameters == variables;
    }

    private boolean hasOwnThis() {
        return node instanceof FunctionLiteral function ? function.kind() != FunctionKind.ARROW : parent == null;
    }

    boolean hasOwnArguments() {
        return node instanceof Program program ? program.goal() == Goal.COMMONJS : hasOwnThis();
    }

    boolean isInsideDynamicScope() {
        if (insideDynamicScope == null) {
            insideDynamicScope = hasDynamicScope || (parent != null && parent.isInsideDynamicScope());
        }
        return insideDynamicScope;
    }

    /** Declares a reserved name at its first use, so that a function pays only for those that it needs. */
    @Nullable
    Binding implicit(Scope scope, String name) {
        if (scope == parameters && name.equals(Binding.ARGUMENTS) && hasOwnArguments()) {
            for (Binding parameter : parameters.bindings()) {
                parameter.captured |= parameter.kind() == Binding.Kind.PARAMETER && mapsArguments();
            }
            if (mapsArguments()) {
                head.declare(Binding.CALLEE, Binding.Kind.IMPLICIT);
            }
            return parameters.declare(name, Binding.Kind.IMPLICIT);
        }
        if (scope != head) {
            return null;
        }
        boolean declared = switch (name) {
            case Binding.THIS, Binding.NEW_TARGET, Binding.CALLEE -> hasOwnThis();
            case Binding.IMPORT_META -> parent == null;
            default -> false;
        };
        return declared ? head.declare(name, Binding.Kind.IMPLICIT) : null;
    }

    /** Notes that code here uses a variable, which every function in between has to pass on. */
    void use(Binding binding) {
        FunctionScope owner = binding.scope().function();
        if (owner == this || binding.isGlobal()) {
            return;
        }
        binding.captured = true;
        FunctionScope user = this;
        while (user != null && user != owner && user.capture(binding)) {
            user = user.parent;
        }
    }

    private boolean capture(Binding binding) {
        captures = captures.isEmpty() ? new LinkedHashSet<>() : captures;
        return captures.add(binding);
    }
}
