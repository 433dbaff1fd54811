package predictorder.grammar.scope;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Expression.Identifier;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/** The scopes of one program. */
public final class Scopes {
    final IdentityHashMap<Syntax, Scope> blocks = new IdentityHashMap<>();
    final IdentityHashMap<Syntax, FunctionScope> functions = new IdentityHashMap<>();
    final IdentityHashMap<Identifier, Binding> bindings = new IdentityHashMap<>();
    final IdentityHashMap<Statement.FunctionDeclaration, Binding> hoisted = new IdentityHashMap<>();
    final List<Identifier> free = new ArrayList<>();

    private Scopes(Program program, @Nullable Scope caller) {
        new Resolver(this).resolve(program, caller);
    }

    public static Scopes of(Program program) {
        return new Scopes(program, null);
    }

    /** The scopes of the code of a direct eval, inside the scope of its call. */
    public static Scopes ofEval(Program program, Scope caller) {
        return new Scopes(program, caller);
    }

    /** Each use of a name that the program does not declare itself, {@code require} and its like included. */
    public List<Identifier> freeNames() {
        return Collections.unmodifiableList(free);
    }

    /** The variable that a name declares or uses, or null if it is free. */
    public @Nullable Binding bindingOf(Identifier name) {
        return bindings.get(name);
    }

    public FunctionScope scopeOf(FunctionLiteral function) {
        return Objects.requireNonNull(functions.get(function));
    }

    public FunctionScope scopeOf(Program program) {
        return Objects.requireNonNull(functions.get(program));
    }

    /**
     * The scope that a node opens, if it declares anything: a block, loop, switch, with or class. That of a try
     * statement holds its catch parameter, and that of eval code its lexical declarations.
     */
    public @Nullable Scope blockOf(Syntax node) {
        return blocks.get(node);
    }

    /** The {@code var} that sloppy code also assigns a function in a block to, by ECMAScript's Annex B.3.2. */
    public @Nullable Binding hoistedVariable(Statement.FunctionDeclaration declaration) {
        return hoisted.get(declaration);
    }
}
