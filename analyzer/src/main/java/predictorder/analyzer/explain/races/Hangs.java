package predictorder.analyzer.explain.races;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.races.SourceIndex.Located;
import predictorder.analyzer.explore.ObservedSearch.Witness;
import predictorder.analyzer.explore.history.Deed;
import predictorder.analyzer.explore.history.FunctionRun;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/**
 * The process runs out of work while a main flow still waits. A main flow is the top level of a module, an async call
 * that is a statement of the top level, or the last promise chain there. One that never finishes in any run may be meant
 * to, as a worker that waits for more is, so it counts only if it is the program's last statement and waits in no loop.
 */
final class Hangs {
    static final String CODE = "hangs";

    private record Flow(Site start, List<String> circumstances) {}

    private record Stuck(Harm harm, boolean isMeantToFinish) {}

    private final SourceIndex index;
    private final Map<Flow, Stuck> stuck = new LinkedHashMap<>();
    private final Set<Flow> finished = new HashSet<>();

    Hangs(SourceIndex index) {
        this.index = index;
    }

    void study(Witness run) {
        boolean exits =
                run.outcome().facts().stream().anyMatch(fact -> fact.name().equals("exit-called"));
        if (run.outcome().ending() != Ending.FINISHED
                || exits
                || !run.outcome().guesses().isEmpty()) {
            return;
        }
        List<String> circumstances = run.outcome().circumstances();
        List<FunctionRun> flows = new ArrayList<>(run.history().awaiters);
        flows.removeIf(call -> !isMainFlow(call));
        Set<Flow> started = new HashSet<>();
        Set<Flow> waiting = new HashSet<>();
        for (FunctionRun call : flows) {
            Flow flow = new Flow(call.calledAt == null || call.depth == 0 ? call.code : call.calledAt, circumstances);
            started.add(flow);
            Site at = call.awaitsAt();
            if (at != null && waiting.add(flow) && !standsBy(call, flows, run)) {
                note(flow, call, at, call.depth == 0 || isLast(flow.start), run);
            }
        }
        Deed chain = run.history().lastSubscription;
        if (chain != null && flows.isEmpty() && statementOf(chain.at()) != null) {
            Flow flow = new Flow(chain.at(), circumstances);
            started.add(flow);
            if (!run.history().lastSubscriptionRan && waiting.add(flow)) {
                note(flow, chain.by(), chain.at(), false, run);
            }
        }
        started.removeAll(waiting);
        finished.addAll(started);
    }

    private boolean isMainFlow(FunctionRun call) {
        return call.depth == 0 || (call.depth == 1 && !call.startsJob && statementOf(call.calledAt) != null);
    }

    /** Whether it has only ever waited, beside another flow that did the work, as a handler of a rare event does. */
    private static boolean standsBy(FunctionRun flow, List<FunctionRun> flows, Witness run) {
        return flow.depth > 0
                && flows.stream().anyMatch(other -> other.awaitsAt() == null && !other.code.equals(flow.code))
                && run.history().awaiters.stream().noneMatch(call -> call.hasResumed() && call.isPartOf(flow));
    }

    private void note(Flow flow, FunctionRun main, Site at, boolean isLast, Witness run) {
        if (at.file().isInPackage() || stuck.containsKey(flow)) {
            return;
        }
        List<Site> waits = new ArrayList<>();
        Site innermost = at;
        boolean loops = isInLoop(at);
        for (FunctionRun call : run.history().awaiters) {
            Site wait = call.awaitsAt();
            if (wait != null && !wait.file().isInPackage() && call.isPartOf(main)) {
                innermost = call.depth > main.depth && waits.isEmpty() ? wait : innermost;
                loops |= isInLoop(wait);
                if (call != main) {
                    waits.add(wait);
                }
            }
        }
        waits.add(main.calledAt != null ? main.calledAt : at);
        Phrase steps = Site.lineOf(innermost).equals(Site.lineOf(at))
                ? Phrase.of("harm.hangs", Site.lineOf(at))
                : Phrase.of("harm.hangs-through", Site.lineOf(at), Site.lineOf(innermost));
        Harm harm = Harm.of(CODE, steps, run.outcome(), at, waits.toArray(new Site[0]));
        stuck.put(flow, new Stuck(harm, isLast && !loops));
    }

    /** The statement that consists of the call, perhaps with more calls chained to it, so that nothing else awaits it. */
    private @Nullable Statement statementOf(@Nullable Site call) {
        Located located = index.at(call);
        if (located == null) {
            return null;
        }
        Syntax node = located.node();
        Syntax parent = located.script().parentOf(node);
        while (parent instanceof Expression.Member
                || parent instanceof Expression.Unary
                || (parent instanceof Expression.Call outer && outer.callee() == node)) {
            node = parent;
            parent = located.script().parentOf(node);
        }
        return parent instanceof Statement.ExpressionStatement statement ? statement : null;
    }

    private boolean isLast(Site call) {
        Located located = index.at(call);
        if (located == null) {
            return false;
        }
        Program program = located.script().program();
        return SourceIndex.covers(program.body().get(program.body().size() - 1), call);
    }

    private boolean isInLoop(Site wait) {
        Located located = index.at(wait);
        Syntax node = located == null ? null : located.node();
        while (located != null && node != null && !(node instanceof Expression.FunctionLiteral)) {
            if (node instanceof Statement.Loop
                    || (node instanceof Statement.ForEach loop
                            && loop.iteration() == Statement.Iteration.AWAITED_VALUES)) {
                return true;
            }
            node = located.script().parentOf(node);
        }
        return false;
    }

    /** Those that hang in every run are left out unless asked for. */
    List<Harm> harms(boolean evenIfAlways) {
        List<Harm> harms = new ArrayList<>();
        stuck.forEach((flow, found) -> {
            boolean finishes = finished.stream().anyMatch(other -> other.start.equals(flow.start));
            if (finished.contains(flow) || (found.isMeantToFinish && (finishes || evenIfAlways))) {
                harms.add(found.harm);
            }
        });
        return harms;
    }
}
