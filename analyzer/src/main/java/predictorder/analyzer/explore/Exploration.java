package predictorder.analyzer.explore;

import java.util.List;
import predictorder.analyzer.report.Prediction;

/**
 * The distinct orders that a search found, the textbook one first.
 *
 * @param complete whether there is no other
 */
public record Exploration(List<Outcome> outcomes, boolean complete) {
    public Prediction.Verdict verdict() {
        for (int i = 1; i < outcomes.size(); i++) {
            if (outcomes.get(i).surelyDiffersFrom(outcomes.get(0))
                    || outcomes.get(i).surelyDiffersFrom(outcomes.get(i - 1))) {
                return Prediction.Verdict.SEVERAL_ORDERS;
            }
        }
        return complete && outcomes.size() == 1 ? Prediction.Verdict.ONE_ORDER : Prediction.Verdict.INCOMPLETE;
    }
}
