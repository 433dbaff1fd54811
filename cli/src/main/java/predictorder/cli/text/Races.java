package predictorder.cli.text;

import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;

/** What a prediction says about races. */
public final class Races {
    private Races() {}

    /** Whether timing was shown to change the output. */
    public static boolean isFound(Prediction prediction) {
        return prediction.orders().size() > 1 && hasCondition(prediction, Condition.Kind.TIMING);
    }

    /** Whether every part of the program was followed, in every order, and timing changed nothing. */
    public static boolean isRuledOut(Prediction prediction) {
        return prediction.allOrdersListed() && !isFound(prediction) && isSelfContained(prediction);
    }

    /** False if the program relies on code that was not seen: an undeclared name, or a package that calls back. */
    public static boolean isSelfContained(Prediction prediction) {
        return !hasCondition(prediction, Condition.Kind.ASSUMED)
                && prediction.diagnostics().stream()
                        .noneMatch(finding -> finding.code().equals("undeclared-name"));
    }

    private static boolean hasCondition(Prediction prediction, Condition.Kind kind) {
        for (Order order : prediction.orders()) {
            for (Condition condition : order.when()) {
                if (condition.kind() == kind) {
                    return true;
                }
            }
        }
        return false;
    }
}
