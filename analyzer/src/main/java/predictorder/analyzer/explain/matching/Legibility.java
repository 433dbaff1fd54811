package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.explain.matching.AnswerMatch.Fit;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/** Whether an answer that fits no output is wrong, or was only not understood. */
public enum Legibility {
    /** It has only the program's own words and values. */
    CLEAR,
    /** It is a list of lines, some with words that the program has not. */
    FOREIGN_WORDS,
    /** It would fit with a slip of one letter put right. */
    TYPO,
    /** It would fit if "5 x 6" meant five sixes, and not six fives. */
    COUNT_FIRST,
    /** It would fit without a last {@code undefined}, which a console shows as the value of the program. */
    ECHO,
    /** It is a sentence about the lines, or would fit without the words or signs that were not understood. */
    PROSE,
    /** It names no line and no value. */
    NOTHING;

    private static final int SHORTEST_WORD_WITH_TYPO = 5;
    /** This many foreign words are a phrase. A Chinese character counts as half a word. */
    private static final double WORDS_IN_A_PHRASE = 3;

    public static Legibility of(AnswerText answer, List<List<ExpectedLine>> outputs) {
        if (answer.onePerLine) {
            return CLEAR;
        }
        WordCensus census = new WordCensus(answer);
        if (!census.foreign.isEmpty() && fitsAny(corrected(answer, census.foreign), outputs)) {
            return TYPO;
        }
        if (fitsRewritten(answer, "(?<![\\d.])(\\d+) ?[xX×*] ?(\\d+)", "$2 x $1", outputs)) {
            return COUNT_FIRST;
        }
        if (fitsRewritten(answer, "(?<=[\\s,;>→、])undefined\\W{0,3}$", "", outputs)) {
            return ECHO;
        }
        if (!census.namesSomething) {
            return answer.vocabulary.isLinesRunTogether(answer.text) ? CLEAR : NOTHING;
        }
        double inSentence = 0;
        for (Mark word : census.foreign) {
            inSentence += standsAlone(answer, word) || answer.hasSeveralLines
                    ? 0
                    : weightOf(answer.text.charAt(word.start()));
        }
        if (census.isPhrase
                || inSentence >= WORDS_IN_A_PHRASE
                || fitsRewritten(answer, " < |[()]", " ", outputs)
                || fitsAny(withoutForeignWords(answer, census.foreign), outputs)) {
            return PROSE;
        }
        return census.foreign.isEmpty() ? CLEAR : FOREIGN_WORDS;
    }

    /** Whether the text says anything at all, be it only "no output". */
    public static boolean saysSomething(AnswerText answer) {
        return answer.onePerLine || new WordCensus(answer).namesSomething;
    }

    /** The "not" of a printed "f is not a function" says nothing about the lines. */
    private static boolean isInMessage(AnswerText answer, int at) {
        return answer.text.startsWith("is not ", at - "is ".length()) && answer.vocabulary.hasWord("not");
    }

    private static double weightOf(char first) {
        return Gap.isSpaced(first) ? 1 : 0.5;
    }

    private static boolean fitsAny(AnswerText answer, List<List<ExpectedLine>> outputs) {
        for (List<ExpectedLine> lines : outputs) {
            if (Comparison.of(List.of(answer), lines).fit().compareTo(Fit.OPEN_ENDED) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean fitsRewritten(
            AnswerText answer, String pattern, String replacement, List<List<ExpectedLine>> outputs) {
        String text = answer.text.replaceAll(pattern, replacement);
        return !text.equals(answer.text) && fitsAny(reread(text, answer), outputs);
    }

    private static AnswerText reread(String text, AnswerText original) {
        return new AnswerText(Answer.read(text).readings().get(0), original.vocabulary);
    }

    private static AnswerText withoutForeignWords(AnswerText answer, List<Mark> foreign) {
        AnswerText lenient = new AnswerText(answer.marked(), answer.vocabulary);
        for (Mark mark : answer.marked().marks()) {
            if (mark.kind() == Kind.LABEL || answer.isLoneWord(mark)) {
                lenient.add(mark);
            }
        }
        for (Mark word : foreign) {
            if (!standsAlone(answer, word)) {
                lenient.add(word);
            }
        }
        return lenient;
    }

    /** A word between two separators is an entry of its own, and so a line too many. */
    private static boolean standsAlone(AnswerText answer, Mark word) {
        String text = answer.text;
        int before = word.start();
        while (before > 0 && Gap.isSoft(text, before - 1)) {
            before--;
        }
        int after = Gap.skipSoft(text, word.end());
        boolean opens = before == 0
                || text.startsWith("rror:", before - "rror".length())
                || Gap.of(text, before, word.start()).exceeds(Gap.QUOTES)
                || ">→".indexOf(text.charAt(before - 1)) >= 0;
        boolean closes = after == text.length()
                || Gap.of(text, word.end(), after).exceeds(Gap.QUOTES)
                || answer.markAt(after, Kind.SEPARATOR) != null;
        boolean isQuoted = word.start() > 0
                && word.end() < text.length()
                && answer.isQuote(word.start() - 1)
                && answer.isQuote(word.end());
        return isQuoted || (opens && closes && !text.startsWith(":", word.end()));
    }

    private static AnswerText corrected(AnswerText answer, List<Mark> foreign) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        Map<String, String> corrections = new HashMap<>();
        for (Mark mark : foreign) {
            String word = Vocabulary.lowerCase(answer.text.substring(mark.start(), mark.end()));
            text.append(answer.text, copied, mark.start());
            text.append(corrections.computeIfAbsent(word, typed -> nearest(typed, answer.vocabulary)));
            copied = mark.end();
        }
        text.append(answer.text, copied, answer.text.length());
        return reread(text.toString(), answer);
    }

    private static String nearest(String typed, Vocabulary vocabulary) {
        for (String word : vocabulary.words()) {
            if (word.length() >= SHORTEST_WORD_WITH_TYPO && isOneSlipApart(typed, word)) {
                return word;
            }
        }
        return typed;
    }

    /** One letter added, dropped or changed, or two neighbours swapped. */
    private static boolean isOneSlipApart(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        int head = 0;
        while (head < shorter && a.charAt(head) == b.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
            tail++;
        }
        int left = Math.max(a.length(), b.length()) - head - tail;
        return left <= 1
                || (left == 2
                        && a.length() == b.length()
                        && a.charAt(head) == b.charAt(head + 1)
                        && a.charAt(head + 1) == b.charAt(head));
    }

    /** The words of an answer that are neither the program's nor covered by a mark. */
    private static final class WordCensus {
        private final List<Mark> foreign = new ArrayList<>();
        private boolean namesSomething;
        private boolean isPhrase;

        WordCensus(AnswerText answer) {
            String text = answer.text;
            double run = 0;
            int depth = 0;
            for (int at = 0; at < text.length(); ) {
                char c = text.charAt(at);
                int end = Vocabulary.wordEnd(text, at);
                depth += LineMatcher.nesting(c);
                List<Mark> marks = depth > 0 ? List.of() : answer.marksAt(at);
                for (Mark mark : marks) {
                    end = Math.max(end, mark.end());
                    isPhrase |= (mark.kind() == Kind.CLAIM && !isInMessage(answer, at))
                            || (mark.kind() == Kind.REMARK
                                    && Character.isLetter(c)
                                    && mark.end() == text.length()
                                    && !answer.hasSeveralLines);
                    namesSomething |= mark.kind() == Kind.NOTHING || mark.kind() == Kind.THROWS;
                }
                if (marks.isEmpty() && depth <= 0 && answer.isForeignWord(at)) {
                    foreign.add(new Mark(Kind.FILLER, at, end, 0));
                    run += weightOf(c);
                    isPhrase |= run >= WORDS_IN_A_PHRASE;
                } else if (marks.isEmpty() && !Gap.isSoft(text, at)) {
                    namesSomething |=
                            depth > 0 || Character.isLetterOrDigit(c) || answer.vocabulary.entryEnd(text, at) >= 0;
                    run = 0;
                } else if (c == '\n') {
                    run = 0;
                }
                at = end;
            }
        }
    }
}
