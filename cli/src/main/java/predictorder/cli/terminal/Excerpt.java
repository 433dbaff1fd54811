package predictorder.cli.terminal;

import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Place;
import predictorder.grammar.syntax.SourceFile;

/** The part of a source line around a place, safe to print, and the carets that go under it. */
record Excerpt(String code, String carets) {
    private static final int COLUMNS = Screen.WIDTH - 12;
    private static final int MOST_BEFORE = 56;

    static Excerpt of(SourceFile source, Place at) {
        String line = source.line(at.line());
        int start = Math.max(0, Math.min(at.column() - 1, line.length()));
        int end = at.endLine() == at.line()
                ? Math.max(start, Math.min(at.endColumn() - 1, line.length()))
                : line.length();

        int from = Math.max(0, start - MOST_BEFORE);
        while (from < start
                && (Character.isLowSurrogate(line.charAt(from))
                        || DisplayWidth.of(shown(line, from, start)) > MOST_BEFORE)) {
            from++;
        }
        String before = (from > 0 ? "…" : "") + shown(line, from, start);
        int indent = DisplayWidth.of(before);
        int room = COLUMNS - indent;
        int reach = start + 4 * COLUMNS;
        String rest = SafeText.of(shown(line, start, Math.min(line.length(), reach)), room);
        int marked = Math.min(DisplayWidth.of(shown(line, start, Math.min(end, reach))), room);
        return new Excerpt(before + rest, " ".repeat(indent) + "^".repeat(Math.max(1, marked)));
    }

    private static String shown(String line, int start, int end) {
        return SafeText.of(line.substring(start, end).replace("\t", "  "));
    }
}
