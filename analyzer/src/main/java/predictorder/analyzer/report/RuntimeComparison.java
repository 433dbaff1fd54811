package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/**
 * What one program prints on several runtimes.
 *
 * @param columns one for each distinct result; empty only when rejected
 * @param differences one for each column but the first, unless a partial prediction hides it
 * @param leftOut sentences on the runtimes that the code does not fit
 * @param diagnostics why the program was rejected
 */
public record RuntimeComparison(
        String file,
        Verdict verdict,
        List<Column> columns,
        List<Difference> differences,
        List<String> leftOut,
        List<Diagnostic> diagnostics,
        List<SourceFile> sources) {

    /** Whether the runtime matters. */
    public enum Verdict {
        SAME,
        DIFFERENT,
        /** No difference was found, but a prediction is partial. */
        UNDECIDED,
        REJECTED
    }

    /** A runtime and the way in which it loads the file. */
    public record Setting(JsRuntime runtime, EntryKind entry) {}

    /** Settings with the same orders, and the prediction for the newest of them. */
    public record Column(List<Setting> settings, Prediction prediction) {}

    /**
     * The first point at which one column can do what another cannot.
     *
     * @param entry the index in the output where they part
     * @param summary what each of the two does there
     * @param rule the id of the rule that differs
     * @param since the major of Node that changed it; null between hosts or module formats
     */
    public record Difference(
            int column,
            int against,
            int entry,
            @Nullable Place at,
            String summary,
            String rule,
            String reason,
            @Nullable Integer since) {}
}
