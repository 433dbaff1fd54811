package predictorder.grammar.scope;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.DeferredBody;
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

    private final Program program;
    private final List<FunctionScope> deferred = new ArrayList<>();

    private Scopes(Program program, @Nullable Scope caller) {
        this.program = program;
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
        return freeNames(name -> true);
    }

    /** Those uses, for some names only. It parses no deferred body that lacks them. */
    public List<Identifier> freeNames(Predicate<String> isWanted) {
        // Each function that is completed adds those inside it.
        for (int i = 0; i < deferred.size(); i++) {
            if (hasFreeName(deferred.get(i), isWanted)) {
                complete(deferred.get(i));
            }
        }
        List<Identifier> wanted = new ArrayList<>();
        for (Identifier use : free) {
            if (isWanted.test(use.name())) {
                wanted.add(use);
            }
        }
        if (!deferred.isEmpty()) {
            wanted.sort(Comparator.comparingInt(Identifier::start));
        }
        return wanted;
    }

    private boolean hasFreeName(FunctionScope function, Predicate<String> isWanted) {
        if (function.isPending && ((FunctionLiteral) function.node()).body() instanceof DeferredBody body) {
            for (String name : body.outerNames()) {
                if (isWanted.test(name) && isFree(function.variables().find(name))) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isFree(@Nullable Binding binding) {
        return binding == null
                || (binding.kind() == Binding.Kind.PARAMETER
                        && binding.scope().function().node() == program);
    }

    void defer(FunctionScope function) {
        function.isPending = true;
        deferred.add(function);
    }

    /** Until this is called, the scopes lack what a function declares in a deferred body, and the functions there. */
    public void complete(FunctionScope function) {
        if (function.isPending) {
            new Resolver(this).resolveBody(function);
            function.isPending = false;
        }
    }

    /** The variable that a name declares or uses, or null if it is free. */
    public @Nullable Binding bindingOf(Identifier name) {
        for (int i = 0; i < deferred.size() && !bindings.containsKey(name); i++) {
            Syntax function = deferred.get(i).node();
            if (function.start() <= name.start() && name.end() <= function.end()) {
                complete(deferred.get(i));
            }
        }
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
