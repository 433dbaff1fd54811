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
import predictorder.analyzer.explore.Exploration;
import predictorder.analyzer.explore.HostHints;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;

/**
 * A prediction together with the runs behind it, for the questions that follow it up. It belongs to one thread.
 * Nothing but {@link #prediction} and {@link #isRejected} may be asked of a program that was rejected.
 */
public final class ExploredProgram {
    private final Prediction prediction;
    private final @Nullable Analysis analysis;
    private final List<Outcome> outcomes;
    private final Map<Integer, Order> traced = new HashMap<>();
    private @Nullable List<ScriptOutline> outlines;

    ExploredProgram(Prediction prediction, @Nullable Analysis analysis, List<Outcome> outcomes) {
        this.prediction = prediction;
        this.analysis = analysis;
        this.outcomes = outcomes.subList(0, prediction.orders().size());
    }

    public Prediction prediction() {
        return prediction;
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

    /** The order with this index, with its trace. */
    public Order traced(int index) {
        Order order = traced.getOrDefault(index, prediction.orders().get(index));
        if (order.trace().isEmpty()) {
            Outcome outcome = analysis().withEvents(outcomes.get(index));
            order = new Narrator(analysis().options().language())
                    .order(outcome, index == 0 ? outcome : outcomes.get(0), true);
            traced.put(index, order);
        }
        return order;
    }

    /** The order with this index and all the output that its run reached, of which an endless order shows the start. */
    public Order unabridged(int index) {
        Order order = prediction.orders().get(index);
        List<OutputEntry> output = outcomes.get(index).output().stream()
                .map(printed -> Narrator.entry(printed, false))
                .toList();
        return new Order(
                order.when(), order.end(), order.exitCode(), output, order.repeat(), order.starved(), List.of());
    }

    /** The same explored with one more order, which a steered search came upon. It is the last one listed. */
    public ExploredProgram including(Outcome outcome) {
        for (Outcome known : outcomes) {
            if (known.isSameOrderAs(outcome)) {
                return this;
            }
        }
        int kept = Math.min(outcomes.size(), analysis().options().maxOrders() - 1);
        List<Outcome> all = new ArrayList<>(outcomes.subList(0, kept));
        all.add(outcome);
        Exploration exploration = new Exploration(all, false);
        return new ExploredProgram(Predictor.writeUp(analysis(), exploration), analysis, all);
    }

    /** The user's scripts, the entry's first. */
    public List<ScriptOutline> outlines() {
        if (outlines == null) {
            // The same text may have been parsed for more than one goal.
            Map<String, ScriptOutline> distinct = new LinkedHashMap<>();
            for (Program program : analysis().sources().programs()) {
                String key = program.source().name() + ":" + program.start();
                if (!program.source().isInPackage() && !distinct.containsKey(key)) {
                    distinct.put(key, new ScriptOutline(program));
                }
            }
            outlines = List.copyOf(distinct.values());
        }
        return outlines;
    }

    /** The facts of this name from the first order that has any, less those about the code of a package. */
    public List<Fact> facts(String name) {
        List<Fact> facts = factsAnywhere(name);
        facts.removeIf(fact -> fact.at() != null && fact.at().file().isInPackage());
        return facts;
    }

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
        return !facts("undeclared").isEmpty() || !facts("module-not-found").isEmpty();
    }

    /** The calls of a script that print in none of the listed orders. */
    public List<Expression.Call> silentCalls(ScriptOutline outline) {
        BitSet printedAt = new BitSet();
        for (Outcome outcome : outcomes) {
            for (Printed printed : outcome.output()) {
                Site at = printed.at();
                if (at != null && at.file() == outline.program().source()) {
                    printedAt.set(at.end());
                }
            }
        }
        List<Expression.Call> silent = new ArrayList<>();
        for (Expression.Call call : outline.printingCalls()) {
            if (!printedAt.get(call.end())) {
                silent.add(call);
            }
        }
        return silent;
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
