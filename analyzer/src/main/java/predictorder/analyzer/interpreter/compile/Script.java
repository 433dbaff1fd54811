package predictorder.analyzer.interpreter.compile;

import java.util.List;
import java.util.function.Predicate;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Expression.Identifier;
import predictorder.grammar.syntax.Program;

/** A program that is ready to run. It holds nothing of any run, so all runs share it, on one thread. */
public final class Script implements Constant {
    public final Code code;

    private Script(Program program) {
        code = new Code(Engine.unitOf(program, Scopes.of(program), null));
    }

    public static Script compile(Program program) {
        return new Script(program);
    }

    public Program program() {
        return code.unit.program();
    }

    /** Each use of a name that the program does not declare itself, {@code require} and its like included. */
    public List<Identifier> freeNames() {
        return code.unit.scopes().freeNames();
    }

    /** Those uses, for some names only. It leaves unparsed what has none of them. */
    public List<Identifier> freeNames(Predicate<String> isWanted) {
        return code.unit.scopes().freeNames(isWanted);
    }

    /** Runs a classic script, and gives the value of its last expression statement. */
    public Value run(Realm realm) {
        return asFunction(realm).call(realm.global);
    }

    /** Runs the body of a CommonJS module, which takes {@link Program#COMMONJS_PARAMETERS}. */
    public void runAsCommonJs(Realm realm, Value self, Value... arguments) {
        runBody(realm, () -> asFunction(realm).call(self, arguments));
    }

    /** Runs its top-level code. That of a package is paid for from the budget's allowance for loading. */
    public void runBody(Realm realm, Runnable body) {
        if (program().source().isInPackage()) {
            realm.run.budget.load(body);
        } else {
            body.run();
        }
    }

    public JsFunction asFunction(Realm realm) {
        return code.withoutCaptures(Engine.interpreterOf(realm));
    }
}
