package predictorder.cli.editor;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Source;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.SourceFile;

/**
 * What a buffer holds, going by its file name and by the language that the editor gives it.
 *
 * @param path null for an untitled buffer, and for any other that is not a local file
 */
public record BufferKind(
        String name, Dialect dialect, @Nullable Path path) {
    public static BufferKind of(@Nullable Path path, String languageId) {
        String known = path == null ? "untitled" : path.toString();
        String name = languageId.equals("html") && !known.endsWith(".html") ? known + ".html" : known;
        Dialect byName = Dialect.ofFile(name);
        return new BufferKind(name, byName == Dialect.JAVASCRIPT ? Dialect.ofLanguage(languageId) : byName, path);
    }

    public Source holding(String text) {
        return new Source(new SourceFile(name, text).in(dialect), path);
    }
}
