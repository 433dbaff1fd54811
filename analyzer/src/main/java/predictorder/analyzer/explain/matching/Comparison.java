package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.explain.matching.AnswerMatch.Fit;
import predictorder.analyzer.explain.matching.Interpretation.Entry;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/**
 * An answer laid beside one output.
 *
 * @param answer the reading that was compared
 * @param agreed the lines that the answer gets right, from the start
 * @param rest what the answer lists after those
 * @param due the index of the line that the answer should have next, or the number of lines if there is none
 * @param outlasts whether the answer agrees with every line and goes on
 */
public record Comparison(
        AnswerText answer, Fit fit, List<Agreement> agreed, List<String> rest, int due, boolean outlasts) {

    /** The answer spells the line with this index as {@code written}, from {@code start} to {@code end}. */
    public record Agreement(int index, String written, int start, int end) {}

    /** Takes the reading that fits best, or else the one that agrees for longest. */
    public static Comparison of(List<AnswerText> readings, List<ExpectedLine> lines) {
        Comparison best = null;
        for (AnswerText reading : readings) {
            Comparison comparison = of(reading, lines, 0, false);
            if (best == null || comparison.isCloserThan(best)) {
                best = comparison;
            }
            if (best.fit == Fit.WHOLE) {
                break;
            }
        }
        return Objects.requireNonNull(best);
    }

    /** The same with the stretch of the lines that suits the answer best. */
    public static Comparison ofExcerpt(List<AnswerText> readings, List<ExpectedLine> lines) {
        Comparison best = of(readings, lines);
        for (AnswerText reading : readings) {
            for (int first = 0; first < lines.size() && best.fit != Fit.WHOLE; first++) {
                if (new AnswerMatch(reading).after(lines.get(first)).isAlive()) {
                    Comparison comparison = of(reading, lines, first, true);
                    best = comparison.isCloserThan(best) ? comparison : best;
                }
            }
        }
        return best;
    }

    public boolean isCloserThan(Comparison other) {
        return fit != other.fit ? fit.compareTo(other.fit) > 0 : agreed.size() > other.agreed.size();
    }

    private static Comparison of(AnswerText answer, List<ExpectedLine> lines, int first, boolean isExcerpt) {
        AnswerMatch match = new AnswerMatch(answer, first);
        int read = first;
        while (read < lines.size() && !(isExcerpt && match.fit() == Fit.WHOLE)) {
            AnswerMatch next = match.after(lines.get(read));
            if (!next.isAlive()) {
                break;
            }
            match = next;
            read++;
        }
        Fit fit = read == lines.size() || isExcerpt ? match.fit() : Fit.NONE;
        List<Entry> entries = match.entries();
        Interpretation reading = Objects.requireNonNull(match.chosen());
        int from = reading.at();
        if (fit == Fit.NONE && !entries.isEmpty() && isPartOfEntry(answer, entries.get(entries.size() - 1))) {
            Entry part = entries.remove(entries.size() - 1);
            from = part.start();
            read = part.index();
        }
        List<Agreement> agreed = new ArrayList<>();
        for (Entry entry : entries) {
            agreed.add(new Agreement(
                    entry.index(), answer.text.substring(entry.start(), entry.end()), entry.start(), entry.end()));
        }
        List<String> rest = new ArrayList<>();
        if (fit == Fit.NONE) {
            if (reading.owed() > 0 && !agreed.isEmpty()) {
                rest.add(agreed.get(agreed.size() - 1).written());
            }
            split(match, from, rest);
        }
        return new Comparison(answer, fit, agreed, rest, read, read == lines.size() && !rest.isEmpty());
    }

    /** The line "load 1" agrees with the start of the entry "load 1 done", but that is not what was meant. */
    private static boolean isPartOfEntry(AnswerText answer, Entry entry) {
        String text = answer.text;
        int next = Gap.skipSoft(text, entry.end());
        if (next == text.length() || opensMark(answer, next) || isRunTogether(text)) {
            return false;
        }
        Gap gap = Gap.of(text, entry.end(), next);
        return gap == Gap.NONE
                || answer.vocabulary.entryEnd(text, entry.start()) > entry.end()
                || (gap == Gap.SPACE && answer.hasSeveralLines && answer.vocabulary.entryEnd(text, next) < 0);
    }

    private static boolean opensMark(AnswerText answer, int at) {
        for (Mark mark : answer.marksAt(at)) {
            if (mark.kind() != Kind.GLOSS && mark.kind() != Kind.TERM) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRunTogether(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (!Character.isLetterOrDigit(text.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    /** Past the first mistake nothing guides the reading but the program's strings and the separators. */
    private static void split(AnswerMatch match, int from, List<String> entries) {
        AnswerText answer = match.answer;
        for (int at = match.nextEntry(from); at < answer.text.length(); ) {
            int end = entryEnd(answer, at);
            entries.add(answer.text.substring(at, end));
            at = match.nextEntry(end);
        }
    }

    private static int entryEnd(AnswerText answer, int start) {
        String text = answer.text;
        int known = answer.vocabulary.entryEnd(text, start);
        int end = Math.max(known, start + 1);
        for (Mark mark : answer.marksAt(start)) {
            end = Math.max(end, mark.end());
        }
        int depth = LineMatcher.nesting(text.charAt(start));
        while (end < text.length()) {
            int next = Gap.skipSoft(text, end);
            if (next == text.length() || (depth <= 0 && partsEntries(answer, end, next))) {
                break;
            }
            depth += LineMatcher.nesting(text.charAt(next));
            end = next + 1;
        }
        return end;
    }

    private static boolean partsEntries(AnswerText answer, int end, int next) {
        Gap gap = Gap.of(answer.text, end, next);
        // Where line breaks part the entries, a dash within a word belongs to it, as in a date.
        boolean isInnerDash = answer.hasSeveralLines
                && gap == Gap.NONE
                && answer.text.charAt(next) == '-'
                && !answer.text.startsWith("->", next);
        if (gap == Gap.LINE || (answer.markAt(next, Kind.SEPARATOR) != null && !isInnerDash)) {
            return true;
        }
        boolean opensEntry = answer.vocabulary.entryEnd(answer.text, next) >= 0
                || opensMark(answer, next)
                || (Character.isDigit(answer.text.charAt(end - 1)) && Character.isDigit(answer.text.charAt(next)));
        return !answer.hasSeveralLines && (gap.exceeds(Gap.SPACE) || (gap == Gap.SPACE && opensEntry));
    }
}
