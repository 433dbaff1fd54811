package predictorder.analyzer.report;

/** A range of source text. Lines and columns start at 1, in UTF-16 units, and the end is exclusive. */
public record Place(String file, int line, int column, int endLine, int endColumn) {}
