package predictorder.analyzer.report;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A program to analyze.
 *
 * @param name how reports call it; its extension tells a script from a module or a page
 * @param path where it is or would be saved, so that its imports resolve; null for text that has no folder
 */
public record Source(String name, String text, @Nullable Path path) {
    public static Source of(String name, String text) {
        return new Source(name, text, null);
    }
}
