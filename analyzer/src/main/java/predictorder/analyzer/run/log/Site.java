package predictorder.analyzer.run.log;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.SourceFile;

/**
 * A range of source text, as offsets.
 *
 * @param via for a range of a package, how a run came there from the user's code
 */
public record Site(
        SourceFile file, int start, int end, @Nullable Entrance via) implements Constant {
    private static final int LONGEST_EXCERPT = 40;

    /** The user's call, and the package that it calls, which may in turn use others. */
    public record Entrance(Site call, String packageName) {}

    public Site(SourceFile file, int start, int end) {
        this(file, start, end, null);
    }

    public int line() {
        return file.lineOf(start);
    }

    public String text() {
        return file.text().substring(start, end);
    }

    /** The start of its text, to quote in a sentence. */
    public String excerpt() {
        String text = text();
        int length = Math.min(text.lines().findFirst().orElse("").length(), LONGEST_EXCERPT);
        if (length == text.length()) {
            return text;
        }
        int comma = text.lastIndexOf(',', length - 1);
        return comma < 0 ? Marks.excerpt(text) : text.substring(0, comma) + ", …)";
    }

    /** The same range, as reached from the user's code. */
    public Site reachedVia(@Nullable Entrance entrance) {
        return new Site(file, start, end, entrance);
    }

    /** The user's code that this is, or that led here; null in a package that no call of the user's led to. */
    public @Nullable Site inUserCode() {
        return via != null ? via.call : file.isInPackage() ? null : this;
    }

    /** Where reports put it: at the user's call, if that led here. */
    public Place place() {
        Place own = placeIn(file.packageName(), null);
        return via == null ? own : via.call.placeIn(via.packageName, own);
    }

    private Place placeIn(@Nullable String packageName, @Nullable Place inner) {
        return new Place(
                file.name(),
                line(),
                file.columnOf(start),
                file.lineOf(end),
                file.columnOf(end),
                file.shortName(),
                packageName,
                inner);
    }

    /** What fills the "line {0}" of a sentence: a number in the entry, and elsewhere a place, which names its file. */
    public static Object lineOf(@Nullable Site site) {
        if (site == null) {
            return "?";
        }
        return site.file.shortName() == null ? site.line() : site.place();
    }

    /** Of the entrance, only the call counts. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Site site
                && file == site.file
                && start == site.start
                && end == site.end
                && Objects.equals(via == null ? null : via.call, site.via == null ? null : site.via.call);
    }

    @Override
    public int hashCode() {
        return start * 31 + end;
    }
}
