package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.explore.Coverage;
import predictorder.analyzer.explore.Exploration;
import predictorder.analyzer.explore.HostHints;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.Certainty;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Effect;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Syntax;

/**
 * A prediction together with the runs behind it, for the questions that follow it up. It belongs to one thread.
 * Nothing but {@link #prediction} and {@link #isRejected} may be asked of a program that was rejected.
 */
public final class ExploredProgram {
    private final Prediction prediction;
    private final @Nullable Analysis analysis;
    private final Exploration exploration;
    private final List<Outcome> outcomes;
    private final Map<Integer, Order> traced = new HashMap<>();
    private @Nullable List<ScriptOutline> outlines;
    private @Nullable Narrator narrator;

    ExploredProgram(Prediction prediction, @Nullable Analysis analysis, Exploration exploration) {
        this.prediction = prediction;
        this.analysis = analysis;
        this.exploration = exploration;
        this.outcomes = exploration.outcomes().subList(0, prediction.orders().size());
    }

    public Prediction prediction() {
        return prediction;
    }

    public Certainty certainty() {
        return prediction.certainty();
    }

    public Exploration exploration() {
        return exploration;
    }

    public boolean isRejected() {
        return analysis == null;
    }

    public Analysis analysis() {
        return Objects.requireNonNull(analysis);
    }

    /** One for each order of the prediction. */
    public List<Outcome> outcomes() {
        return outcomes;
    }

    public Wording wording() {
        return Wording.of(analysis().options().language());
    }

    public Narrator narrator() {
        if (narrator == null) {
            narrator = Predictor.narratorOf(analysis(), exploration);
        }
        return narrator;
    }

    /** The order with this index and its whole trace. Steps inside packages are at the user's calls of them. */
    public Order traced(int index) {
        Order order = traced.get(index);
        if (order == null) {
            Outcome outcome = analysis().withEvents(outcomes.get(index));
            order = narrator().order(outcome, index == 0 ? outcome : outcomes.get(0), true);
            traced.put(index, order);
        }
        return order;
    }

    /** The order with this index and all the output that its run reached, of which an endless order shows the start. */
    public Order unabridged(int index) {
        Order order = prediction.orders().get(index);
        List<OutputEntry> output = outcomes.get(index).output().stream()
                .map(printed -> narrator().entry(printed, false))
                .toList();
        return order.withOutput(output, List.of());
    }

    /** The same explored with one more order, which a steered search came upon. It is the last one listed. */
    public ExploredProgram including(Outcome outcome, Coverage steered) {
        for (Outcome known : outcomes) {
            if (known.isSameOrderAs(outcome)) {
                return this;
            }
        }
        int kept = Math.min(outcomes.size(), analysis().options().maxOrders() - 1);
        List<Outcome> all = new ArrayList<>(outcomes.subList(0, kept));
        all.add(outcome);
        Exploration wider = new Exploration(all, exploration.coverage().with(steered), exploration.pattern());
        return new ExploredProgram(Predictor.writeUp(analysis(), wider), analysis, wider);
    }

    /** The user's scripts, the entry's first. */
    public List<ScriptOutline> outlines() {
        if (outlines == null) {
            // The same text may have been parsed for more than one goal.
            Map<String, ScriptOutline> distinct = new LinkedHashMap<>();
            for (Program program : analysis().sources().programs()) {
                String key = program.source().name() + ":" + program.start();
                if (!program.source().isInPackage() && !distinct.containsKey(key)) {
                    Script script = analysis().sources().scriptOf(program);
                    distinct.put(key, new ScriptOutline(program, script.code.unit.scopes()));
                }
            }
            outlines = List.copyOf(distinct.values());
        }
        return outlines;
    }

    /** The facts of this name about the user's code, less those that a guess may have brought about. */
    public List<Fact> facts(String name) {
        List<Fact> facts = factsOfSource(name);
        facts.removeIf(Fact::guessed);
        return facts;
    }

    /** The same with those too, for a fact that holds of the source however a run comes upon it. */
    public List<Fact> factsOfSource(String name) {
        List<Fact> facts = factsAnywhere(name);
        facts.removeIf(fact -> fact.at() != null && fact.at().inUserCode() == null);
        return facts;
    }

    /** The facts of this name from the first order that has any, those about the code of a package included. */
    public List<Fact> factsAnywhere(String name) {
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < outcomes.size() && facts.isEmpty(); i++) {
            for (Fact fact : outcomes.get(i).facts()) {
                if (fact.name().equals(name)) {
                    facts.add(fact);
                }
            }
        }
        return facts;
    }

    /** Whether it fails for want of a name or a file that was left out when the code was copied. */
    public boolean isFragment() {
        return certainty().lacksName() || !factsOfSource("module-not-found").isEmpty();
    }

    /** Whether the program, or a click that was asked for, brings about an event of a type that users cause. */
    public boolean stages(String eventType) {
        for (Fact fact : factsAnywhere("user-event")) {
            if (fact.subject().equals(eventType)) {
                return true;
            }
        }
        return false;
    }

    /** The calls of a script whose callee is a native that prints, or a helper that is sure to call one, in source order. */
    public List<Expression.Call> printingCalls(ScriptOutline outline) {
        List<Expression.Call> calls = new ArrayList<>();
        for (Syntax node : outline.nodes()) {
            if (node instanceof Expression.Call call && prints(outline.globalPathOf(call.callee()))) {
                calls.add(call);
                calls.addAll(callsOfHelperAround(call, outline));
            }
        }
        calls.sort((one, other) -> one.start() - other.start());
        return calls;
    }

    private List<Expression.Call> callsOfHelperAround(Expression.Call print, ScriptOutline outline) {
        Syntax statement = outline.parentOf(print);
        return outline.ownerOf(print) instanceof Expression.FunctionLiteral function
                        && narrator().helpers().includes(outline.siteOf(function))
                        && function.body().get(function.body().size() - 1) == statement
                ? outline.certainCallsOf(function)
                : List.of();
    }

    private boolean prints(List<String> path) {
        if (path.isEmpty() || analysis().effectOf(path) != Effect.PRINTS) {
            return false;
        }
        for (ScriptOutline outline : outlines()) {
            if (outline.mayReplace(path)) {
                return false;
            }
        }
        return true;
    }

    /** The printing calls of a script that are proven never to run. */
    public List<Expression.Call> silentCalls(ScriptOutline outline) {
        if (!certainty().allOrdersListed()) {
            return List.of();
        }
        BitSet calledAt = new BitSet();
        for (Site caller : exploration.coverage().printingCallers()) {
            if (caller.file() == outline.program().source()) {
                calledAt.set(caller.end());
            }
        }
        List<Expression.Call> silent = new ArrayList<>();
        for (Expression.Call call : printingCalls(outline)) {
            if (!calledAt.get(call.end()) && (certainty().provesSilence() || outline.runsOnlyAtStart(call))) {
                silent.add(call);
            }
        }
        return silent;
    }

    /** The call that a site stands for, or null. Calls of one chain start together but end apart. */
    public Expression.@Nullable Call callAt(@Nullable Site site) {
        for (ScriptOutline outline : outlines()) {
            if (site != null && site.file() == outline.program().source()) {
                for (Syntax node : outline.nodes()) {
                    if (node instanceof Expression.Call call && call.end() == site.end()) {
                        return call;
                    }
                }
            }
        }
        return null;
    }

    /** The host that a program which fits both was not analyzed on, if the user named none. */
    public @Nullable JsRuntime otherHost() {
        Options options = analysis().options();
        if (options.runtime() != null) {
            return null;
        }
        HostHints hints = HostHints.of(analysis().sources(), options);
        return hints.node() || hints.browser() || analysis().sources().files().size() > 1 ? null : JsRuntime.CHROME;
    }
}
