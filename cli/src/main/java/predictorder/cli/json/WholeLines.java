package predictorder.cli.json;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;

/**
 * Joins what several {@code process.stdout.write} calls put on one line, so that readers can take each entry as lines.
 */
public final class WholeLines {
    private WholeLines() {}

    public static Order of(Order order) {
        List<OutputEntry> pieces = order.output();
        List<OutputEntry> lines = new ArrayList<>(pieces.size());
        Order.Repeat repeat = order.repeat();
        int repeatStart = -1;
        int repeatEnd = -1;
        for (int start = 0; start < pieces.size(); ) {
            int end = start + 1;
            while (end < pieces.size()
                    && !pieces.get(end - 1).endsLine()
                    && pieces.get(end).stream() == pieces.get(start).stream()) {
                end++;
            }
            repeatStart = repeat != null && start == repeat.start() ? lines.size() : repeatStart;
            lines.add(end == start + 1 ? pieces.get(start) : join(pieces.subList(start, end)));
            repeatEnd = repeat != null && end == repeat.start() + repeat.length() ? lines.size() : repeatEnd;
            start = end;
        }
        Order.Repeat inLines =
                repeatStart >= 0 && repeatEnd >= 0 ? new Order.Repeat(repeatStart, repeatEnd - repeatStart) : null;
        return new Order(
                order.when(),
                order.end(),
                order.exitCode(),
                lines,
                order.printsOn(),
                inLines,
                order.starved(),
                order.trace());
    }

    /** The line counts as printed by its last piece. */
    private static OutputEntry join(List<OutputEntry> pieces) {
        StringBuilder text = new StringBuilder();
        List<OutputEntry.TextRange> unknownParts = new ArrayList<>();
        for (OutputEntry piece : pieces) {
            for (OutputEntry.TextRange part : piece.unknownParts()) {
                unknownParts.add(new OutputEntry.TextRange(text.length() + part.start(), text.length() + part.end()));
            }
            text.append(piece.text());
        }
        OutputEntry last = pieces.get(pieces.size() - 1);
        return new OutputEntry(
                text.toString(),
                last.endsLine(),
                last.stream(),
                last.at(),
                last.through(),
                unknownParts,
                last.queue(),
                last.step());
    }
}
