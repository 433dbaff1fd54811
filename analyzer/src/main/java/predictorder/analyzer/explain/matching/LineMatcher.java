package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.answer.Lengths;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/**
 * Finds where one printed line can end in an answer, given where it starts. Case, quotes and punctuation may differ;
 * letters, digits, signs and the shape of arrays and objects may not.
 */
final class LineMatcher {
    /** @param inner the strongest separator that the answer puts inside the line */
    record End(int at, Gap inner) {}

    private static final List<String> UNQUOTED_VALUES = List.of("true", "false", "null", "undefined", "NaN");

    private final AnswerText answer;
    private final String text;
    private final String line;
    private final List<End> ends = new ArrayList<>();
    /** Keeps several unknown parts from multiplying the work. */
    private final Set<List<Object>> tried = new HashSet<>();

    private LineMatcher(AnswerText answer, String line) {
        this.answer = answer;
        this.text = answer.text;
        this.line = line;
    }

    static List<End> ends(AnswerText answer, String line, int start) {
        LineMatcher matcher = new LineMatcher(answer, line);
        int first = Gap.skipSoft(line, 0);
        if (first < line.length() && start < answer.text.length() && !Gap.isSoft(answer.text, start)) {
            matcher.match(first, start, 0, Gap.NONE);
        }
        return matcher.ends;
    }

    /** Both offsets are at characters that count. */
    private void match(int lineStart, int textStart, int startDepth, Gap startInner) {
        int i = lineStart;
        int at = textStart;
        int depth = startDepth;
        Gap inner = startInner;
        while (at < text.length()) {
            char c = line.charAt(i);
            if (c == ExpectedLine.UNKNOWN) {
                matchUnknown(i, at, depth, inner);
                return;
            }
            if (c == ExpectedLine.MESSAGE) {
                matchMessage(at, inner);
                return;
            }
            String preview = depth > 0 && c == '[' && text.startsWith("Array(", at)
                    ? "Array(" + Lengths.itemsAt(line, i) + ")"
                    : null;
            if (preview != null && text.startsWith(preview, at)) {
                i = closingBracket(i + 1);
                at += preview.length() - 1;
            } else if (depth > 0 && text.charAt(at) == '…' && c != '…') {
                i = closingBracket(i) - 1;
            } else if (Character.toLowerCase(c) != Character.toLowerCase(text.charAt(at))) {
                return;
            } else {
                depth = Math.max(0, depth + nesting(c));
            }
            inner = crossGap(i + 1, at + 1, depth, inner);
            if (inner == null) {
                return;
            }
            i = Gap.skipSoft(line, i + 1);
            at = Gap.skipSoft(text, at + 1);
        }
    }

    /** Compares the gaps at the two offsets. Returns null if they disagree, or if the line ends here. */
    private @Nullable Gap crossGap(int i, int at, int depth, Gap inner) {
        int lineNext = Gap.skipSoft(line, i);
        if (lineNext == line.length()) {
            ends.add(new End(at, inner));
            return null;
        }
        int next = Gap.skipSoft(text, at);
        boolean parted = next > at;
        if (parted != (lineNext > i)
                && isSameKind(line.charAt(i - 1), line.charAt(lineNext))
                && !(parted && answer.breaksWord(at))) {
            return null;
        }
        // In "a - 1" the dash parts two entries, and is no minus sign.
        if (parted && lineNext == i && line.charAt(i - 1) == '-' && Character.isDigit(line.charAt(i))) {
            return null;
        }
        if (depth > 0) {
            return hasSameShape(i, lineNext, at, next) ? inner : null;
        }
        Mark and = answer.markAt(next, Kind.AND);
        if (and != null && lineNext > i) {
            resume(lineNext, Gap.skipSoft(text, and.end()), depth, inner.max(Gap.COMMA));
        }
        Gap gap = Gap.of(text, at, next);
        return gap.exceeds(Gap.of(line, i, lineNext)) ? inner.max(gap) : inner;
    }

    private void resume(int i, int at, int depth, Gap inner) {
        if (tried.add(List.of(i, at, inner))) {
            match(i, at, depth, inner);
        }
    }

    /** A space matters between two digits or two letters, but "timer 1" is "timer1". */
    private static boolean isSameKind(char a, char b) {
        return Gap.isSpaced(a) && Gap.isSpaced(b) && Character.isDigit(a) == Character.isDigit(b);
    }

    /** Inside an array or object, commas count, and so do the quotes that tell '1' from 1. */
    private boolean hasSameShape(int i, int lineNext, int at, int next) {
        if (text.startsWith("…", next) || line.charAt(lineNext) == ExpectedLine.UNKNOWN) {
            return true;
        }
        String printed = line.substring(i, lineNext);
        String written = text.substring(at, next);
        if (nesting(line.charAt(lineNext)) < 0) {
            return nesting(line.charAt(i - 1)) <= 0 || endsInQuote(printed.strip()) == endsInQuote(written.strip());
        }
        return printed.contains(",") == written.contains(",")
                && (!startsUnquotedValue(lineNext) || endsInQuote(printed) == endsInQuote(written));
    }

    private boolean startsUnquotedValue(int i) {
        int end = i + 1;
        while (end < line.length() && Gap.isSpaced(line.charAt(end))) {
            end++;
        }
        boolean isKey = line.substring(end, Gap.skipSoft(line, end)).contains(":");
        char first = line.charAt(i);
        return !isKey && (Character.isDigit(first) || first == '-' || UNQUOTED_VALUES.contains(line.substring(i, end)));
    }

    private static boolean endsInQuote(String gap) {
        return gap.endsWith("'") || gap.endsWith("\"");
    }

    private void matchUnknown(int i, int start, int depth, Gap inner) {
        boolean endsLine = Gap.skipSoft(line, i + 1) == line.length();
        int limit = unknownLimit(start);
        for (int end = start + 1; end <= limit; end++) {
            boolean runsOn = endsLine ? end < limit && !Gap.isSoft(text, end) : end < limit && isInsideWord(end);
            if (!runsOn && !Gap.isSoft(text, end - 1) && !isAnotherLine(start, end)) {
                Gap crossed = crossGap(i + 1, end, depth, inner);
                if (crossed != null) {
                    resume(Gap.skipSoft(line, i + 1), Gap.skipSoft(text, end), depth, crossed);
                }
            }
        }
    }

    /** An unknown number may happen to equal a printed one, but a printed word is that line out of place. */
    private boolean isAnotherLine(int start, int end) {
        return Character.isLetter(text.charAt(start))
                && answer.vocabulary.entryEnd(text, start) == end
                && answer.vocabulary.isPrintedLine(text.substring(start, end));
    }

    private void matchMessage(int start, Gap inner) {
        int limit = unknownLimit(start);
        int clause = start;
        for (int end = start + 1; end <= limit && inner != Gap.LINE; end++) {
            if (",;、".indexOf(text.charAt(end - 1)) >= 0) {
                clause = Gap.skipSoft(text, end);
            } else if (!Gap.isSoft(text, end - 1)
                    && (end == limit || Gap.isSoft(text, end))
                    && endsMessage(clause, end)) {
                ends.add(new End(end, inner));
            }
        }
    }

    /** A message ends in a phrase. A lone value, a number or a string of the program there is one more entry. */
    private boolean endsMessage(int start, int end) {
        if (answer.vocabulary.entryEnd(text, start) >= end) {
            return false;
        }
        int lastWord = text.lastIndexOf(' ', end - 1) + 1;
        boolean followsColon = text.startsWith(": ", lastWord - 2);
        if (Character.isDigit(text.charAt(lastWord)) && Character.isDigit(text.charAt(end - 1))) {
            return followsColon && lastWord > start;
        }
        return lastWord > start || (answer.isForeignWord(start) && (followsColon || text.charAt(start) > 0x7f));
    }

    private boolean isInsideWord(int at) {
        return isSameKind(text.charAt(at - 1), text.charAt(at));
    }

    /** Unknown text stays on its line and takes in no other entry. A number is one word. */
    private int unknownLimit(int start) {
        boolean isNumber = Character.isDigit(text.charAt(start));
        for (int at = start; at < text.length(); at++) {
            boolean opensWord = at == start || text.charAt(at - 1) == ' ' || text.charAt(at - 1) == ',';
            boolean entersAnother = text.charAt(at) == '>' || text.charAt(at) == '→';
            if (answer.onePerLine) {
                entersAnother = false;
            } else if (opensWord && at > start) {
                entersAnother |= (isNumber && Character.isDigit(text.charAt(at)))
                        || answer.vocabulary.entryEnd(text, Gap.skipSoft(text, at)) >= 0;
            }
            if (text.charAt(at) == '\n' || entersAnother) {
                return entersAnother && at > start && "-=".indexOf(text.charAt(at - 1)) >= 0 ? at - 1 : at;
            }
        }
        return text.length();
    }

    private int closingBracket(int from) {
        int depth = 1;
        for (int i = from; i < line.length(); i++) {
            depth += nesting(line.charAt(i));
            if (depth == 0) {
                return i;
            }
        }
        return line.length();
    }

    static int nesting(char c) {
        return switch (c) {
            case '[', '{' -> 1;
            case ']', '}' -> -1;
            default -> 0;
        };
    }
}
