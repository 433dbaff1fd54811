package predictorder.cli.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Stream;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;

/** The answer: each printed entry with its line and queue, and a bracket beside those that race or repeat. */
final class OutputTable {
    private static final int COMFORTABLE_ENTRIES = 48;
    private static final int MOST_ENTRIES = 48;
    private static final int MOST_ROWS_OF_AN_ENTRY = 24;
    private static final int BRACKETS_KEPT_IN_VIEW = 6;
    private static final int NARROWEST_TEXT = 32;
    private static final String CONTINUES = "↩";

    private record Bracket(int start, int end, String label, Color color) {}

    private final Screen screen;
    private final Prediction prediction;
    private final List<Bracket> brackets = new ArrayList<>();
    private final List<OutputEntry> entries;
    private final BitSet hidden;
    private int numberWidth;
    private int textRoom;
    private int textWidth;
    private int placeWidth;
    private int queueWidth;

    OutputTable(Screen screen, Prediction prediction, Order order) {
        this.screen = screen;
        this.prediction = prediction;
        int settledFrom = 0;
        for (RacingStretch stretch : RacingStretch.unsettledIn(order, prediction.orders())) {
            brackets.add(new Bracket(stretch.start(), stretch.end(), label(stretch), Color.YELLOW));
            settledFrom = stretch.end();
        }
        entries = order.output().subList(0, bracketRepeat(order, settledFrom));
        hidden = fold();
    }

    /** Marks one round of the repeating part, after the races, and returns how many entries are worth showing. */
    private int bracketRepeat(Order order, int settledFrom) {
        Order.Repeat repeat = order.repeat();
        if (repeat == null) {
            return order.output().size();
        }
        int start = Math.max(repeat.start(), settledFrom);
        int end = start + repeat.length();
        if (end > order.output().size()) {
            return order.output().size();
        }
        brackets.add(new Bracket(start, end, screen.words("text.repeats"), Color.CYAN));
        return end;
    }

    private String label(RacingStretch stretch) {
        if (!stretch.reordered()) {
            return screen.words("text.may-differ");
        }
        if (takesEverySequence(stretch)) {
            return screen.words("text.any-order", stretch.length());
        }
        return screen.words(prediction.certainty().race() ? "text.race" : "text.reordered", stretch.length());
    }

    /** Said only when each permutation has really been found. */
    private boolean takesEverySequence(RacingStretch stretch) {
        long permutations = 1;
        for (int i = 2;
                i <= stretch.length() && permutations <= prediction.orders().size();
                i++) {
            permutations *= i;
        }
        if (stretch.length() < 3 || permutations > prediction.orders().size()) {
            return false;
        }
        Set<List<String>> found = new HashSet<>();
        for (Order order : prediction.orders()) {
            found.add(order.output().stream()
                    .skip(stretch.start())
                    .limit(stretch.length())
                    .map(OutputEntry::text)
                    .toList());
        }
        return found.size() == permutations;
    }

    private BitSet fold() {
        int[] kinds = new int[entries.size()];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = Folds.kindOf(entries.get(i).at());
        }
        BitSet folded = Folds.of(kinds, COMFORTABLE_ENTRIES, MOST_ENTRIES);
        for (Bracket bracket : brackets.subList(0, Math.min(brackets.size(), BRACKETS_KEPT_IN_VIEW))) {
            folded.clear(bracket.start());
            folded.clear(bracket.end() - 1);
        }
        return folded;
    }

    void write() {
        if (entries.isEmpty()) {
            screen.line("  "
                    + screen.paint(
                            Color.DIM,
                            screen.words(prediction.onlyExports() ? "text.only-exports" : "text.no-output")));
            return;
        }
        measure();
        int index = 0;
        while (index < entries.size()) {
            int next = hidden.nextClearBit(index);
            if (next > index) {
                String gap =
                        DisplayWidth.padLeft("⋮", numberWidth) + "  " + screen.words("text.more-entries", next - index);
                screen.line(screen.paint(Color.DIM, gap));
                index = next;
            } else {
                writeEntry(index++);
            }
        }
    }

    private void measure() {
        numberWidth = 2 + Integer.toString(entries.size()).length();
        for (int i = hidden.nextClearBit(0); i < entries.size(); i = hidden.nextClearBit(i + 1)) {
            OutputEntry entry = entries.get(i);
            placeWidth = Math.max(placeWidth, DisplayWidth.of(place(entry)));
            queueWidth = Math.max(queueWidth, DisplayWidth.of(queue(entry)));
        }
        int labelWidth = 0;
        for (Bracket bracket : brackets) {
            labelWidth = Math.max(labelWidth, 4 + DisplayWidth.of(bracket.label()));
        }
        textRoom = Math.max(NARROWEST_TEXT, Screen.WIDTH - numberWidth - placeWidth - queueWidth - labelWidth - 8);
        for (int i = hidden.nextClearBit(0); i < entries.size(); i = hidden.nextClearBit(i + 1)) {
            for (String row : rows(entries.get(i), textRoom)) {
                textWidth = Math.max(textWidth, DisplayWidth.of(row));
            }
        }
    }

    private void writeEntry(int index) {
        OutputEntry entry = entries.get(index);
        Bracket bracket = bracketAt(index);
        List<String> rows = rows(entry, textRoom);
        for (int row = 0; row < rows.size(); row++) {
            boolean first = row == 0;
            String number = DisplayWidth.padLeft(first ? Integer.toString(index + 1) : "", numberWidth);
            String text = screen.paint(entry.stream() == Stream.STDERR ? Color.RED : Color.BOLD, rows.get(row));
            String origin =
                    DisplayWidth.pad(first ? place(entry) : "", placeWidth) + "   " + (first ? queue(entry) : "");
            StringBuilder line = new StringBuilder(screen.paint(Color.DIM, number))
                    .append("  ")
                    .append(text);
            line.append(" ".repeat(textWidth - DisplayWidth.of(rows.get(row)) + 3));
            line.append(screen.paint(Color.DIM, DisplayWidth.pad(origin, placeWidth + queueWidth + 3)));
            if (bracket != null) {
                boolean top = first && index == bracket.start();
                boolean bottom = row == rows.size() - 1 && index == bracket.end() - 1;
                String mark = top ? (bottom ? "◂ " : "┐ ") + bracket.label() : bottom ? "┘" : "│";
                line.append("  ").append(screen.paint(bracket.color(), mark));
            }
            screen.line(line.toString());
        }
    }

    private @Nullable Bracket bracketAt(int index) {
        for (Bracket bracket : brackets) {
            if (index >= bracket.start() && index < bracket.end()) {
                return bracket;
            }
        }
        return null;
    }

    /** The lines of an entry, safe to print. One that is too wide goes on in the next row. */
    private List<String> rows(OutputEntry entry, int columns) {
        List<String> rows = new ArrayList<>();
        String[] lines = entry.inWords(screen.wording()).text().split("\n", MOST_ROWS_OF_AN_ENTRY + 1);
        for (int i = 0; i < lines.length; i++) {
            String rest = SafeText.of(lines[i], 4 * columns);
            while (DisplayWidth.of(rest) > columns) {
                int end = DisplayWidth.endOfFit(rest, 0, columns - 1);
                rows.add(rest.substring(0, end) + CONTINUES);
                rest = rest.substring(end);
            }
            rows.add(i == lines.length - 1 && !entry.endsLine() ? rest + CONTINUES : rest);
        }
        if (rows.size() > MOST_ROWS_OF_AN_ENTRY) {
            rows.subList(MOST_ROWS_OF_AN_ENTRY, rows.size()).clear();
            rows.add("…");
        }
        return rows;
    }

    private String place(OutputEntry entry) {
        return screen.lineLabel(entry.at());
    }

    private String queue(OutputEntry entry) {
        String title = screen.words("queue." + entry.queue());
        return switch (entry.stream()) {
            case STDOUT -> title;
            case STDERR -> screen.words("text.on-stderr", title);
            case DIALOG -> screen.words("text.in-dialog", title);
        };
    }
}
