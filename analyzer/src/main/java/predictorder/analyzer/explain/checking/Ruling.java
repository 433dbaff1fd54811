package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.HostDependence;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.run.log.Remark;

/**
 * The verdict on one answer in one setting, before it is explained.
 *
 * @param checked the program in that setting; its prediction holds the order of the attempt
 * @param attempt with the order that fits or comes closest; null if the answer was never compared
 * @param fitting the indexes of the orders that the answer gives
 * @param notes what else the reader of an accepted answer should know
 */
record Ruling(
        Verdict verdict,
        Phrase reason,
        CheckedProgram checked,
        @Nullable AnswerAttempt attempt,
        Set<Integer> fitting,
        List<Phrase> notes) {

    static Ruling undecided(CheckedProgram checked, Phrase reason) {
        return new Ruling(Verdict.UNDECIDED, reason, checked, null, Set.of(), List.of());
    }

    /** Correct if these are all the orders that the program has. */
    static Ruling accepted(CheckedProgram checked, AnswerAttempt attempt, Set<Integer> fitting) {
        Prediction prediction = checked.prediction();
        int orders = prediction.orders().size();
        boolean isComplete = prediction.allOrdersListed();
        if (isComplete && fitting.size() == orders) {
            Phrase reason = Phrase.of(orders == 1 ? "check.only-order" : "check.every-order", orders);
            return new Ruling(Verdict.CORRECT, reason, checked, attempt, fitting, List.of());
        }
        List<Remark> guesses =
                checked.explored().outcomes().get(attempt.index()).guesses().made();
        if (!guesses.isEmpty()) {
            Phrase reason = Phrase.of("check.guessed-order", Narrator.placed(guesses.get(0)));
            return new Ruling(Verdict.POSSIBLE, reason, checked, attempt, fitting, List.of());
        }
        OrderPattern pattern = checked.provenPattern();
        if (!isComplete && pattern != null && pattern.orderCount() != null) {
            Phrase reason = Phrase.of("check.one-of-pattern", String.format(Locale.ROOT, "%,d", pattern.orderCount()));
            return new Ruling(Verdict.POSSIBLE, reason, checked, attempt, fitting, List.of());
        }
        String key = isComplete ? "check.one-of" : orders > 1 ? "check.one-of-many" : "check.one-order-found";
        return new Ruling(
                Verdict.POSSIBLE, Phrase.of(key, orders, fitting.size()), checked, attempt, fitting, List.of());
    }

    /** Whether the answer is accepted, and no guess is needed for that. */
    boolean holds() {
        return verdict.accepts() && !reason.key().equals("check.guessed-order");
    }

    Ruling withVerdict(Verdict other, Phrase otherReason) {
        return new Ruling(other, otherReason, checked, attempt, fitting, notes);
    }

    Ruling noting(Phrase note) {
        List<Phrase> all = new ArrayList<>(notes);
        all.add(note);
        return new Ruling(verdict, reason, checked, attempt, fitting, all);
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
        if (attempt == null) {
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
