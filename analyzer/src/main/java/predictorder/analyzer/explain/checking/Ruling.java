package predictorder.analyzer.explain.checking;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.HostDependence;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.run.log.Remark;

/**
 * The verdict on one answer in one setting, before it is explained.
 *
 * @param checked the program in that setting; its prediction holds the order of the attempt
 * @param attempt with the order that fits or comes closest; null if the answer was never compared
 * @param fitting the indexes of the orders that the answer gives
 * @param clear whether the answer has only the program's own words and values
 */
record Ruling(
        Verdict verdict,
        Phrase reason,
        CheckedProgram checked,
        @Nullable AnswerAttempt attempt,
        Set<Integer> fitting,
        boolean clear) {

    static Ruling undecided(CheckedProgram checked, Phrase reason) {
        return new Ruling(Verdict.UNDECIDED, reason, checked, null, Set.of(), false);
    }

    /** Correct if these are all the orders that the program has. */
    static Ruling accepted(CheckedProgram checked, AnswerAttempt attempt, Set<Integer> fitting) {
        Prediction prediction = checked.prediction();
        int orders = prediction.orders().size();
        boolean isComplete = prediction.allOrdersListed();
        if (isComplete && fitting.size() == orders) {
            Phrase reason = Phrase.of(orders == 1 ? "check.only-order" : "check.every-order", orders);
            return new Ruling(Verdict.CORRECT, reason, checked, attempt, fitting, true);
        }
        List<Remark> guesses =
                checked.explored().outcomes().get(attempt.index()).guesses().made();
        if (!guesses.isEmpty()) {
            Phrase reason = Phrase.of("check.guessed-order", Narrator.placed(guesses.get(0)));
            return new Ruling(Verdict.POSSIBLE, reason, checked, attempt, fitting, true);
        }
        String key = isComplete ? "check.one-of" : orders > 1 ? "check.one-of-many" : "check.one-order-found";
        return new Ruling(Verdict.POSSIBLE, Phrase.of(key, orders, fitting.size()), checked, attempt, fitting, true);
    }

    /** Whether the answer is accepted, and no guess is needed for that. */
    boolean holds() {
        return verdict.accepts() && !reason.key().equals("check.guessed-order");
    }

    Ruling withVerdict(Verdict other, Phrase otherReason) {
        return new Ruling(other, otherReason, checked, attempt, fitting, clear);
    }

    /** A mistake of order alone is likely one on both hosts, unless the program uses something that they order differently. */
    boolean mayHoldOnOtherHost() {
        return attempt != null
                && (!attempt.isRearrangement() || HostDependence.mayOrderDifferently(checked.explored()));
    }

    boolean namesALine() {
        return attempt != null && !attempt.comparison().agreed().isEmpty();
    }

    /** Whether a wrong answer looks so much like the output that it is meant as an answer, label or none. */
    boolean resemblesOutput() {
        if (attempt == null || !clear) {
            return false;
        }
        Set<String> printed = new HashSet<>(attempt.unanswered());
        boolean sharesALine = namesALine()
                || !Collections.disjoint(printed, attempt.comparison().rest());
        return sharesALine && attempt.reading().size() > 1;
    }

    /** Whether a wrong answer lists fewer lines than the program prints, as a step of an explanation would. */
    boolean isShort() {
        return linesMissing() > 0;
    }

    int linesMissing() {
        if (attempt == null) {
            return Integer.MAX_VALUE;
        }
        int required = 0;
        for (ExpectedLine line : attempt.transcript().lines()) {
            required += line.optional() ? 0 : 1;
        }
        return required - attempt.reading().size();
    }
}
