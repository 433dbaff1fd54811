package predictorder.grammar.scope;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one block, function or program. */
public final class Scope {
    public enum Kind {
        BLOCK,
        /** Parameters with defaults or patterns, which do not see the variables of the body. */
        PARAMETERS,
        /** Where {@code var} declarations go. */
        VARIABLES,
        GLOBAL,
        /** The {@code var} declarations of sloppy eval code, which really belong to the scope of its caller. */
        EVAL_VARIABLES,
        WITH
    }

    private final Kind kind;
    private final @Nullable Scope parent;
    private final FunctionScope function;

    /** Most scopes stay empty, and a bundle has hundreds of thousands. */
    private @Nullable Map<String, Binding> bindings;

    private @Nullable Binding object;

    Scope(Kind kind, @Nullable Scope parent, FunctionScope function) {
        this.kind = kind;
        this.parent = parent;
        this.function = function;
    }

    public Kind kind() {
        return kind;
    }

    public @Nullable Scope parent() {
        return parent;
    }

    public FunctionScope function() {
        return function;
    }

    public Collection<Binding> bindings() {
        return bindings == null ? List.of() : bindings.values();
    }

    public @Nullable Binding own(String name) {
        return bindings == null ? null : bindings.get(name);
    }

    /** The variable that holds the object of a {@code with}, or the variables that an eval adds to this scope. */
    public @Nullable Binding object() {
        return object;
    }

    /** The declaration that a name used here refers to, unless the object of a scope on the way has the name. */
    public @Nullable Binding find(String name) {
        for (Scope scope = this; scope != null; scope = scope.parent) {
            Binding binding = scope.visible(name);
            if (binding != null) {
                return binding;
            }
        }
        return null;
    }

    /** The variables holding the objects that are asked for a name before its declaration, innermost first. */
    public List<Binding> objectsBefore(String name) {
        if (!function.isInsideDynamicScope()) {
            return List.of();
        }
        List<Binding> objects = new ArrayList<>();
        for (Scope scope = this; scope != null && scope.visible(name) == null; scope = scope.parent) {
            if (scope.object != null) {
                objects.add(scope.object);
            }
        }
        return objects;
    }

    /** The scope that receives the {@code var} declarations of a sloppy eval called here; null if it is global. */
    public @Nullable Scope evalVariables() {
        Scope scope = this;
        while (scope != null && scope.kind != Kind.VARIABLES && scope.kind != Kind.PARAMETERS) {
            scope = scope.parent;
        }
        return scope;
    }

    private @Nullable Binding visible(String name) {
        if (kind == Kind.EVAL_VARIABLES) {
            return null;
        }
        Binding binding = own(name);
        return binding == null ? function.implicit(this, name) : binding;
    }

    Binding declare(String name, Binding.Kind bindingKind) {
        Binding binding = own(name);
        if (binding == null) {
            binding = new Binding(name, bindingKind, this);
            bindings = bindings == null ? new LinkedHashMap<>(4) : bindings;
            bindings.put(name, binding);
        }
        return binding;
    }

    void declareObject() {
        if (object == null) {
            object = new Binding("", Binding.Kind.IMPLICIT, this);
            function.hasDynamicScope = true;
        }
    }
}
