package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why one line prints before another, or why one prints when it does.
 *
 * @param reason the verdict in a sentence
 * @param cases one for each way that the question comes out, from the first order that shows it
 */
public record Explanation(Verdict verdict, String reason, List<Case> cases, Prediction prediction) {

    /** Whether the first line prints before the second; with one line, whether it prints. */
    public enum Verdict {
        ALWAYS,
        NEVER,
        DEPENDS,
        /** The prediction is partial, and what it shows does not settle the question. */
        UNDECIDED,
        /** The program has no such line, or was rejected. */
        NOT_FOUND
    }

    /**
     * One way that the question comes out.
     *
     * @param order an index into the orders of the prediction
     * @param text what happens in that order
     * @param rule the id of the rule that decides it
     * @param reasons that rule, applied to these lines
     */
    public record Case(
            int order,
            List<Condition> when,
            String text,
            List<Chain> chains,
            @Nullable String rule,
            List<String> reasons) {}

    /** The steps from the start of the program that lead to one printed line. */
    public record Chain(String printed, List<Step> steps) {}
}
