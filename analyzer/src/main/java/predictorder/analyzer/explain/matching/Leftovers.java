package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.List;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/**
 * The parts of an answer that nothing accounts for: they are not the program's words, no value and no mark. An answer
 * that has any is not understood, and so cannot be wrong.
 */
public final class Leftovers {
    private final AnswerText answer;
    private final String text;
    private final List<String> words = new ArrayList<>();
    private int lastStart;
    private int lastEnd = -1;
    private boolean namesSomething;
    private boolean namesNewLine;

    /** Looks at what follows the lines that the answer has right. */
    public Leftovers(Comparison comparison) {
        this.answer = comparison.answer();
        this.text = answer.text;
        this.namesSomething =
                answer.onePerLine || !comparison.agreed().isEmpty() || answer.vocabulary.isLinesRunTogether(text);
        boolean isAllLines = answer.onePerLine || answer.vocabulary.isLinesRunTogether(text);
        int at = comparison.agreed().isEmpty()
                ? 0
                : comparison.agreed().get(comparison.agreed().size() - 1).end();
        if (text.startsWith("rror:", at - "rror".length())) {
            at = lineEnd(at);
        }
        while (!isAllLines && at < text.length()) {
            at = Gap.isSoft(text, at) ? Math.max(at + 1, answer.stepFrom(at)) : read(at);
        }
    }

    /** Neighbours are given together, as they stand in the answer. */
    public List<String> words() {
        return words;
    }

    /** Whether the answer gives a line or a value, or says that there is none. */
    public boolean namesSomething() {
        return namesSomething;
    }

    /** Whether it gives anything but lines that the program prints. */
    public boolean namesNewLine() {
        return namesNewLine;
    }

    /** Returns where the part that starts here ends. */
    private int read(int at) {
        int marked = answer.stepFrom(at);
        Mark unread = null;
        for (Mark mark : answer.marksAt(at)) {
            switch (mark.kind()) {
                case REPEAT_AFTER, ELLIPSIS, THROWS -> marked = Math.max(marked, mark.end());
                case NOT_PRINTED, WITHOUT, NEGATION, RELATION -> unread = mark;
                default -> {}
            }
            namesSomething |= mark.kind() == Kind.NOTHING || mark.kind() == Kind.THROWS || answer.isDenied(at);
        }
        int value = valueEnd(at);
        namesSomething |= value > marked;
        namesNewLine |= value > marked
                ? !answer.vocabulary.isPrintedLine(text.substring(at, value))
                : answer.markAt(at, Kind.THROWS) != null;
        if (Math.max(marked, value) > at && (unread == null || Math.max(marked, value) >= unread.end())) {
            return Math.max(marked, value);
        }
        int end = unread != null ? unread.end() : Vocabulary.wordEnd(text, at);
        if (unread == null && answer.breaksWord(end)) {
            return Vocabulary.wordEnd(text, end + 1);
        }
        if (unread != null || answer.isForeignWord(at) || isForeignSign(text.charAt(at)) || isBullet(at)) {
            while (end < text.length() && Gap.splitsWord(text, end)) {
                end++;
            }
            leave(at, end);
        } else {
            namesSomething |= Character.isLetterOrDigit(text.charAt(at));
            namesNewLine |= Character.isLetterOrDigit(text.charAt(at));
        }
        return end;
    }

    /** A sign before a word, as in "-a -b", makes no other value of it. */
    private boolean isBullet(int at) {
        return "+-".indexOf(text.charAt(at)) >= 0
                && (at == 0 || Character.isWhitespace(text.charAt(at - 1)))
                && at + 1 < text.length()
                && Character.isLowerCase(text.charAt(at + 1));
    }

    /** Numbers and nested values bring their own signs. */
    private boolean isForeignSign(char c) {
        return "()<".indexOf(c) >= 0
                || (!Character.isLetterOrDigit(c)
                        && "+-.]}".indexOf(c) < 0
                        && !answer.vocabulary.hasWord(String.valueOf(c)));
    }

    /** The end of a string of the program, a quotation, an array, an object, a call or an error with its message. */
    private int valueEnd(int at) {
        int lineEnd = lineEnd(at);
        int end = Math.max(at, answer.vocabulary.entryEnd(text, at));
        if (at == 0 || text.charAt(at - 1) == '\n') {
            // A row of a log may hold anything where the line has an unknown part, such as a date.
            for (String line : answer.vocabulary.linesWithUnknowns) {
                for (LineMatcher.End found : LineMatcher.ends(answer, line, at)) {
                    end = Math.max(end, found.at());
                }
            }
        }
        if (LineMatcher.nesting(text.charAt(at)) > 0) {
            int depth = 0;
            do {
                depth += LineMatcher.nesting(text.charAt(at++));
            } while (depth > 0 && at < text.length());
            return Math.max(end, at);
        }
        int word = Vocabulary.wordEnd(text, at);
        if (text.startsWith("rror:", word - "rror".length())) {
            return lineEnd;
        }
        int closing = -1;
        // Backticks may hold any code, so they do not make a line of it.
        if (at > 0 && "'\"".indexOf(text.charAt(at - 1)) >= 0 && (at == 1 || !Gap.isSpaced(text.charAt(at - 2)))) {
            closing = Gap.isSpaced(text.charAt(at)) || !answer.named.get(Math.max(0, at - 2))
                    ? text.indexOf(text.charAt(at - 1), at)
                    : -1;
        } else if (text.startsWith("Symbol(", at) || text.startsWith("()", at)) {
            closing = text.indexOf(')', at) + 1;
        } else if (Character.isUpperCase(text.charAt(at)) && text.startsWith("{", Gap.skipSoft(text, word))) {
            closing = word;
        }
        return closing <= lineEnd ? Math.max(end, closing) : end;
    }

    private int lineEnd(int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    private void leave(int start, int end) {
        if (lastEnd >= 0 && start - lastEnd <= 1 && text.charAt(start - 1) != '\n') {
            words.remove(words.size() - 1);
        } else {
            lastStart = start;
        }
        lastEnd = end;
        words.add(text.substring(lastStart, end));
    }
}
