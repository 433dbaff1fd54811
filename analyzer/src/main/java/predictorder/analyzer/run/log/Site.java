package predictorder.analyzer.run.log;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.SourceFile;

/** A range of source text, as offsets. */
public record Site(SourceFile file, int start, int end) implements Constant {
    public int line() {
        return file.lineOf(start);
    }

    public String text() {
        return file.text().substring(start, end);
    }

    public Place place() {
        return new Place(file.name(), line(), file.columnOf(start), file.lineOf(end), file.columnOf(end));
    }

    /** The line to name in a sentence. */
    public static Object lineOf(@Nullable Site site) {
        return site == null ? "?" : site.line();
    }

    // Written out because the generated forms are slow to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Site site && file == site.file && start == site.start && end == site.end;
    }

    @Override
    public int hashCode() {
        return start * 31 + end;
    }
}
