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
 */
public record Answer(String original, List<MarkedText> readings, List<Alternative> alternatives, boolean exact) {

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
            readings.add(new MarkCollector(text.substring(1, text.length() - 1), false).markedText());
        }
        if (text.indexOf('.') != text.lastIndexOf('.') && text.length() < 200 && text.matches("[\\d.]+")) {
            readings.addAll(ofLines(List.of(text.split("\\."))).readings());
        }
        return new Answer(
                original, readings, exactLines == null ? whole.alternatives() : List.of(), exactLines != null);
    }

    /** An answer whose lines are already known one by one. */
    public static Answer ofLines(List<String> lines) {
        String text = String.join("\n", lines);
        return new Answer(text, List.of(new MarkedText(Spelling.plain(text), List.of(), true)), List.of(), true);
    }

    private static boolean isFlatList(String text) {
        return text.lastIndexOf('[') == 0 && text.indexOf(']') == text.length() - 1 && text.contains(",");
    }
}
