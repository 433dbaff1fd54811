package predictorder.analyzer.interpreter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Constant;
import predictorder.analyzer.run.Site;
import predictorder.analyzer.value.Realm;
import predictorder.grammar.scope.FunctionScope;
import predictorder.grammar.syntax.Expression.FunctionKind;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;

/** A function or program, which is compiled when it first runs. */
final class Code implements Constant {
    final Unit unit;
    final FunctionScope scope;
    final Site site;
    final String name;
    final FunctionKind kind;
    final boolean async;
    final boolean generator;
    final List<Pattern> parameters;
    final List<Statement> body;

    private @Nullable Compiled compiled;
    private @Nullable Site end;

    Code(Unit unit, FunctionLiteral function, String name) {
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

    Code(Unit unit) {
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

    Compiled compiled() {
        Compiled known = compiled;
        return known != null ? known : compile();
    }

    private Compiled compile() {
        compiled = new FunctionCompiler(this).compile();
        return compiled;
    }

    /** The function for code that is inside no other. */
    Closure withoutCaptures(Realm realm) {
        return new Closure(Interpreter.of(realm), this, Cell.NONE, name);
    }

    boolean isFunction() {
        return scope.node() instanceof FunctionLiteral;
    }

    /** Whether this is a whole program of that goal. */
    boolean is(Goal goal) {
        return !isFunction() && unit.program().goal() == goal;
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
    String label() {
        return name.isEmpty() ? "(anonymous)" : name;
    }

    /** Its name in a sentence. */
    Phrase title() {
        if (!isFunction()) {
            return Phrase.of("language.the-module");
        }
        return name.isEmpty() ? Phrase.of("language.the-async-function") : Phrase.of("language.named-function", name);
    }
}
