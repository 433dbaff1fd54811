package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.explain.matching.Vocabulary;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Stream;

/**
 * The output of one order as the lines that an answer lists.
 *
 * @param entries for each line, the output entry that starts it
 */
record Transcript(List<ExpectedLine> lines, List<OutputEntry> entries) {
    /** An endless order holds this many lines at least, if it prints on. */
    private static final int LINES_OF_ENDLESS_OUTPUT = 20;

    /** Goes on through the cycle of an endless order until there are {@code atLeast} lines. */
    static Transcript of(Order order, Vocabulary vocabulary, int atLeast) {
        List<OutputEntry> output = new ArrayList<>(order.output());
        Order.Repeat repeat = order.repeat();
        while (repeat != null && repeat.length() > 0 && output.size() < atLeast) {
            output.add(output.get(output.size() - repeat.length()));
        }
        Transcript transcript = new Transcript(new ArrayList<>(), new ArrayList<>());
        for (int start = 0, end; start < output.size(); start = end) {
            OutputEntry first = output.get(start);
            StringBuilder text = new StringBuilder();
            StringBuilder pattern = new StringBuilder();
            end = start;
            do {
                OutputEntry entry = output.get(end++);
                text.append(entry.text());
                pattern.append(pattern(entry.text(), entry.unknownParts()));
            } while (end < output.size()
                    && !output.get(end - 1).endsLine()
                    && output.get(end).stream() == first.stream());
            boolean isStandardError = first.stream() == Stream.STDERR;
            if (isStandardError
                    && end == output.size()
                    && order.end() == Ending.CRASHED
                    && pattern.indexOf("Uncaught") != 0) {
                pattern.insert(0, "Uncaught ");
            }
            transcript.lines.add(ExpectedLine.of(text.toString(), pattern.toString(), isStandardError, vocabulary));
            transcript.entries.add(first);
        }
        return transcript;
    }

    static String pattern(String text, List<OutputEntry.TextRange> unknownParts) {
        StringBuilder pattern = new StringBuilder();
        int copied = 0;
        for (OutputEntry.TextRange part : unknownParts) {
            pattern.append(text, copied, part.start()).append(ExpectedLine.UNKNOWN);
            copied = part.end();
        }
        return pattern.append(text, copied, text.length()).toString();
    }

    /** Whether the call that prints this line prints again later, so that "…" after it stands for more of the same. */
    boolean recurs(int index) {
        Place at = entries.get(index).at();
        for (int later = index + 1; later < entries.size(); later++) {
            if (Objects.equals(at, entries.get(later).at())) {
                return true;
            }
        }
        return index >= LINES_OF_ENDLESS_OUTPUT - 1;
    }
}
