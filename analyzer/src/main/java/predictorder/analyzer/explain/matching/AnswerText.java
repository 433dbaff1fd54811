package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;
import predictorder.grammar.answer.MarkedText;

/**
 * One reading of an answer, with those of its marks that the program's own strings do not overrule. A match can step over
 * a mark only if it says nothing, or is listed here as a claim, a denial or a reason for the checker to follow up.
 */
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
    /** Where the program's own strings and lines stand. */
    final BitSet named = new BitSet();

    private final Map<Integer, List<Mark>> marksByStart = new HashMap<>();
    private final List<Mark> reasons;
    private final Denials denials;

    public AnswerText(MarkedText marked, Vocabulary vocabulary) {
        this.text = marked.text();
        this.vocabulary = vocabulary;
        this.onePerLine = marked.onePerLine();
        this.hasSeveralLines = onePerLine || text.contains("\n");
        for (int at = 0; at < text.length() && !onePerLine; ) {
            int end = vocabulary.entryEnd(text, at);
            named.set(at, Math.max(at, end));
            at = Math.max(at + 1, end);
        }
        List<Mark> words = new ArrayList<>();
        for (Mark mark : marked.marks()) {
            if (mark.kind() != Kind.ASIDE && !isPrintedText(mark) && !isLoneWord(mark)) {
                add(mark);
                words.add(mark);
            }
        }
        Positions.settle(this, words);
        this.denials = new Denials(this, words);
        this.reasons = new Asides(this).read(marked.marks());
        if (!onePerLine && !vocabulary.printsPromise()) {
            markConsoleEcho();
        }
        if (!onePerLine) {
            markEchoedUndefined();
        }
    }

    public static List<AnswerText> readingsOf(Answer answer, Vocabulary vocabulary) {
        List<AnswerText> readings = new ArrayList<>();
        for (MarkedText reading : answer.readings()) {
            readings.add(new AnswerText(reading, vocabulary));
        }
        return readings;
    }

    /** Whether its lines were given one by one, so that none can be misread. */
    public boolean isExact() {
        return onePerLine;
    }

    public String text() {
        return text;
    }

    /** The stretches that explain, and that nothing checks. */
    public List<Mark> reasons() {
        return reasons;
    }

    /** The stretches that name a line which is said not to print. */
    public List<Mark> denied() {
        return denials.subjects();
    }

    /** Where the next string of the program, number or other value stands, outside marks; else the end of the text. */
    int nextLine(int from) {
        int at = from;
        while (at < text.length() && !named.get(at)) {
            int end = stepFrom(at);
            if (end == at && (Character.isDigit(text.charAt(at)) || LineMatcher.nesting(text.charAt(at)) > 0)) {
                break;
            }
            at = Math.max(end, at + 1);
        }
        return at;
    }

    boolean isDenied(int at) {
        return denials.covers(at);
    }

    /** The marks that start in this range, in order. */
    public List<Mark> marksIn(int from, int to) {
        List<Mark> marks = new ArrayList<>();
        for (int at = from; at < to; at++) {
            marks.addAll(marksAt(at));
        }
        return marks;
    }

    /** The end of the longest mark here that a match can step over, or this offset if there is none. */
    int stepFrom(int at) {
        int end = at;
        for (Mark mark : marksAt(at)) {
            end = gapOf(mark) == null ? end : Math.max(end, mark.end());
        }
        return end;
    }

    void remove(Mark mark) {
        Objects.requireNonNull(marksByStart.get(mark.start())).remove(mark);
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
            case FILLER, THEN, AND, REPEAT_BEFORE, NOTHING, ASIDE, REASON -> Gap.COMMA;
            case TIME_AT, TIME_AFTER, TIME_EVERY, SYNC, MICROTASK, MACROTASK, ANY_ORDER -> Gap.COMMA;
            case THROWS ->
                namesError(Gap.skipSoft(text, mark.end())) || text.startsWith(":", mark.end()) ? Gap.COMMA : null;
            case REPEAT_AFTER, ELLIPSIS, FIRST, LAST, GLOSS, TERM, NOT_PRINTED, WITHOUT, NEGATION, RELATION -> null;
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
            case REASON -> named.get(mark.start());
            case NOT_PRINTED, WITHOUT, NEGATION, RELATION, ANY_ORDER -> named.nextClearBit(mark.start()) >= mark.end();
            case LABEL -> holdsEntry(mark);
            case REPEAT_BEFORE, REPEAT_AFTER -> opensWithEntry(mark);
            default -> opensWithEntry(mark) && !introducesQuotation(mark);
        };
    }

    /** A "then" on a line of its own, or a "finally" that ends a list, may be meant as one more printed line. */
    private boolean isLoneWord(Mark mark) {
        Kind kind = mark.kind();
        if ((kind != Kind.FILLER
                        && kind != Kind.THEN
                        && kind != Kind.FIRST
                        && kind != Kind.LAST
                        && kind != Kind.NOTHING
                        && !kind.isQueue())
                || !Gap.isSpaced(text.charAt(mark.start()))
                || Vocabulary.wordEnd(text, mark.start()) != mark.end()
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
            case "string", "number", "boolean", "object", "function", "symbol", "bigint" -> false;
            default -> !vocabulary.hasWord(word) && !word.endsWith("error");
        };
    }

    /** Whether the space at this offset breaks a word of the program, as in "time out", into two that are not. */
    boolean breaksWord(int space) {
        int start = space;
        while (start > 0 && Character.isLetter(text.charAt(start - 1)) && Gap.isSpaced(text.charAt(start - 1))) {
            start--;
        }
        if (!text.startsWith(" ", space) || space + 1 == text.length() || space - start < 2) {
            return false;
        }
        int end = Vocabulary.wordEnd(text, space + 1);
        return end - space > 2
                && isForeignWord(start)
                && isForeignWord(space + 1)
                && vocabulary.hasWord(
                        Vocabulary.lowerCase(text.substring(start, space) + text.substring(space + 1, end)));
    }

    /** Only the console's arrow tells its own {@code undefined} from one that the program prints. */
    private void markEchoedUndefined() {
        for (String arrow : List.of("<", "<·", "<-", "←")) {
            String echo = arrow + " undefined";
            int start = text.indexOf("\n" + echo) + 1;
            if (start > 0 && !vocabulary.isPrintedLine(echo)) {
                add(new Mark(Kind.FILLER, start, start + echo.length(), 0));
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
                add(new Mark(Kind.FILLER, lineStart, end, 0));
            }
        }
    }
}
