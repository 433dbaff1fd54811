package predictorder.analyzer.interpreter.compile;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Interpreter;
import predictorder.analyzer.interpreter.Unit;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Realm;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Program;

/** Gives the interpreter its compiler. Doing that here keeps the interpreter's package from depending on this one. */
public final class Engine {
    private Engine() {}

    /** The realm's interpreter, which is made on first use. */
    public static Interpreter interpreterOf(Realm realm) {
        return realm.part(Interpreter.class, unused -> new Interpreter(realm, DynamicCode::newFunction));
    }

    /** For code made from a string, {@code origin} is the call that made it. */
    static Unit unitOf(Program program, Scopes scopes, @Nullable Site origin) {
        return new Unit(
                program, scopes, origin, (code, callsOnHeap) -> new FunctionCompiler(code, callsOnHeap).compile());
    }
}
