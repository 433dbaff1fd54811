package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.telling.DistinctConditions;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.explore.Coverage;
import predictorder.analyzer.explore.Exploration;
import predictorder.analyzer.explore.HostHints;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.reduction.LinePattern;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Certainty;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** Explores a program and writes up what was found. */
public final class Predictor {
    private Predictor() {}

    public static ExploredProgram explore(Source source, Options options) {
        return explore(new Sources(source, options), options);
    }

    public static ExploredProgram explore(Sources sources, Options options) {
        SourceFile source = sources.entry();
        if (source.text().length() > Sources.LARGEST_FILE) {
            Phrase why = Phrase.of("loop.file-too-large", source.name(), Sources.LARGEST_FILE >> 20);
            Diagnostic refusal = new Diagnostic(
                    "too-large",
                    Diagnostic.Severity.ERROR,
                    Wording.of(options.language()).text(why),
                    null);
            return rejected(sources, Objects.requireNonNullElse(options.runtime(), JsRuntime.NODE), options, refusal);
        }
        JsRuntime runtime = runtimeFor(sources, options);
        try {
            Analysis analysis = new Analysis(sources, options, runtime);
            Exploration exploration = analysis.explore();
            return new ExploredProgram(writeUp(analysis, exploration), analysis, exploration);
        } catch (SyntaxProblem problem) {
            return rejected(sources, runtime, options, diagnose(problem, options.language()));
        }
    }

    /** The runtime that the user named, or else the one that the program is written for. */
    public static JsRuntime runtimeFor(Sources sources, Options options) {
        JsRuntime named = options.runtime();
        return named != null ? named : HostHints.of(sources, options).runtime();
    }

    public static Diagnostic diagnose(SyntaxProblem problem, Language language) {
        String key =
                "syntax." + problem.reason().name().toLowerCase(Locale.ROOT).replace('_', '-');
        String message = Wording.of(language).text(key, Marks.excerpt(problem.getMessage()), problem.culprit());
        Place place = new Site(problem.source(), problem.start(), problem.end()).place();
        boolean dialect =
                problem.reason() == SyntaxProblem.Reason.TYPESCRIPT || problem.reason() == SyntaxProblem.Reason.JSX;
        String code = problem.isValidCode() ? "unsupported" : dialect ? "other-dialect" : "syntax-error";
        return new Diagnostic(code, Diagnostic.Severity.ERROR, message, place);
    }

    private static ExploredProgram rejected(Sources sources, JsRuntime runtime, Options options, Diagnostic why) {
        EntryKind entry = runtime.isNode() ? EntryKind.COMMONJS : EntryKind.SCRIPT;
        Prediction prediction = new Prediction(
                sources.entry().name(),
                runtime,
                entry,
                Prediction.Verdict.REJECTED,
                Certainty.NONE,
                List.of(),
                null,
                List.of(),
                withEncodingWarnings(List.of(why), sources, options),
                sources.files());
        return new ExploredProgram(prediction, null, new Exploration(List.of(), new Coverage()));
    }

    static Narrator narratorOf(Analysis analysis, Exploration exploration) {
        return new Narrator(
                analysis.options().language(),
                Helpers.of(exploration.outcomes(), analysis.sources().programs()));
    }

    public static Prediction writeUp(Analysis analysis, Exploration exploration) {
        Options options = analysis.options();
        Narrator narrator = narratorOf(analysis, exploration);
        List<Outcome> outcomes = exploration.outcomes();
        int listed = Math.min(outcomes.size(), options.maxOrders());
        List<Order> orders = new ArrayList<>();
        for (int i = 0; i < listed; i++) {
            boolean traced = options.tracedOrder() == i + 1 || options.tracedOrder() == Options.TRACE_ALL;
            Outcome outcome = traced ? analysis.withEvents(outcomes.get(i)) : outcomes.get(i);
            Order order =
                    narrator.shownOrder(outcome, i == 0 ? outcome : outcomes.get(0), traced, options.showPackages());
            orders.add(exploration.verdict() == Prediction.Verdict.ONE_ORDER ? withoutTestsOfPackages(order) : order);
        }
        if (listed > 1) {
            List<List<Condition>> conditions =
                    new DistinctConditions(analysis::withEvents, narrator::text).of(outcomes.subList(0, listed));
            for (int i = 0; i < listed; i++) {
                orders.set(i, orders.get(i).withConditions(conditions.get(i)));
            }
        }
        Certainty certainty = certainty(analysis, exploration, listed, narrator);
        return new Prediction(
                analysis.sources().entry().name(),
                analysis.runtime(),
                analysis.platform().entry(),
                exploration.verdict(),
                certainty,
                orders,
                pattern(exploration, narrator),
                assumptions(exploration, narrator),
                withEncodingWarnings(gaps(exploration, certainty, narrator), analysis.sources(), options),
                analysis.sources().files());
    }

    /** The only order comes about whatever a package finds as it probes its surroundings, so that is no condition. */
    private static Order withoutTestsOfPackages(Order order) {
        List<Condition> when = new ArrayList<>(order.when());
        when.removeIf(condition -> condition.at() != null && condition.at().packageName() != null);
        return order.withConditions(when);
    }

    private static @Nullable OrderPattern pattern(Exploration exploration, Narrator narrator) {
        LinePattern lines = exploration.pattern();
        if (lines == null) {
            return null;
        }
        List<OutputEntry> entries = new ArrayList<>();
        for (Printed printed : lines.entries()) {
            entries.add(narrator.entry(printed, false));
        }
        return new OrderPattern(entries, lines.before(), lines.orderCount());
    }

    private static List<Diagnostic> withEncodingWarnings(List<Diagnostic> others, Sources sources, Options options) {
        List<Diagnostic> all = new ArrayList<>(others);
        for (SourceFile file : sources.files()) {
            int at = file.nextReplaced(0);
            if (at >= 0) {
                String message = Wording.of(options.language()).text("syntax.not-utf8", file.name());
                all.add(new Diagnostic(
                        "not-utf8", Diagnostic.Severity.WARNING, message, new Site(file, at, at + 1).place()));
            }
        }
        return all;
    }

    private static Certainty certainty(Analysis analysis, Exploration exploration, int listed, Narrator narrator) {
        boolean stopsEarly = false;
        boolean lacksName = false;
        for (Outcome outcome : exploration.outcomes()) {
            stopsEarly |= outcome.isPartial();
            for (Fact fact : outcome.facts()) {
                lacksName |= fact.name().equals("undeclared");
            }
        }
        boolean race = !exploration.racingPair().isEmpty();
        return new Certainty(
                exploration.complete() && listed == exploration.outcomes().size(),
                stopsEarly,
                race,
                race
                        && new IgnoreComments(analysis.sources())
                                .reportedRace(exploration, narrator)
                                .isEmpty(),
                lacksName,
                offersExports(analysis, exploration),
                narrator.assumptions(exploration.coverage().guesses()),
                narrator.assumptions(exploration.coverage().openings()));
    }

    /** A run on Node notes an importer as an opening. In a browser, the syntax of a module tells, as it does of types. */
    private static boolean offersExports(Analysis analysis, Exploration exploration) {
        for (Remark opening : exploration.coverage().openings()) {
            if (opening.text().key().equals("modules.outside-importer")) {
                return true;
            }
        }
        boolean isModule = analysis.platform().entry() == EntryKind.MODULE;
        for (Program program : analysis.sources().programs()) {
            Program.Erasure erasure = program.erasure();
            if (program.source().asWritten() == analysis.sources().entry()
                    && ((isModule && !program.module().exports().isEmpty())
                            || (erasure != null && erasure.isTotal()))) {
                return true;
            }
        }
        return false;
    }

    /** The guesses, and then the premises. */
    private static List<Assumption> assumptions(Exploration exploration, Narrator narrator) {
        List<Remark> remarks = new ArrayList<>(exploration.coverage().guesses());
        for (Outcome outcome : exploration.outcomes()) {
            remarks.addAll(outcome.assumptions());
        }
        return narrator.assumptions(remarks);
    }

    /** Why the answer is partial, if it is. */
    private static List<Diagnostic> gaps(Exploration exploration, Certainty certainty, Narrator narrator) {
        List<Diagnostic> gaps = new ArrayList<>();
        Set<String> stated = new HashSet<>();
        for (Outcome outcome : exploration.outcomes()) {
            String message = outcome.isPartial() ? narrator.text(Objects.requireNonNull(outcome.reason())) : null;
            if (message != null && stated.add(message)) {
                String code = outcome.ending().name().toLowerCase(Locale.ROOT).replace('_', '-');
                gaps.add(new Diagnostic(code, Diagnostic.Severity.WARNING, message, Narrator.place(outcome.endedAt())));
            }
        }
        if (certainty.restsOnGuess()) {
            Assumption first = certainty.guesses().get(0);
            int count = certainty.guesses().size();
            String key = count == 1 ? "explore.rests-on-guess" : "explore.rests-on-guesses";
            String message = narrator.text(Phrase.of(key, first.text(), count));
            gaps.add(new Diagnostic("assumed", Diagnostic.Severity.WARNING, message, first.at()));
        } else if (gaps.isEmpty() && exploration.verdict() == Prediction.Verdict.INCOMPLETE) {
            String message = narrator.text(exploration.coverage().extent());
            gaps.add(new Diagnostic("search-cut", Diagnostic.Severity.WARNING, message, null));
        }
        return gaps;
    }
}
