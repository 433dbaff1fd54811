package predictorder.analyzer.explain.findings;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.Call;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/** A function is called where it should have been passed, as in {@code setTimeout(console.log("a"))}. */
final class CalledNotPassed {
    private static final Set<String> TAKE_A_CALLBACK = Set.of(
            "setTimeout",
            "setInterval",
            "setImmediate",
            "queueMicrotask",
            "requestAnimationFrame",
            "nextTick",
            "then",
            "catch",
            "finally");
    private static final Set<String> TAKE_A_LISTENER = Set.of("on", "once", "addEventListener");

    private CalledNotPassed() {}

    static void find(Findings findings) {
        for (ScriptOutline outline : findings.explored.outlines()) {
            for (Syntax node : outline.nodes()) {
                if (node instanceof Call taker
                        && callbackOf(taker) instanceof Call callback
                        && givesNoFunction(callback, outline)) {
                    Site site = outline.siteOf(callback);
                    findings.warn(
                            "called-not-passed",
                            Phrase.of(
                                    "finding.called-not-passed",
                                    Marks.excerpt(site.text()),
                                    ScriptOutline.nameOf(taker.callee())),
                            site.place());
                }
            }
        }
    }

    private static @Nullable Expression callbackOf(Call call) {
        String name = ScriptOutline.nameOf(call.callee());
        int index = TAKE_A_CALLBACK.contains(name) ? 0 : TAKE_A_LISTENER.contains(name) ? 1 : Integer.MAX_VALUE;
        return index < call.arguments().size() ? call.arguments().get(index) : null;
    }

    /** Only what is certain: a factory such as {@code setTimeout(debounced(f))} is healthy. */
    private static boolean givesNoFunction(Call call, ScriptOutline outline) {
        if (ScriptOutline.prints(call)) {
            return true;
        }
        FunctionLiteral function = call.callee() instanceof FunctionLiteral literal ? literal : null;
        if (call.callee() instanceof Expression.Identifier name) {
            function = outline.functionNamed(name.name());
            if (function == null) {
                return name.name().equals("resolve") || name.name().equals("reject");
            }
        }
        return function != null && (function.async() || returnsNoFunction(function));
    }

    private static boolean returnsNoFunction(FunctionLiteral function) {
        for (Syntax node : ScriptOutline.ownNodes(function)) {
            if (node instanceof Statement.Return statement
                    && statement.value() != null
                    && mayBeFunction(statement.value())) {
                return false;
            }
        }
        return true;
    }

    private static boolean mayBeFunction(Expression value) {
        if (value instanceof Expression.New made) {
            return !ScriptOutline.nameOf(made.callee()).equals("Promise");
        }
        return value instanceof Call call
                ? !ScriptOutline.prints(call)
                : !(value instanceof Expression.StringLiteral || value instanceof Expression.NumberLiteral);
    }
}
