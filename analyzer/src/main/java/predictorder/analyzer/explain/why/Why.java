package predictorder.analyzer.explain.why;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explain.causes.Causes;
import predictorder.analyzer.explain.causes.Reason;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explain.causes.Silence;
import predictorder.analyzer.explain.causes.Silences;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.SteeredResult;
import predictorder.analyzer.explore.Steering;
import predictorder.analyzer.explore.reduction.LinePattern;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.Explanation.Case;
import predictorder.analyzer.report.Explanation.Chain;
import predictorder.analyzer.report.Explanation.Verdict;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.Guesses;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;

/** Sorts the orders by how the question comes out in them, and explains the first order of each sort. */
public final class Why {
    /** How the question comes out in one order. With one line, it prints first if it prints at all. */
    private enum Result {
        FIRST_BEFORE,
        SECOND_BEFORE,
        ONE_IS_MISSING
    }

    private ExploredProgram explored;
    private final String file;
    private final Wording wording;
    private final List<NamedLine> targets = new ArrayList<>();

    private Why(ExploredProgram explored) {
        this.explored = explored;
        this.file = explored.prediction().file();
        this.wording = explored.wording();
    }

    public static Explanation explain(Source source, Options options, String first, @Nullable String second) {
        ExploredProgram explored = Predictor.explore(source, options.withTracedOrder(Options.TRACE_NONE));
        if (explored.isRejected()) {
            String reason = Wording.of(options.language()).text("why.rejected");
            return new Explanation(Verdict.NOT_FOUND, reason, List.of(), explored.prediction());
        }
        return new Why(explored).explain(second == null ? List.of(first) : List.of(first, second));
    }

    private Explanation explain(List<String> names) {
        for (String name : names) {
            NamedLine target = resolve(name);
            targets.add(target);
            if (!target.isPrintedIn(explored.prediction())
                    && new Absence(explored, target).calls().isEmpty()) {
                return nowhere(target);
            }
        }
        int[] inFirstOrder = indexesIn(explored.prediction().orders().get(0));
        if (inFirstOrder.length == 2 && inFirstOrder[0] >= 0 && inFirstOrder[0] == inFirstOrder[1]) {
            return answer(Verdict.NOT_FOUND, Phrase.of("why.same-line"), List.of());
        }
        boolean isSettled = explored.certainty().allOrdersListed()
                ? everyOrderShowsResult()
                : firstOrders().size() > 1 || isSettledByPattern() || seekAnotherResult();
        Map<Result, Integer> results = firstOrders();
        List<Case> cases = new ArrayList<>();
        for (Map.Entry<Result, Integer> result : results.entrySet()) {
            cases.add(caseOf(result.getKey(), result.getValue()));
        }
        boolean holds = results.containsKey(Result.FIRST_BEFORE);
        if (holds && results.size() > 1) {
            return verdict(Verdict.DEPENDS, cases);
        }
        Integer silentOrder = results.get(Result.ONE_IS_MISSING);
        List<Remark> openings =
                silentOrder == null ? List.of() : new Absence(explored, missingFrom(silentOrder)).openings();
        if (silentOrder != null && !openings.isEmpty()) {
            Phrase reason = Phrase.of("why.outside", missingFrom(silentOrder).name(), Narrator.anyOf(openings));
            return answer(Verdict.DEPENDS, reason, cases);
        }
        // Two ways in which the first does not precede the second leave a third open.
        if (!isSettled || (results.size() > 1 && !explored.certainty().allOrdersListed())) {
            return answer(Verdict.UNDECIDED, doubt(Phrase.of("why.undecided")), cases);
        }
        return verdict(holds ? Verdict.ALWAYS : Verdict.NEVER, cases);
    }

    /** A name that no whole line has may be how some calls start theirs, or a part of just one line. */
    private NamedLine resolve(String name) {
        NamedLine target = NamedLine.of(name, explored.prediction());
        if (target.isPrintedIn(explored.prediction()) || !target.isText()) {
            return target;
        }
        List<Place> calls = new Absence(explored, target)
                .calls().stream().map(call -> call.site().place()).toList();
        return calls.isEmpty() ? target.completed(explored.prediction()) : target.printedBy(calls);
    }

    /** No order prints the line, and no call spells it out. */
    private Explanation nowhere(NamedLine target) {
        List<Remark> openings = explored.exploration().coverage().openings();
        if (!explored.certainty().allOrdersListed() || !everyOrderShowsResult()) {
            return answer(Verdict.UNDECIDED, doubt(Phrase.of("why.not-reached", target.name())), List.of());
        }
        return openings.isEmpty()
                ? answer(Verdict.NOT_FOUND, Phrase.of("why.not-found", target.name()), List.of())
                : answer(
                        Verdict.UNDECIDED,
                        Phrase.of("why.outside", target.name(), Narrator.anyOf(openings)),
                        List.of());
    }

    /** The reason for an open question, with the guess behind it if there is one. */
    private Phrase doubt(Phrase reason) {
        List<Remark> guesses = explored.exploration().coverage().guesses();
        return guesses.isEmpty() ? reason : Phrase.of("why.guessed", Narrator.placed(guesses.get(0)));
    }

    private boolean everyOrderShowsResult() {
        return IntStream.range(0, explored.outcomes().size()).allMatch(this::showsResult);
    }

    private boolean showsResult(int order) {
        return showsResult(
                explored.prediction().orders().get(order), explored.outcomes().get(order));
    }

    /** Whether the question does come out so in this order, and not just through a guess or a cut-off output. */
    private boolean showsResult(Order order, Outcome outcome) {
        int[] indexes = indexesIn(order);
        for (int i = 0; i < indexes.length; i++) {
            boolean isKnown = indexes[i] >= 0
                    ? outcome.isKnownAt(indexes[i])
                    : new Absence(explored, targets.get(i)).isProvenIn(order, outcome);
            if (!isKnown) {
                return false;
            }
        }
        return true;
    }

    private Map<Result, Integer> firstOrders() {
        Map<Result, Integer> results = new LinkedHashMap<>();
        List<Order> orders = explored.prediction().orders();
        for (int i = 0; i < orders.size(); i++) {
            if (showsResult(i)) {
                results.putIfAbsent(resultOf(indexesIn(orders.get(i))), i);
            }
        }
        return results;
    }

    private NamedLine missingFrom(int order) {
        return targets.get(indexesIn(explored.prediction().orders().get(order))[0] < 0 ? 0 : 1);
    }

    /** A pattern tells whether the later line can come first, and how to make it. */
    private boolean isSettledByPattern() {
        LinePattern lines = explored.exploration().pattern();
        OrderPattern pattern = explored.prediction().pattern();
        if (lines == null || pattern == null) {
            return false;
        }
        int[] indexes = indexesIn(lines.entries());
        if (indexes.length == 1 || resultOf(indexes) == Result.ONE_IS_MISSING) {
            return true;
        }
        int earlier = Math.min(indexes[0], indexes[1]);
        int later = Math.max(indexes[0], indexes[1]);
        if (pattern.predecessors()[later].get(earlier)) {
            // A name that fits several lines may stand for another one in another order.
            return targets.stream()
                    .allMatch(target -> pattern.entries().stream()
                                    .filter(entry -> target.matches(entry, file))
                                    .count()
                            == 1);
        }
        Outcome turned = explored.analysis().follow(lines.planToPrint().apply(List.of(later)));
        if (turned != null) {
            explored = explored.including(turned, explored.exploration().coverage());
        }
        return firstOrders().size() > 1;
    }

    /** Seeks an unlisted order where the question comes out otherwise. Returns whether that settles it. */
    private boolean seekAnotherResult() {
        if (!showsResult(0)) {
            return false;
        }
        int[] usual = indexesIn(explored.prediction().orders().get(0));
        Result known = resultOf(usual);
        SteeredResult result = explored.analysis().seek(new Steering() {
            @Override
            public boolean mayLeadTo(List<Printed> output) {
                Printed last = output.get(output.size() - 1);
                NamedLine leader = targets.get(known == Result.SECOND_BEFORE ? 1 : 0);
                if (known == Result.ONE_IS_MISSING
                        || !leader.matches(explored.narrator().entry(last, false), file)) {
                    return true;
                }
                // Once the usual leader has printed first, the run can show nothing new about the order of the two.
                int[] indexes = indexesIn(output);
                return indexes[targets.indexOf(leader)] < 0
                        || (indexes.length == 2 && indexes[1 - targets.indexOf(leader)] >= 0);
            }

            @Override
            public boolean fitsByPrefix() {
                return false;
            }

            @Override
            public boolean accepts(Outcome outcome) {
                return !outcome.isPartial() && resultOf(indexesIn(outcome.output())) != known;
            }
        });
        Guesses guesses = explored.outcomes().get(0).guesses();
        if (result.found() != null) {
            explored = explored.including(result.found(), result.coverage());
            return false;
        }
        return result.coverage().isComplete() && Arrays.stream(usual).allMatch(guesses::allFollow);
    }

    private int[] indexesIn(Order order) {
        return targets.stream().mapToInt(target -> target.indexIn(order, file)).toArray();
    }

    private int[] indexesIn(List<Printed> output) {
        List<OutputEntry> entries = output.stream()
                .map(printed -> explored.narrator().entry(printed, false))
                .toList();
        return indexesIn(new Order(List.of(), Ending.FINISHED, null, entries, false, null, List.of(), List.of()));
    }

    private static Result resultOf(int[] indexes) {
        if (Arrays.stream(indexes).anyMatch(index -> index < 0)) {
            return Result.ONE_IS_MISSING;
        }
        return indexes.length == 1 || indexes[0] < indexes[1] ? Result.FIRST_BEFORE : Result.SECOND_BEFORE;
    }

    private Case caseOf(Result result, int orderIndex) {
        Order order = explored.traced(orderIndex);
        Causes causes = new Causes(order);
        int[] indexes = indexesIn(order);
        List<OutputEntry> printed = Arrays.stream(indexes)
                .filter(index -> index >= 0)
                .sorted()
                .mapToObj(order.output()::get)
                .toList();
        Phrase text;
        Reason reason;
        if (result == Result.ONE_IS_MISSING) {
            NamedLine missing = missingFrom(orderIndex);
            text = Phrase.of("why.case-silent", missing.name());
            reason = Reason.of(null, whyMissing(missing, orderIndex));
        } else if (printed.size() == 2) {
            text = Phrase.of("why.case-before", excerpt(printed.get(0)), excerpt(printed.get(1)));
            reason = causes.whyBefore(printed.get(0), printed.get(1));
        } else {
            text = Phrase.of("why.case-prints", excerpt(printed.get(0)), indexes[0] + 1);
            reason = indexes[0] > 0
                    ? causes.whyBefore(order.output().get(indexes[0] - 1), printed.get(0))
                    : Reason.of(null, causes.printedBy(printed.get(0)));
        }
        List<Chain> chains = printed.stream()
                .map(entry -> new Chain(entry.text(), shown(causes.chainTo(entry))))
                .toList();
        List<Condition> when = explored.prediction().orders().get(orderIndex).when();
        return new Case(orderIndex, when, wording.text(text), chains, reason.rule(), reason.inWords(wording));
    }

    private List<Step> shown(List<Step> chain) {
        return explored.analysis().options().showPackages()
                ? chain
                : explored.narrator().foldedChain(chain);
    }

    private Phrase whyMissing(NamedLine target, int orderIndex) {
        Absence absence = new Absence(explored, target);
        List<Absence.PrintingCall> calls = absence.calls();
        if (calls.isEmpty() || target.occurrence() > 1) {
            return Phrase.of("why.too-few", target.name());
        }
        ScriptOutline outline = calls.get(0).outline();
        Expression.Call call = calls.get(0).call();
        Object line = Site.lineOf(calls.get(0).site());
        if (!absence.openings().isEmpty()) {
            return Phrase.of("why.not-by-itself", outline.describe(call), line);
        }
        Silence silence = new Silences(outline, explored.traced(orderIndex)).of(call);
        String key = explored.silentCalls(outline).contains(call) ? "why.never-prints" : "why.silent-here";
        return Phrase.of(key, outline.describe(call), line, silence.because());
    }

    private Explanation verdict(Verdict verdict, List<Case> cases) {
        String key = "why." + verdict.name().toLowerCase(Locale.ROOT) + (targets.size() == 2 ? "-before" : "");
        return answer(
                verdict,
                new Phrase(key, targets.stream().<Object>map(NamedLine::name).toList()),
                cases);
    }

    private Explanation answer(Verdict verdict, Phrase reason, List<Case> cases) {
        return new Explanation(verdict, wording.text(reason), cases, explored.prediction());
    }

    private static String excerpt(OutputEntry entry) {
        return Marks.excerpt(entry.text());
    }
}
