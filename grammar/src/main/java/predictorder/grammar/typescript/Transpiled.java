package predictorder.grammar.typescript;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

/**
 * A file as JavaScript.
 *
 * @param unerasable the first construct that needs more than blanking, or null
 * @param isModule whether it is written with import or export
 * @param exportNames for CommonJS made from a module: what it exports
 * @param reexports for CommonJS made from a module: the specifiers of {@code export *}
 */
public record Transpiled(
        SourceFile source,
        MappedText javaScript,
        Program.Erasure erasure,
        @Nullable Unerasable unerasable,
        boolean isModule,
        List<String> exportNames,
        List<String> reexports) {
    public record Unerasable(String construct, int start, int end) {}

    /** Throws {@link SyntaxProblem}. Deep nesting needs a thread with a large stack. */
    public static Transpiled of(SourceFile source, CompilerOptions options) {
        return new Pass(source, options).run();
    }
}
