package predictorder.analyzer.explain.findings;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explain.causes.Silence;
import predictorder.analyzer.explain.causes.Silences;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.Call;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/**
 * A call is held up for good: its promise never settles, or the program ends while its callback waits. A branch not
 * taken, a cleared timer and an error handler with no error are what programs mean to do, and are left alone.
 */
final class NeverPrints {
    private static final String CODE = "never-prints";
    /** Explaining a silent call costs a walk over its function, so only this many are explained. */
    private static final int MOST_CALLS_STUDIED = 200;

    private NeverPrints() {}

    static void find(Findings findings) {
        ExploredProgram explored = findings.explored;
        if (!leavesWorkBehind(explored) || explored.isFragment()) {
            return;
        }
        Set<@Nullable Site> causes = new HashSet<>();
        for (ScriptOutline outline : explored.outlines()) {
            List<Call> silent = explored.silentCalls(outline);
            Silences silences = null;
            for (Call call : silent.subList(0, Math.min(silent.size(), MOST_CALLS_STUDIED))) {
                if (!findings.hasRoomFor(CODE) || handlesError(call, outline)) {
                    continue;
                }
                silences = silences != null ? silences : new Silences(outline, explored.traced(0));
                Silence silence = silences.of(call);
                if (silence.kind() != Silence.Kind.PASSED_OVER && causes.add(silence.at())) {
                    findings.warn(
                            CODE,
                            Phrase.of("finding.never-prints", outline.describe(call), silence.because()),
                            outline.siteOf(call).place());
                }
            }
        }
    }

    /** Finding the cause takes a replay with a trace, which a run that saw everything through is spared. */
    private static boolean leavesWorkBehind(ExploredProgram explored) {
        return !explored.facts("left-waiting").isEmpty()
                || explored.outcomes().get(0).ending() == Ending.CRASHED
                || !explored.factsAnywhere("exit-called").isEmpty();
    }

    private static boolean handlesError(Call call, ScriptOutline outline) {
        Syntax child = call;
        for (Syntax parent = outline.parentOf(child); parent != null; parent = outline.parentOf(child)) {
            if (parent instanceof Statement.Try attempt && attempt.handler() == child) {
                return true;
            }
            if (parent instanceof Call outer && child instanceof Expression.FunctionLiteral) {
                String method = outer.callee() instanceof Expression.Member member ? member.name() : "";

                return method.equals("catch") || (method.equals("then") && Silences.isSecondArgument(outer, child));
            }
            child = parent;
        }
        return false;
    }
}
