package predictorder.analyzer.report;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/**
 * A program to analyze.
 *
 * @param path where it is or would be saved, so that its imports resolve; null for text that has no folder
 */
public record Source(SourceFile file, @Nullable Path path) {
    public Source(String name, String text, @Nullable Path path) {
        this(new SourceFile(name, text), path);
    }

    public static Source of(String name, String text) {
        return new Source(name, text, null);
    }

    /** How reports call it. Its extension tells a script from a module or a page. */
    public String name() {
        return file.name();
    }

    public String text() {
        return file.text();
    }
}
