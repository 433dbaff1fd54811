package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerMatch;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.explain.matching.Leftovers;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.answer.Answer;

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
                || (accepted == null && !namesRuntimes && checked.vocabulary().hasWord("or"))) {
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
        Ruling both = Ruling.accepted(first.checked(), Objects.requireNonNull(first.attempt()), fitting);
        for (Ruling part : List.of(first, second)) {
            for (Phrase note : part.notes()) {
                both = both.noting(note);
            }
        }
        return both;
    }

    static Ruling ruleOn(CheckedProgram checked, Answer answer) {
        if (answer.original().isBlank() && !answer.exact()) {
            return Ruling.undecided(checked, Phrase.of("check.absent"));
        }
        List<AnswerText> readings = AnswerText.readingsOf(answer, checked.vocabulary());
        if (checked.explored().isRejected()) {
            return ruleOnRejected(checked, readings);
        }
        Ruling listed = ruleOnListed(checked, answer, readings);
        if (!isOpenToOtherOrders(listed) || checked.prediction().allOrdersListed()) {
            return listed;
        }
        OrderPattern pattern = checked.provenPattern();
        if (pattern != null) {
            PatternSearch search = new PatternSearch(pattern, readings, checked.vocabulary(), answer.excerpt());
            Ruling found = ruleOnListed(checked.printing(search.order()), answer, readings);
            if (search.refutes() || !isOpenToOtherOrders(found)) {
                return found;
            }
        }
        if (listed.verdict() != Verdict.WRONG) {
            return listed;
        }
        CheckedProgram searched = checked.steeredBy(answer, readings);
        Ruling found = ruleOnListed(searched, answer, readings);
        Phrase gap = found.verdict() == Verdict.WRONG && isOpenToOtherOrders(found) ? searched.gapInSearch() : null;
        return gap == null ? found : found.withVerdict(Verdict.UNDECIDED, gap);
    }

    private static boolean isOpenToOtherOrders(Ruling ruling) {
        return ruling.attempt() != null && !ruling.attempt().fits();
    }

    private static Ruling ruleOnListed(CheckedProgram checked, Answer answer, List<AnswerText> readings) {
        List<Order> orders = checked.prediction().orders();
        List<AnswerAttempt> attempts = new ArrayList<>();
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
            attempts.add(attempt);
            if (attempt.fits()) {
                fitting.add(i);
            }
            best = best == null || attempt.isBetterThan(best) ? attempt : best;
        }
        AnswerAttempt attempt = Objects.requireNonNull(best);
        if (checked.explored().isFragment()
                && !(attempt.fits() && attempt.namesError())
                && hitsUndeclaredName(orders.get(attempt.index()), attempt)) {
            return new Ruling(Verdict.UNDECIDED, Phrase.of("check.fragment"), checked, attempt, Set.of(), List.of());
        }
        // An answer of nothing but labels would fit a program that prints nothing.
        if (attempt.fits() && new Leftovers(attempt.comparison()).namesSomething()) {
            Ruling accepted = Ruling.accepted(checked, attempt, fitting);
            Ruling ruling = Claims.judge(accepted, attempt);
            return answer.excerpt() && ruling.holds() ? asExcerpt(ruling, attempt) : ruling;
        }
        Phrase doubt = Doubts.about(checked, attempt, attempts);
        Verdict verdict = doubt == null ? Verdict.WRONG : Verdict.UNDECIDED;
        Phrase reason = doubt == null ? Phrase.of(orders.size() == 1 ? "check.wrong" : "check.no-order") : doubt;
        return new Ruling(verdict, reason, checked, attempt, Set.of(), List.of());
    }

    private static boolean hitsUndeclaredName(Order order, AnswerAttempt attempt) {
        for (ExpectedLine line : attempt.transcript().lines()) {
            if (line.error() && line.text().contains("is not defined")) {
                return true;
            }
        }
        return !attempt.fits() || order.end() == Ending.CRASHED;
    }

    /** An excerpt says nothing of the other lines, so it is never more than possible. */
    private static Ruling asExcerpt(Ruling ruling, AnswerAttempt attempt) {
        List<Comparison.Agreement> agreed = attempt.comparison().agreed();
        return agreed.isEmpty()
                ? ruling
                : ruling.withVerdict(
                        Verdict.POSSIBLE,
                        Phrase.of(
                                "check.excerpt",
                                agreed.get(0).index() + 1,
                                agreed.get(agreed.size() - 1).index() + 1));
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
            return new Ruling(
                    Verdict.CORRECT, Phrase.of("check.does-not-parse"), checked, attempt, Set.of(), List.of());
        }
        return Ruling.undecided(checked, Phrase.of("check.rejected"));
    }
}
