package predictorder.analyzer.node.modules;

import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/**
 * What a specifier stands for: a file of the program, or else a core module or a package.
 *
 * @param id unique within a run
 */
record ResolvedModule(String id, @Nullable SourceFile file, boolean isCore) {
    boolean isJson() {
        return file != null && file.name().endsWith(".json");
    }
}
