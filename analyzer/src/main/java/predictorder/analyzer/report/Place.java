package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/**
 * A range of source text. Lines and columns start at 1, in UTF-16 units, and the end is exclusive.
 *
 * @param shortFile how a sentence calls the file, such as "lib/log.js"; null for the entry, whose lines need no name
 * @param packageName the installed package in which the thing happens
 * @param inner where it happens in that package, if this range is the user's call that led there
 */
public record Place(
        String file,
        int line,
        int column,
        int endLine,
        int endColumn,
        @Nullable String shortFile,
        @Nullable String packageName,
        @Nullable Place inner) {
    /** A range of the entry. */
    public Place(String file, int line, int column, int endLine, int endColumn) {
        this(file, line, column, endLine, endColumn, null, null, null);
    }

    /** The range alone, whichever package it leads into. */
    public Place withoutPackage() {
        return inner == null ? this : new Place(file, line, column, endLine, endColumn, shortFile, null, null);
    }

    /** The range alone, which is the same whichever program reaches it. */
    public Place range() {
        return new Place(file, line, column, endLine, endColumn);
    }

    /** The code that does the thing, even if that is a package's. */
    public Place innermost() {
        return inner == null ? this : inner;
    }

    /** Such as "line 4", "lib/log.js:4" or "line 4 via p-limit". */
    public Phrase title() {
        Phrase own = shortFile == null ? Phrase.of("run.line", line) : Phrase.of("run.line-of-file", shortFile, line);
        return inner == null || packageName == null ? own : Phrase.of("run.line-via", own, packageName);
    }
}
