package predictorder.cli.compare;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;
import predictorder.cli.text.TextReport;

/** The comparison for a person: who is in which column, order 1 of each side by side, and why they differ. */
final class ComparisonText {
    private static final int MOST_ROWS = 30;
    private static final int ROWS_BEFORE_DIFFERENCE = 10;
    private static final int GAP = 3;
    private static final int MARGIN = 8;

    private final Screen screen;
    private final RuntimeComparison comparison;
    private final List<RuntimeComparison.Column> columns;

    ComparisonText(Screen screen, RuntimeComparison comparison) {
        this.screen = screen;
        this.comparison = comparison;
        this.columns = comparison.columns();
    }

    void write() {
        String verdict = "side." + comparison.verdict().name().toLowerCase(Locale.ROOT);
        screen.paragraph("", Color.BOLD, screen.words(verdict, comparison.file(), columns.size()));
        screen.blankLine();
        for (int i = 0; i < columns.size(); i++) {
            screen.paragraph("  " + letter(i) + "  ", Color.PLAIN, legend(columns.get(i)));
        }
        screen.blankLine();
        writeTable();
        for (RuntimeComparison.Difference difference : comparison.differences()) {
            screen.heading(screen.words("side.why", letter(difference.column()), letter(difference.against())));
            screen.paragraph("  ", Color.PLAIN, difference.summary());
            screen.paragraph("  ", Color.CYAN, difference.reason());
        }
        Set<Diagnostic> gaps = new LinkedHashSet<>();
        columns.forEach(column -> gaps.addAll(column.prediction().diagnostics()));
        for (Diagnostic gap : gaps) {
            screen.blankLine();
            screen.diagnostic(gap, comparison.sources());
        }
        for (String note : comparison.leftOut()) {
            screen.blankLine();
            screen.paragraph("", Color.DIM, note);
        }
    }

    private static String letter(int column) {
        return String.valueOf((char) ('A' + column));
    }

    /** Such as "Node 12, 18 (CommonJS or ES module); Chrome: 2 possible orders". */
    private String legend(RuntimeComparison.Column column) {
        Map<Integer, Set<EntryKind>> formatsByMajor = new TreeMap<>();
        List<String> browsers = new ArrayList<>();
        for (RuntimeComparison.Setting setting : column.settings()) {
            if (setting.runtime().isNode()) {
                formatsByMajor
                        .computeIfAbsent(setting.runtime().major(), major -> new TreeSet<>())
                        .add(setting.entry());
            } else {
                browsers.add(setting.runtime().title());
            }
        }
        Map<Set<EntryKind>, StringJoiner> majorsByFormats = new LinkedHashMap<>();
        formatsByMajor.forEach((major, formats) -> majorsByFormats
                .computeIfAbsent(formats, key -> new StringJoiner(", "))
                .add(major.toString()));
        List<String> groups = new ArrayList<>();
        majorsByFormats.forEach(
                (formats, majors) -> groups.add(screen.words("side.nodes", majors, formatsOf(formats))));
        groups.addAll(browsers);
        return screen.words(
                "text.labelled",
                String.join(screen.words("side.separator") + " ", groups),
                TextReport.verdict(column.prediction()));
    }

    private static Phrase formatsOf(Set<EntryKind> formats) {
        if (formats.size() > 1) {
            return Phrase.of("side.either-format");
        }
        return Phrase.of(formats.contains(EntryKind.MODULE) ? "text.entry-module" : "text.entry-commonjs");
    }

    private void writeTable() {
        List<List<String>> cells = columns.stream().map(this::cellsOf).toList();
        int rows = cells.stream().mapToInt(List::size).max().orElse(0);
        if (rows == 0) {
            boolean isLibrary =
                    columns.stream().allMatch(column -> column.prediction().onlyExports());
            screen.line("  " + screen.words(isLibrary ? "text.only-exports" : "text.no-output"));
            return;
        }
        int firstDifference = comparison.differences().stream()
                .mapToInt(RuntimeComparison.Difference::entry)
                .min()
                .orElse(0);
        int from = Math.max(0, Math.min(firstDifference - ROWS_BEFORE_DIFFERENCE, rows - MOST_ROWS));
        int to = Math.min(rows, from + MOST_ROWS);
        int width = widthOf(cells, from, to);
        StringBuilder header = new StringBuilder(" ".repeat(MARGIN));
        for (int i = 0; i < columns.size(); i++) {
            header.append(DisplayWidth.pad(letter(i), width + GAP));
        }
        screen.line(screen.paint(Color.BOLD, header.toString().stripTrailing()));
        writeSkipped(from);
        for (int row = from; row < to; row++) {
            writeRow(cells, row, width);
        }
        writeSkipped(rows - to);
    }

    private int widthOf(List<List<String>> cells, int from, int to) {
        int room = Math.max(GAP, (Screen.WIDTH - MARGIN) / columns.size() - GAP);
        int widest = 1;
        for (List<String> column : cells) {
            for (int row = from; row < Math.min(to, column.size()); row++) {
                widest = Math.max(widest, DisplayWidth.of(SafeText.of(column.get(row), room)));
            }
        }
        return widest;
    }

    /** A row whose cells are not all the same is marked. */
    private void writeRow(List<List<String>> cells, int row, int width) {
        List<String> texts = cells.stream()
                .map(column -> row < column.size() ? column.get(row) : "")
                .toList();
        boolean differs = new HashSet<>(texts).size() > 1;
        StringBuilder line = new StringBuilder();
        for (String text : texts) {
            line.append(DisplayWidth.pad(SafeText.of(text, width), width + GAP));
        }
        String margin = (differs ? "  ≠" : "   ") + DisplayWidth.padLeft(Integer.toString(row + 1), 3) + "  ";
        screen.line(screen.paint(Color.DIM, margin)
                + screen.paint(
                        differs ? Color.YELLOW : Color.PLAIN, line.toString().stripTrailing()));
    }

    private void writeSkipped(int rows) {
        if (rows > 0) {
            screen.line(screen.paint(Color.DIM, " ".repeat(MARGIN) + screen.words("text.more", rows)));
        }
    }

    /** The entries of order 1, then its ending unless that is the ordinary one. */
    private List<String> cellsOf(RuntimeComparison.Column column) {
        Order order = column.prediction().orders().get(0);
        List<String> cells = new ArrayList<>();
        order.output().forEach(entry -> cells.add(entry.text()));
        int exitCode = Objects.requireNonNullElse(order.exitCode(), 0);
        if (order.end() == Ending.ENDLESS && column.prediction().certainty().restsOnGuess()) {
            cells.add(screen.words("side.end-guessed"));
        } else if (order.end() != Ending.FINISHED || exitCode != 0) {
            cells.add(screen.words(
                    "side.end-" + order.end().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    Order.shownExitCode(exitCode)));
        }
        return cells;
    }
}
