package predictorder.grammar.scope;

import org.jspecify.annotations.Nullable;

/** One declared variable. What a function has implicitly, such as {@code this}, is a variable with a reserved name. */
public final class Binding {
    public static final String THIS = "this";
    public static final String NEW_TARGET = "new.target";
    public static final String IMPORT_META = "import.meta";
    public static final String ARGUMENTS = "arguments";

    /** The running function, through which {@code super} finds its object. */
    public static final String CALLEE = "super";

    public enum Kind {
        VAR,
        PARAMETER,
        /** A catch parameter that is a plain name, which a {@code var} inside the clause may repeat. */
        CAUGHT,
        LET,
        CONST,
        /** A function declared in a block or at the top of a module. */
        BLOCK_FUNCTION,
        /** The name that a function expression has inside itself. */
        OWN_NAME,
        IMPORT,
        PRIVATE_NAME,
        /** One of the reserved names, or the object of a scope. */
        IMPLICIT
    }

    private final String name;
    private final Kind kind;
    private final Scope scope;
    boolean captured;

    Binding(String name, Kind kind, Scope scope) {
        this.name = name;
        this.kind = kind;
        this.scope = scope;
    }

    /** Each is equal only to itself. The JVM is slow to give an object its first hash, which this spares it. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public Scope scope() {
        return scope;
    }

    /** Whether something other than its own function's code can reach it. */
    public boolean isCaptured() {
        return captured;
    }

    /** Whether it is declared at the top of a classic script, where other scripts see it too. */
    public boolean isGlobal() {
        return scope.kind() == Scope.Kind.GLOBAL;
    }

    /** Whether a {@code var} of the same name may not be hoisted through its scope. */
    public boolean isLexical() {
        return kind == Kind.LET || kind == Kind.CONST || kind == Kind.BLOCK_FUNCTION;
    }
}
