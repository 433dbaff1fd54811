package predictorder.grammar.answer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An answer, with every way in which it can be taken before the output is known.
 *
 * @param readings the likeliest first: a numbered list with and without its numbers, an array as lines and as a value
 * @param alternatives its parts if it may be several answers, joined by "or" or headed by runtimes; else empty
 * @param exact whether it is a JSON array of strings
 * @param excerpt whether it is to be a stretch of the output, and not all of it
 */
public record Answer(
        String original, List<MarkedText> readings, List<Alternative> alternatives, boolean exact, boolean excerpt) {

    /**
     * One of several answers that are given together.
     *
     * @param runtime the runtime that its heading names, spelled as on the command line
     */
    public record Alternative(String text, @Nullable String runtime) {}

    public static Answer read(String original) {
        String text = Spelling.plain(original).strip();
        List<MarkedText> readings = new ArrayList<>();
        List<String> exactLines = JsonAnswer.linesOf(original);
        if (exactLines != null) {
            readings.addAll(ofLines(exactLines).readings());
        }
        String unnumbered = NumberedList.withoutNumbers(text);
        if (unnumbered != null) {
            readings.add(new MarkCollector(unnumbered, true).markedText());
        }
        MarkCollector whole = new MarkCollector(text, false);
        readings.add(whole.markedText());
        if (exactLines == null && isFlatList(text)) {
            readings.add(new MarkedText(text.substring(1, text.length() - 1).replace(',', '\n'), List.of(), true));
        }
        if (text.lastIndexOf('(') == 0 && text.indexOf(')') == text.length() - 1) {
            readings.add(
                    readings.size() - 1, new MarkCollector(text.substring(1, text.length() - 1), false).markedText());
        }
        if (text.indexOf('.') != text.lastIndexOf('.') && text.length() < 200 && text.matches("[\\d.]+")) {
            readings.addAll(ofLines(List.of(text.split("\\."))).readings());
        }
        // A spreadsheet takes "1432" for a number, and may save it as "1,432" or "1432.0".
        if (text.length() < 20
                && (text.endsWith(".0") || text.lastIndexOf(',') == text.length() - 4)
                && text.matches("\\d{3,}\\.0|\\d{1,3}(,\\d{3})+")) {
            readings.addAll(
                    ofLines(List.of(text.replace(".0", "").replace(",", "").split("")))
                            .readings());
        }
        return new Answer(
                original, readings, exactLines == null ? whole.alternatives() : List.of(), exactLines != null, false);
    }

    public Answer asExcerpt() {
        return new Answer(original, readings, List.of(), exact, true);
    }

    /** An answer whose lines are already known one by one. */
    public static Answer ofLines(List<String> lines) {
        String text = String.join("\n", lines);
        return new Answer(text, List.of(new MarkedText(Spelling.plain(text), List.of(), true)), List.of(), true, false);
    }

    private static boolean isFlatList(String text) {
        return text.lastIndexOf('[') == 0 && text.indexOf(']') == text.length() - 1 && text.contains(",");
    }
}
