package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;
import predictorder.grammar.answer.MarkedText;

/** One reading of an answer, with those of its marks that the program's own strings do not overrule. */
public final class AnswerText {
    /**
     * An offset at which a printed line may start.
     *
     * @param gap the strongest separator on the way there
     * @param copies the count that stands before the line, else 1
     */
    record Start(int at, Gap gap, int copies) {}

    final String text;
    final Vocabulary vocabulary;
    final boolean onePerLine;
    final boolean hasSeveralLines;
    private final MarkedText marked;
    private final Map<Integer, List<Mark>> marksByStart = new HashMap<>();

    public AnswerText(MarkedText marked, Vocabulary vocabulary) {
        this.text = marked.text();
        this.vocabulary = vocabulary;
        this.onePerLine = marked.onePerLine();
        this.hasSeveralLines = onePerLine || text.contains("\n");
        this.marked = marked;
        for (Mark mark : marked.marks()) {
            if (!isPrintedText(mark) && !isLoneWord(mark)) {
                add(mark);
            }
        }
        if (!onePerLine && !vocabulary.printsPromise()) {
            markConsoleEcho();
        }
        if (!onePerLine) {
            markEchoedUndefined();
        }
    }

    MarkedText marked() {
        return marked;
    }

    void add(Mark mark) {
        List<Mark> marks = marksByStart.get(mark.start());
        if (marks == null) {
            marks = new ArrayList<>(2);
            marksByStart.put(mark.start(), marks);
        }
        marks.add(mark);
    }

    List<Mark> marksAt(int at) {
        return marksByStart.getOrDefault(at, List.of());
    }

    @Nullable
    Mark markAt(int at, Kind kind) {
        for (Mark mark : marksAt(at)) {
            if (mark.kind() == kind) {
                return mark;
            }
        }
        return null;
    }

    /** Every offset that separators, labels and notes lead to from the given one, in order. */
    Collection<Start> startsFrom(int from) {
        TreeMap<Integer, Start> starts = new TreeMap<>();
        starts.put(from, new Start(from, Gap.NONE, 1));
        for (Integer at = from; at != null && at < text.length(); at = starts.higherKey(at)) {
            Start start = Objects.requireNonNull(starts.get(at));
            if (Gap.isSoft(text, at)) {
                int runStart = at;
                while (runStart > Math.max(from, at - 4) && Gap.isSoft(text, runStart - 1)) {
                    runStart--;
                }
                reach(starts, new Start(at + 1, start.gap().max(Gap.of(text, runStart, at + 1)), start.copies()));
            }
            for (Mark mark : marksAt(at)) {
                Gap gap = gapOf(mark);
                if (gap != null) {
                    int copies = mark.kind() == Kind.REPEAT_BEFORE ? mark.count() : start.copies();
                    reach(starts, new Start(mark.end(), start.gap().max(gap), copies));
                }
            }
        }
        return starts.values();
    }

    private static void reach(Map<Integer, Start> starts, Start start) {
        Start known = starts.get(start.at());
        if (known == null || start.gap().exceeds(known.gap())) {
            starts.put(start.at(), start);
        }
    }

    /** How a mark parts two lines, or null if it says something about the output and cannot be stepped over. */
    private @Nullable Gap gapOf(Mark mark) {
        return switch (mark.kind()) {
            case SEPARATOR, LABEL -> Gap.LINE;
            case FILLER, AND, NOTE, REMARK, REPEAT_BEFORE, NOTHING -> Gap.COMMA;
            case THROWS ->
                namesError(Gap.skipSoft(text, mark.end())) || text.startsWith(":", mark.end()) ? Gap.COMMA : null;
            case REPEAT_AFTER, ELLIPSIS, CLAIM -> null;
        };
    }

    private boolean namesError(int at) {
        return at < text.length()
                && Vocabulary.lowerCase(text.substring(at, Vocabulary.wordEnd(text, at)))
                        .endsWith("error");
    }

    private boolean isPrintedText(Mark mark) {
        return switch (mark.kind()) {
            case SEPARATOR, ELLIPSIS -> false;
            case NOTE -> !hasLetter(mark);
            case REMARK -> !hasWordOfItsOwn(mark);
            case LABEL -> holdsEntry(mark);
            case REPEAT_BEFORE, REPEAT_AFTER -> opensWithEntry(mark);
            default -> opensWithEntry(mark) && !introducesQuotation(mark);
        };
    }

    /** A "then" on a line of its own, or a "finally" that ends a list, may be meant as one more printed line. */
    boolean isLoneWord(Mark mark) {
        if ((mark.kind() != Kind.FILLER && mark.kind() != Kind.NOTHING)
                || !Gap.isSpaced(text.charAt(mark.start()))
                || Vocabulary.wordEnd(text, mark.start()) != mark.end()
                || text.startsWith("immediately", mark.start())
                || opensWithEntry(mark)) {
            return false;
        }
        int before = mark.start();
        while (before > 0 && Gap.isSoft(text, before - 1)) {
            before--;
        }
        if (before == 0 || text.charAt(before) == ':' || text.startsWith(":", mark.end())) {
            return false;
        }
        Gap opening = text.charAt(before - 1) == '>' || text.charAt(before - 1) == '→'
                ? Gap.LINE
                : Gap.of(text, before, mark.start());
        int next = Gap.skipSoft(text, mark.end());
        if (next == text.length()) {
            return opening.exceeds(Gap.QUOTES);
        }
        boolean closesLine =
                Gap.of(text, mark.end(), next) == Gap.LINE || text.startsWith("->", next) || text.startsWith("→", next);
        return opening == Gap.LINE ? closesLine : text.charAt(before) == ',' && text.charAt(mark.end()) == ',';
    }

    /** The number in "3 times" or "1 second later" is no entry, although the program may print that number. */
    private boolean opensWithEntry(Mark mark) {
        return vocabulary.entryEnd(text, mark.start())
                >= (Character.isDigit(text.charAt(mark.start())) ? mark.end() : 0);
    }

    private boolean hasLetter(Mark mark) {
        for (int at = mark.start(); at < mark.end(); at++) {
            if (Character.isLetter(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** What follows a dash may be a reason or just the next lines; a reason has a word that the program has not. */
    private boolean hasWordOfItsOwn(Mark mark) {
        int end = Math.min(mark.end(), mark.start() + 200);
        for (int at = mark.start(); at < end; at = Vocabulary.wordEnd(text, at)) {
            // "a - b - c" is a list.
            if (at > mark.start() + 1 && text.startsWith("- ", mark.start()) && text.startsWith("- ", at)) {
                return false;
            }
            if (isForeignWord(at)) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsEntry(Mark label) {
        if (text.startsWith("\n", label.end())
                && !vocabulary.isPrintedLine(text.substring(label.start(), label.end()))) {
            return false;
        }
        for (int at = label.start(); at < label.end(); at = Vocabulary.wordEnd(text, at)) {
            if (vocabulary.entryEnd(text, at) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** In {@code First "second", then "first"} the quotes tell which words are printed. */
    private boolean introducesQuotation(Mark mark) {
        boolean quoted = mark.start() > 0 && isQuote(mark.start() - 1);
        int next = text.startsWith(" ", mark.end()) ? mark.end() + 1 : mark.end();
        return !quoted && next < text.length() && isQuote(next);
    }

    boolean isQuote(int at) {
        return "'\"`".indexOf(text.charAt(at)) >= 0;
    }

    /** Whether a word starts here that is neither in the program's strings nor the name of a value. */
    boolean isForeignWord(int at) {
        if (!Vocabulary.startsWord(text, at)) {
            return false;
        }
        String word = Vocabulary.lowerCase(text.substring(at, Vocabulary.wordEnd(text, at)));
        return switch (word) {
            case "undefined", "null", "true", "false", "nan", "infinity", "uncaught" -> false;
            default -> !vocabulary.hasWord(word) && !word.endsWith("error");
        };
    }

    /** Only the console's arrow tells its own {@code undefined} from one that the program prints. */
    private void markEchoedUndefined() {
        for (String arrow : List.of("<", "<·", "<-", "←")) {
            String echo = arrow + " undefined";
            int start = text.indexOf("\n" + echo) + 1;
            if (start > 0 && !vocabulary.isPrintedLine(echo)) {
                add(new Mark(Kind.NOTE, start, start + echo.length(), 0));
            }
        }
    }

    /** A browser's console also shows the value of the last statement, which is often a promise. */
    private void markConsoleEcho() {
        int start = text.indexOf("Promise {");
        int end = start < 0 ? -1 : text.indexOf('}', start) + 1;
        if (end > 0 && (end == text.length() || text.charAt(end) == '\n') && hasSeveralLines) {
            int lineStart = text.lastIndexOf('\n', start) + 1;
            if (List.of("", "<", "<·", "<-", "←", "//")
                    .contains(text.substring(lineStart, start).strip())) {
                add(new Mark(Kind.NOTE, lineStart, end, 0));
            }
        }
    }
}
