package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.reduction.LinePattern;
import predictorder.analyzer.report.Prediction;

/**
 * The distinct orders that a search found, the textbook one first.
 *
 * @param pattern all the orders at once, where they differ only in how lines interleave
 */
public record Exploration(
        List<Outcome> outcomes, Coverage coverage, @Nullable LinePattern pattern) {
    public Exploration(List<Outcome> outcomes, Coverage coverage) {
        this(outcomes, coverage, null);
    }

    /** Whether there is no other order. */
    public boolean complete() {
        return coverage.isComplete();
    }

    public Prediction.Verdict verdict() {
        for (int i = 1; i < outcomes.size(); i++) {
            for (Outcome earlier : outcomes.subList(0, i)) {
                if (outcomes.get(i).surelyDiffersFrom(earlier)) {
                    return Prediction.Verdict.SEVERAL_ORDERS;
                }
            }
        }
        return complete() && outcomes.size() == 1 ? Prediction.Verdict.ONE_ORDER : Prediction.Verdict.INCOMPLETE;
    }

    /**
     * Two orders between which timing decides, the more usual one first; or none. Orders that only an unknown value, a
     * failure or a guess sets apart are no race.
     */
    public List<Outcome> racingPair() {
        return racingPair((usual, other) -> true);
    }

    /** The first such pair that is wanted. */
    public List<Outcome> racingPair(BiPredicate<Outcome, Outcome> wanted) {
        for (int i = 1; i < outcomes.size(); i++) {
            Outcome other = outcomes.get(i);
            for (Outcome usual : sameButForTiming(other, outcomes.subList(0, i))) {
                if (usual.surelyDiffersFrom(other) && wanted.test(usual, other)) {
                    return List.of(usual, other);
                }
            }
        }
        return List.of();
    }

    /** The earlier orders under the same values and failures, if this one depends on timing at all. */
    private static List<Outcome> sameButForTiming(Outcome outcome, List<Outcome> earlier) {
        List<String> untimed = outcome.circumstances();
        if (untimed.size() == outcome.conditions().size()) {
            return List.of();
        }
        List<Outcome> alike = new ArrayList<>();
        for (Outcome candidate : earlier) {
            if (candidate.circumstances().equals(untimed)) {
                alike.add(candidate);
            }
        }
        return alike.isEmpty() && outcome.guesses().isEmpty() ? earlier.subList(0, 1) : alike;
    }
}
