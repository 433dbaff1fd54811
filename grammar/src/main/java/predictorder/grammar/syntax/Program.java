package predictorder.grammar.syntax;

import java.util.List;

/** A whole script, module or piece of eval code. */
public record Program(
        SourceFile source,
        Goal goal,
        List<Statement> body,
        boolean strict,
        boolean hasTopLevelAwait,
        ModuleEntries module,
        int start,
        int end)
        implements Syntax {
    /** The parameters of the function that Node wraps a CommonJS module in, in order. */
    public static final List<String> COMMONJS_PARAMETERS =
            List.of("exports", "require", "module", "__filename", "__dirname");
}
