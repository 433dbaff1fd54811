package predictorder.analyzer.interpreter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.scope.FunctionScope;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.FunctionKind;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** A function or program, which is compiled when it first runs. */
public final class Code implements Constant {
    /** What stands on a call stack for a function without a name. */
    public static final String ANONYMOUS = "(anonymous)";

    public final Unit unit;
    public final FunctionScope scope;
    public final Site site;
    public final String name;
    public final FunctionKind kind;
    public final boolean async;
    public final boolean generator;
    public final List<Pattern> parameters;
    public final List<Statement> body;

    /** Whether it has an assignment that could overwrite what another job has stored. Compiling it finds that out. */
    public boolean assignsShared;

    private @Nullable Compiled compiled;
    private @Nullable Compiled onHeap;
    private @Nullable Site end;
    private @Nullable Boolean fitsHeap;

    /** Where the call ends that it only forwards to; -1 if it does more, and 0 until that has been asked. */
    private int forwardsUpTo;

    public Code(Unit unit, FunctionLiteral function, String name) {
        this.unit = unit;
        this.scope = unit.scopes().scopeOf(function);
        this.site = unit.siteOf(function);
        this.name = name;
        this.kind = function.kind();
        this.async = function.async();
        this.generator = function.generator();
        this.parameters = function.parameters();
        this.body = function.body();
    }

    public Code(Unit unit) {
        Program program = unit.program();
        this.unit = unit;
        this.scope = unit.scopes().scopeOf(program);
        this.site = unit.siteOf(program);
        this.name = "";
        this.kind = FunctionKind.METHOD;
        this.async = program.hasTopLevelAwait();
        this.generator = false;
        this.parameters = List.of();
        this.body = program.body();
    }

    public Compiled compiled() {
        Compiled known = compiled;
        return known != null ? known : compile();
    }

    private Compiled compile() {
        compiled = unit.compiler.compile(this, false);
        return compiled;
    }

    Compiled compiledForHeap() {
        if (onHeap == null) {
            onHeap = unit.compiler.compile(this, true);
        }
        return onHeap;
    }

    /** A tagged template passes the same array at each call, which a second compilation would not. */
    boolean canRunOnHeap() {
        if (fitsHeap == null) {
            fitsHeap = isPlainlyCalled() && !has(Expression.TaggedTemplate.class);
        }
        return fitsHeap;
    }

    /** Where this frame keeps its variables. Calls on the heap need temporaries between them. */
    public FrameLayout layoutOf(Frame frame) {
        // Every call on the heap has a coroutine, which holds the body that it runs.
        Coroutine call = frame.coroutine;
        return (onHeap != null && call != null && call.body == onHeap.body ? onHeap : compiled()).layout;
    }

    /** The closure of top-level code, which has no outer variables to capture. */
    public Closure withoutCaptures(Interpreter interpreter) {
        return new Closure(interpreter, this, Cell.NONE, name);
    }

    public boolean isFunction() {
        return scope.node() instanceof FunctionLiteral;
    }

    /** Whether this is a whole program of that goal. */
    public boolean is(Goal goal) {
        return !isFunction() && unit.program().goal() == goal;
    }

    /** Whether nothing but a call starts it: no {@code next}, no {@code new} of a class, and no loader. */
    boolean isPlainlyCalled() {
        return isFunction()
                && !generator
                && (kind == FunctionKind.PLAIN || kind == FunctionKind.ARROW || kind == FunctionKind.METHOD);
    }

    /** Null for the user's code. */
    @Nullable
    String packageName() {
        return site.file().packageName();
    }

    /** Whether it is a function that does nothing but hand its arguments to the call at this site. */
    boolean onlyForwardsTo(Site call) {
        if (forwardsUpTo == 0) {
            Expression.Call only = isPlainlyCalled() && !async ? Forwarding.callOf(parameters, body) : null;
            forwardsUpTo = only == null ? -1 : only.end();
        }
        return forwardsUpTo == call.end() && call.file() == site.file();
    }

    int arity() {
        int count = 0;
        while (count < parameters.size()
                && !(parameters.get(count) instanceof Pattern.Defaulted
                        || parameters.get(count) instanceof Pattern.Rest)) {
            count++;
        }
        return count;
    }

    /** Its last character, where it returns if nothing else does. */
    Site end() {
        if (end == null) {
            int last = scope.node().end();
            end = unit.siteOf(Math.max(0, last - 1), last);
        }
        return end;
    }

    /** Its name on a call stack. */
    public String label() {
        return name.isEmpty() ? ANONYMOUS : name;
    }

    /** Its name in a sentence. */
    Phrase title() {
        if (!isFunction()) {
            return Phrase.of("language.the-module");
        }
        return name.isEmpty() ? Phrase.of("language.the-async-function") : Phrase.of("language.named-function", name);
    }

    boolean hasTry() {
        return has(Statement.Try.class);
    }

    private boolean has(Class<? extends Syntax> kind) {
        return body.stream()
                .anyMatch(statement -> Tree.descendants(statement).stream().anyMatch(kind::isInstance));
    }
}
