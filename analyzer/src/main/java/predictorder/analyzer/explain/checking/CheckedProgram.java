package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Helpers;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Vocabulary;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.explore.Coverage;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.SteeredResult;
import predictorder.analyzer.explore.reduction.Plan;
import predictorder.analyzer.report.Certainty;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.log.Remark;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.quiz.CommentAnswers;

/** A program in one setting, analyzed when first asked about, and the way to the same program in other settings. */
final class CheckedProgram {
    /** Looking for other settings in which a wrong answer holds is optional, so each gets this part of the budget. */
    private static final int SHARE_OF_A_GLANCE = 30;

    private final Source source;
    private final Options options;
    private final Map<String, CheckedProgram> others = new HashMap<>();
    private @Nullable ExploredProgram explored;
    private @Nullable Vocabulary vocabulary;
    private @Nullable Coverage steeredCoverage;

    CheckedProgram(Source source, Options options) {
        this.source = source;
        this.options = options.withTracedOrder(Options.TRACE_NONE);
    }

    ExploredProgram explored() {
        if (explored == null) {
            explored = Predictor.explore(source, options);
        }
        return explored;
    }

    Prediction prediction() {
        return explored().prediction();
    }

    String text() {
        return source.text();
    }

    Wording wording() {
        return Wording.of(options.language());
    }

    boolean hasSyntaxError() {
        return explored().isRejected()
                && prediction().diagnostics().get(0).code().equals("syntax-error");
    }

    Certainty certainty() {
        return prediction().certainty();
    }

    /** The ways in from outside, but for events of a type that the program or the user's options stage. */
    List<Remark> openings() {
        List<Remark> openings =
                new ArrayList<>(explored().exploration().coverage().openings());
        openings.removeIf(opening -> opening.text().key().equals("page.outside-event")
                && explored().stages(opening.text().arguments().get(0).toString()));
        return openings;
    }

    Vocabulary vocabulary() {
        if (vocabulary == null) {
            vocabulary = new Vocabulary();
            for (ScriptOutline outline : explored().isRejected()
                    ? List.<ScriptOutline>of()
                    : explored().outlines()) {
                for (String string : outline.strings()) {
                    vocabulary.addLiteral(string);
                }
            }
            for (Order order : prediction().orders()) {
                for (OutputEntry entry : order.output()) {
                    vocabulary.addPrinted(Transcript.pattern(entry.text(), entry.unknownParts()));
                }
            }
        }
        return vocabulary;
    }

    /** The comments of the entry file, which for a page are those of its last script. */
    CommentAnswers commentAnswers() {
        CommentAnswers comments = new CommentAnswers(List.of(), new TreeMap<>());
        for (ScriptOutline outline :
                explored().isRejected() ? List.<ScriptOutline>of() : explored().outlines()) {
            if (outline.program().source() == explored().analysis().sources().entry()) {
                comments = CommentAnswers.of(outline.program());
            }
        }
        return comments;
    }

    CheckedProgram on(JsRuntime runtime) {
        return with(runtime, options.entry(), options.maxSteps());
    }

    CheckedProgram glanceAt(JsRuntime runtime, @Nullable EntryKind entry) {
        return with(runtime, entry != null ? entry : options.entry(), options.maxSteps() / SHARE_OF_A_GLANCE + 1);
    }

    private CheckedProgram with(JsRuntime runtime, @Nullable EntryKind entry, long steps) {
        String key = runtime.id() + entry + steps;
        CheckedProgram other = others.get(key);
        if (other == null) {
            other = new CheckedProgram(
                    source, options.withRuntime(runtime).withEntry(entry).withBudget(options.maxOrders(), steps));
            others.put(key, other);
        }
        return other;
    }

    @Nullable
    CheckedProgram otherHost() {
        JsRuntime host = explored().isRejected() ? null : explored().otherHost();
        return host == null ? null : on(host);
    }

    /** The same program with one more order: the one that the answer gives, or else the one that follows it furthest. */
    CheckedProgram steeredBy(Answer answer, List<AnswerText> readings) {
        Analysis analysis = explored().analysis();
        SteeredResult result = analysis.seek(
                new AnswerSteering(answer, readings, vocabulary(), new Narrator(options.language(), Helpers.NONE)));
        CheckedProgram steered = new CheckedProgram(source, options);
        steered.explored = explored()
                .including(
                        result.found() != null ? result.found() : analysis.replay(result.closest()), result.coverage());
        steered.vocabulary = vocabulary;
        steered.steeredCoverage = result.coverage();
        return steered;
    }

    /** All orders at once, if no guess or early stop leaves room for others. */
    @Nullable
    OrderPattern provenPattern() {
        return certainty().isPartial() ? null : prediction().pattern();
    }

    /** The same program with one more order: a run that prints the entries of its pattern in this sequence. */
    CheckedProgram printing(List<Integer> entries) {
        Plan plan = Objects.requireNonNull(explored().exploration().pattern())
                .planToPrint()
                .apply(entries);
        Outcome outcome = explored().analysis().follow(plan);
        if (outcome == null) {
            return this;
        }
        CheckedProgram wider = new CheckedProgram(source, options);
        wider.explored = explored().including(outcome, explored().exploration().coverage());
        wider.vocabulary = vocabulary;
        return wider;
    }

    /** The text as this program with other comments, or null if its code differs. */
    @Nullable
    CheckedProgram annotatedAs(String text) {
        if (!text.contains("//") || !text.contains("(") || !codeOf(text).equals(codeOf(source.text()))) {
            return null;
        }
        return new CheckedProgram(new Source(source.name(), text, source.path()), options);
    }

    private static String codeOf(String text) {
        return text.replaceAll("(?m)(?<![:\\w])//.*$|\\s", "");
    }

    /** Why the steered search that led here does not refute the answer that it failed to find; null if it does. */
    @Nullable
    Phrase gapInSearch() {
        Coverage coverage = Objects.requireNonNull(steeredCoverage);
        if (!coverage.guesses().isEmpty()) {
            return Phrase.of("check.assumed", Narrator.placed(coverage.guesses().get(0)));
        }
        return coverage.isComplete() ? null : Phrase.of("check.search-cut");
    }
}
