package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/**
 * Everything that is known about what one program prints.
 *
 * @param orders distinct by output and ending, the textbook one first; empty only when rejected
 * @param pattern all the orders at once, where they differ only in how lines interleave
 * @param sources every file that a place in this prediction points into
 */
public record Prediction(
        String file,
        JsRuntime runtime,
        EntryKind entry,
        Verdict verdict,
        Certainty certainty,
        List<Order> orders,
        @Nullable OrderPattern pattern,
        List<Assumption> assumptions,
        List<Diagnostic> diagnostics,
        List<SourceFile> sources) {

    public boolean allOrdersListed() {
        return certainty.allOrdersListed();
    }

    /** Whether the file is a library: it exports code, and loading it prints nothing and ends normally. */
    public boolean onlyExports() {
        for (Order order : orders) {
            Integer code = order.exitCode();
            if (!order.output().isEmpty() || order.end() != Ending.FINISHED || (code != null && code != 0)) {
                return false;
            }
        }
        return certainty.offersExports();
    }

    /** How many outputs the program has. */
    public enum Verdict {
        /** Proven to be the only output. */
        ONE_ORDER,
        SEVERAL_ORDERS,
        /** Neither one order nor several could be shown. */
        INCOMPLETE,
        /** Not analyzed; the diagnostics say why. */
        REJECTED
    }
}
