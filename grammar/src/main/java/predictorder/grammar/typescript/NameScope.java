package predictorder.grammar.typescript;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values that a block or a function declares. */
final class NameScope {
    enum Kind {
        BLOCK,
        /** Also the file, and the body of an enum or a namespace. */
        ARROW,
        /** Anything with a {@code this} of its own. */
        FUNCTION
    }

    /** The range of the pattern that declares a variable. */
    record Declarator(int start, int end) {}

    final @Nullable NameScope parent;
    final NameScope variables;
    final boolean hasThis;
    final Set<String> declared = new HashSet<>();
    final Map<String, Container> containers = new HashMap<>();

    /** A namespace's exported variables, which live in its object once they are declared. */
    final Map<String, Declarator> exportedVariables = new HashMap<>();

    /** The enum or namespace whose body this is, and the parameter that holds its object. */
    @Nullable
    Container owner;

    String ownerName = "";

    NameScope(@Nullable NameScope parent, Kind kind) {
        this.parent = parent;
        this.variables = kind == Kind.BLOCK && parent != null ? parent.variables : this;
        this.hasThis = kind == Kind.FUNCTION || (parent != null && parent.hasThis);
    }

    /** The innermost scope that has the name, itself or as a member of its owner. */
    @Nullable
    NameScope holderOf(String name) {
        NameScope scope = this;
        while (scope != null && !scope.declared.contains(name) && !scope.ownerHas(name)) {
            scope = scope.parent;
        }
        return scope;
    }

    private boolean ownerHas(String name) {
        return owner != null && owner.members.contains(name);
    }

    /** For a name that this scope holds: whether its use at an offset means a property of the owner. */
    boolean isProperty(String name, int at) {
        Declarator declarator = exportedVariables.get(name);
        return declarator == null ? !declared.contains(name) : at < declarator.start || at >= declarator.end;
    }

    /** For a name that this scope holds: the enum or namespace that it stands for. */
    @Nullable
    Container containerNamed(String name) {
        return declared.contains(name) || owner == null ? containers.get(name) : owner.nested.get(name);
    }
}
