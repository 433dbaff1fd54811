package predictorder.grammar.scope;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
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
    final IdentityHashMap<Statement.FunctionDeclaration, Binding> hoisted = new IdentityHashMap<>();
    final List<Identifier> free = new ArrayList<>();

    /** The functions whose deferred bodies have no scopes yet, by where those start. What they capture is known. */
    final TreeMap<Integer, FunctionScope> pending = new TreeMap<>();

    private final Program program;
    private final IdentityHashMap<Identifier, Binding> bindings = new IdentityHashMap<>();

    /** What is not yet in that map. Most programs never ask, and the first hash of each name is slow. */
    private final List<Map.Entry<Identifier, Binding>> unhashed = new ArrayList<>();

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
        // Each function that is completed adds those inside it, which start later.
        for (var next = pending.firstEntry(); next != null; next = pending.higherEntry(next.getKey())) {
            if (hasFreeName(next.getValue(), isWanted)) {
                complete(next.getValue());
            }
        }
        List<Identifier> wanted = new ArrayList<>();
        for (Identifier use : free) {
            if (isWanted.test(use.name())) {
                wanted.add(use);
            }
        }
        wanted.sort((one, other) -> one.start() - other.start());
        return wanted;
    }

    private boolean hasFreeName(FunctionScope function, Predicate<String> isWanted) {
        for (String name : deferredBodyOf(function).outerNames()) {
            if (isWanted.test(name) && isFree(function.variables().find(name))) {
                return true;
            }
        }
        return false;
    }

    private static DeferredBody deferredBodyOf(FunctionScope function) {
        return (DeferredBody) ((FunctionLiteral) function.node()).body();
    }

    boolean isFree(@Nullable Binding binding) {
        return binding == null
                || (binding.kind() == Binding.Kind.PARAMETER
                        && binding.scope().function().node() == program);
    }

    /** Until this is called, the scopes lack what a function declares in a deferred body, and the functions there. */
    public void complete(FunctionScope function) {
        if (function.node() instanceof FunctionLiteral node
                && node.body() instanceof DeferredBody body
                && pending.containsKey(body.start())) {
            new Resolver(this).resolveBody(function);
            pending.remove(body.start());
        }
    }

    /** The variable that a name declares or uses, or null if it is free. */
    public @Nullable Binding bindingOf(Identifier name) {
        var around = pending.floorEntry(name.start());
        while (around != null
                && name.start() < deferredBodyOf(around.getValue()).end()) {
            complete(around.getValue());
            around = pending.floorEntry(name.start());
        }
        unhashed.forEach(entry -> bindings.put(entry.getKey(), entry.getValue()));
        unhashed.clear();
        return bindings.get(name);
    }

    void bind(Identifier name, Binding binding) {
        unhashed.add(Map.entry(name, binding));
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
