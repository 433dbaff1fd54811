package predictorder.grammar.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole script, module or piece of eval code. */
public record Program(
        SourceFile source,
        Goal goal,
        List<Statement> body,
        boolean strict,
        boolean hasTopLevelAwait,
        ModuleEntries module,
        @Nullable Erasure erasure,
        int start,
        int end)
        implements Syntax {
    /** The parameters of the function that Node wraps a CommonJS module in, in order. */
    public static final List<String> COMMONJS_PARAMETERS =
            List.of("exports", "require", "module", "__filename", "__dirname");

    /**
     * What became of TypeScript or JSX.
     *
     * @param blanked the text at its own length, without types and without the text between tags
     * @param isCompiled whether a compiler would print the code anew, where Node only blanks it
     * @param isTotal whether the file has types and nothing else
     */
    public record Erasure(String blanked, boolean isCompiled, boolean isTotal) {}

    /** The text in which only code and comments are left. */
    public String code() {
        return erasure == null ? source.text() : erasure.blanked();
    }
}
