package predictorder.analyzer.web.inspect;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Puts the printed entries of one object on one line or on several. */
final class EntryLayout {
    private static final int FEWEST_IN_COLUMNS = 7;
    private static final int MOST_COLUMNS = 15;
    private static final String SEPARATOR = ", ";

    private final InspectOptions options;
    private final JsRuntime runtime;
    private final ObjectOutline outline;
    private final int indentation;
    private final UnknownWidths unknownWidths;

    EntryLayout(
            InspectOptions options,
            JsRuntime runtime,
            ObjectOutline outline,
            int indentation,
            UnknownWidths unknownWidths) {
        this.options = options;
        this.runtime = runtime;
        this.outline = outline;
        this.indentation = indentation;
        this.unknownWidths = unknownWidths;
    }

    /** @param innerLevels how many levels of objects the entry that was printed last goes down */
    String join(List<String> entries, int innerLevels) {
        if (options.compact == InspectOptions.PACKED) {
            return packed(entries);
        }
        String head = outline.base.isEmpty() ? outline.open : outline.base + " " + outline.open;
        JsObject elements = outline.elements;
        List<String> rows = elements != null && options.compact > 0 && entries.size() >= FEWEST_IN_COLUMNS
                ? inColumns(entries, elements)
                : entries;
        int frame = entries.size() + indentation + outline.open.length() + outline.base.length() + 10;
        if (innerLevels < options.compact
                && options.compact > 0
                && rows.size() == entries.size()
                && fits(rows, frame)) {
            String line = String.join(SEPARATOR, rows);
            if (line.indexOf('\n') < 0 || !runtime.has(InspectChange.MULTILINE_ENTRY_BREAKS)) {
                return head + " " + line + " " + outline.close;
            }
        }
        String margin = "\n" + " ".repeat(indentation);
        return head + margin + "  " + String.join("," + margin + "  ", rows) + margin + outline.close;
    }

    /** The brackets share their lines with the first and last entry. */
    private String packed(List<String> entries) {
        String head = outline.base.isEmpty() ? outline.open : outline.open + " " + outline.base;
        if (fits(entries, 0)) {
            return head + " " + String.join(SEPARATOR, entries) + " " + outline.close;
        }
        String margin = "\n" + " ".repeat(indentation + 2);
        return head + (head.length() == 1 ? " " : margin) + String.join("," + margin, entries) + " " + outline.close;
    }

    private boolean fits(List<String> entries, int frame) {
        long length = (long) frame + entries.size();
        for (String entry : entries) {
            length += Math.max(1, (options.colors ? TextWidth.withoutEscapes(entry) : entry).length());
        }
        return unknownWidths.fit(entries, options.breakLength - length)
                && (outline.base.indexOf('\n') < 0 || !runtime.has(InspectChange.MULTILINE_BASE_BREAKS));
    }

    /** Rows of short elements. A last entry beyond {@code maxArrayLength} keeps a row to itself. */
    private List<String> inColumns(List<String> entries, JsObject elements) {
        int count = entries.size() > options.maxArrayLength ? entries.size() - 1 : entries.size();
        int[] widths = new int[count];
        for (int i = 0; i < count; i++) {
            widths[i] = TextWidth.of(entries.get(i));
        }
        int columns = columnCount(widths, entries.size());
        if (columns < 2) {
            return entries;
        }
        int[] columnWidths = new int[columns];
        for (int i = 0; i < count; i++) {
            columnWidths[i % columns] = Math.max(columnWidths[i % columns], widths[i]);
        }
        boolean alignRight = holdsNumbers(elements, entries.size());
        List<String> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < count; i++) {
            String padding = " ".repeat(columnWidths[i % columns] - widths[i]);
            row.append(alignRight ? padding : "").append(entries.get(i));
            if (i == count - 1 || i % columns == columns - 1) {
                rows.add(row.toString());
                row.setLength(0);
            } else {
                row.append(SEPARATOR).append(alignRight ? "" : padding);
            }
        }
        rows.addAll(entries.subList(count, entries.size()));
        return rows;
    }

    /** Node aims at a square block, and takes a character to be 2.5 times as high as it is wide. */
    private int columnCount(int[] widths, int entryCount) {
        double total = 0;
        int cell = 0;
        for (int width : widths) {
            total += width + SEPARATOR.length();
            cell = Math.max(cell, width + SEPARATOR.length());
        }
        boolean evenEnough = total / cell > 5 || cell <= 8;
        if (!evenEnough || 3.0 * cell + indentation >= options.breakLength) {
            return 1;
        }
        double weighted = Math.max(1, cell - 3 - Math.sqrt(cell - total / entryCount));
        long forSquare = Math.round(Math.sqrt(2.5 * weighted * widths.length) / weighted);
        long forLine = (long) ((options.breakLength - indentation) / cell);
        return (int) Math.min(Math.min(forSquare, forLine), Math.min(4L * options.compact, MOST_COLUMNS));
    }

    private static boolean holdsNumbers(JsObject elements, int count) {
        for (int i = 0; i < count; i++) {
            Value element = elements.getIndex(i);
            boolean unknownNumber = element instanceof Unknown unknown && unknown.type() == UnknownType.NUMBER;
            if (!(element instanceof JsNumber || element instanceof JsBigInt || unknownNumber)) {
                return false;
            }
        }
        return true;
    }
}
