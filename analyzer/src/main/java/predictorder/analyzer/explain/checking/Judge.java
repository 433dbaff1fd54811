package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.matching.AnswerMatch;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.explain.matching.Legibility;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.answer.MarkedText;

/** Decides whether an answer is right. It says "wrong" only of an answer that it understood and fully refuted. */
final class Judge {
    private Judge() {}

    /** Without a named runtime, an answer may hold on either host. */
    static Ruling rule(CheckedProgram checked, Answer answer) {
        Ruling ruling = ruleOnEitherHost(checked, answer);
        if (ruling.verdict().accepts() || answer.alternatives().isEmpty()) {
            return ruling;
        }
        Ruling inParts = ruleOnAlternatives(checked, answer.alternatives());
        return inParts == null ? ruling : inParts;
    }

    private static Ruling ruleOnEitherHost(CheckedProgram checked, Answer answer) {
        Ruling ruling = ruleOn(checked, answer);
        // Where the prediction is too partial to tell, what another host prints is no better an answer.
        boolean isOpen =
                ruling.verdict() == Verdict.UNDECIDED && checked.certainty().isPartial();
        CheckedProgram other =
                ruling.verdict().accepts() || ruling.attempt() == null || isOpen ? null : checked.otherHost();
        Ruling elsewhere = other == null ? ruling : ruleOn(other, answer);
        return elsewhere.holds() ? elsewhere : ruling;
    }

    /** Null if taking the answer apart tells nothing new, as when the "or" is part of a printed line. */
    private static @Nullable Ruling ruleOnAlternatives(CheckedProgram checked, List<Answer.Alternative> alternatives) {
        Ruling accepted = null;
        Ruling refused = null;
        boolean namesRuntimes = false;
        for (Answer.Alternative alternative : alternatives) {
            JsRuntime named = alternative.runtime() == null
                    ? null
                    : JsRuntime.parse(alternative.runtime()).orElse(null);
            if (named == null && alternative.runtime() != null) {
                return Ruling.undecided(checked, Phrase.of("check.unknown-runtime", alternative.runtime()));
            }
            namesRuntimes |= named != null;
            Answer part = Answer.read(alternative.text());
            Ruling ruling = named == null ? ruleOnEitherHost(checked, part) : ruleOn(checked.on(named), part);
            if (ruling.verdict().accepts()) {
                accepted = accepted == null ? ruling : together(accepted, ruling);
            } else if (refused == null) {
                refused = ruling;
            }
        }
        if (refused == null && accepted != null && namesRuntimes && accepted.verdict() == Verdict.CORRECT) {
            return accepted.withVerdict(Verdict.CORRECT, Phrase.of("check.each-runtime"));
        }
        if (refused == null
                || (accepted == null && !namesRuntimes && (checked.vocabulary().hasWord("or") || !refused.isShort()))) {
            return accepted;
        }
        // "a, b or c" offers two last lines, not the answers "a, b" and "c".
        boolean isFragment = refused.verdict() == Verdict.WRONG && refused.isShort() && !namesRuntimes;
        return isFragment ? refused.withVerdict(Verdict.UNDECIDED, Phrase.of("check.alternatives")) : refused;
    }

    /** Two accepted answers that are given side by side. */
    static Ruling together(Ruling first, Ruling second) {
        if (first.checked() != second.checked()) {
            return second.verdict() == Verdict.POSSIBLE && first.verdict() == Verdict.CORRECT ? second : first;
        }
        Set<Integer> fitting = new TreeSet<>(first.fitting());
        fitting.addAll(second.fitting());
        return Ruling.accepted(first.checked(), Objects.requireNonNull(first.attempt()), fitting);
    }

    static Ruling ruleOn(CheckedProgram checked, Answer answer) {
        if (answer.original().isBlank() && !answer.exact()) {
            return Ruling.undecided(checked, Phrase.of("check.absent"));
        }
        List<AnswerText> readings = new ArrayList<>();
        for (MarkedText reading : answer.readings()) {
            readings.add(new AnswerText(reading, checked.vocabulary()));
        }
        if (checked.explored().isRejected()) {
            return ruleOnRejected(checked, readings);
        }
        Ruling listed = ruleOnListed(checked, answer, readings);
        if (listed.verdict() != Verdict.WRONG || checked.prediction().allOrdersListed()) {
            return listed;
        }
        CheckedProgram searched = checked.steeredBy(answer, readings);
        Ruling found = ruleOnListed(searched, answer, readings);
        Phrase gap = found.verdict() == Verdict.WRONG ? searched.gapInSearch() : null;
        return gap == null ? found : found.withVerdict(Verdict.UNDECIDED, gap);
    }

    private static Ruling ruleOnListed(CheckedProgram checked, Answer answer, List<AnswerText> readings) {
        List<Order> orders = checked.prediction().orders();
        List<List<ExpectedLine>> outputs = new ArrayList<>();
        Set<Integer> fitting = new TreeSet<>();
        AnswerAttempt best = null;
        for (int i = 0; i < orders.size(); i++) {
            AnswerAttempt attempt = AnswerAttempt.of(i, orders.get(i), answer, readings, checked.vocabulary());
            if (attempt.comparison().outlasts() && orders.get(i).end() == Ending.ENDLESS) {
                AnswerAttempt further =
                        AnswerAttempt.of(i, checked.explored().unabridged(i), answer, readings, checked.vocabulary());
                attempt = further.fits() ? further : attempt;
            }
            if (!attempt.fits()) {
                attempt = Previews.opened(checked, attempt, answer, readings);
            }
            if (!attempt.fits() && answer.original().contains("{")) {
                attempt = HiddenProperties.excused(checked, attempt, answer);
            }
            outputs.add(attempt.transcript().lines());
            if (attempt.fits()) {
                fitting.add(i);
            }
            best = best == null || attempt.isBetterThan(best) ? attempt : best;
        }
        AnswerAttempt attempt = Objects.requireNonNull(best);
        if (checked.explored().isFragment()
                && !(attempt.fits() && attempt.namesError())
                && hitsUndeclaredName(orders.get(attempt.index()), attempt)) {
            return new Ruling(Verdict.UNDECIDED, Phrase.of("check.fragment"), checked, attempt, Set.of(), false);
        }
        // An answer of nothing but labels would fit a program that prints nothing.
        if (attempt.fits() && (!attempt.comparison().agreed().isEmpty() || Legibility.saysSomething(readings.get(0)))) {
            return Ruling.accepted(checked, attempt, fitting);
        }
        Legibility legibility = Legibility.of(readings.get(0), outputs);
        Phrase doubt = attempt.doubt() != null ? attempt.doubt() : doubtAbout(legibility);
        if (doubt == null && attempt.addsLines() && !checked.openings().isEmpty()) {
            doubt = Phrase.of("check.outside", Narrator.anyOf(checked.openings()));
        }
        Verdict verdict = doubt == null ? Verdict.WRONG : Verdict.UNDECIDED;
        Phrase reason = doubt == null ? Phrase.of(orders.size() == 1 ? "check.wrong" : "check.no-order") : doubt;
        return new Ruling(verdict, reason, checked, attempt, Set.of(), legibility == Legibility.CLEAR);
    }

    private static boolean hitsUndeclaredName(Order order, AnswerAttempt attempt) {
        for (ExpectedLine line : attempt.transcript().lines()) {
            if (line.error() && line.text().contains("is not defined")) {
                return true;
            }
        }
        return !attempt.fits() || order.end() == Ending.CRASHED;
    }

    private static @Nullable Phrase doubtAbout(Legibility legibility) {
        return switch (legibility) {
            case TYPO -> Phrase.of("check.typo");
            case COUNT_FIRST -> Phrase.of("check.count-first");
            case ECHO -> Phrase.of("check.echo");
            case PROSE -> Phrase.of("check.prose");
            case NOTHING -> Phrase.of("check.unreadable");
            case CLEAR, FOREIGN_WORDS -> null;
        };
    }

    /** A program that does not parse prints one thing, a SyntaxError, and the answer has to say so. */
    private static Ruling ruleOnRejected(CheckedProgram checked, List<AnswerText> readings) {
        ExpectedLine error =
                ExpectedLine.of("SyntaxError", "Uncaught SyntaxError: Invalid", true, checked.vocabulary());
        Comparison comparison = Comparison.of(readings, List.of(error));
        if (checked.hasSyntaxError()
                && comparison.fit() == AnswerMatch.Fit.WHOLE
                && !comparison.agreed().isEmpty()) {
            AnswerAttempt attempt =
                    new AnswerAttempt(-1, new Transcript(List.of(error), List.of()), comparison, true, null);
            return new Ruling(Verdict.CORRECT, Phrase.of("check.does-not-parse"), checked, attempt, Set.of(), true);
        }
        return Ruling.undecided(checked, Phrase.of("check.rejected"));
    }
}
