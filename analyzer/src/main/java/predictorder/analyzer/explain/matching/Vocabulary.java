package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import predictorder.grammar.answer.Spelling;

/**
 * What a program prints or could print. These words are taken literally: "then" is no filler if the program has that string,
 * and "A" is no spelling of "a" if it prints both.
 */
public final class Vocabulary {
    private static final int LONGEST_ENTRY = 120;

    private final Set<String> printedLines = new HashSet<>();
    /** String literals and printed lines, in lower case. */
    private final Set<String> entries = new HashSet<>();

    private final BitSet entryLengths = new BitSet();
    private final Set<String> literals = new HashSet<>();
    private final Set<String> words = new HashSet<>();
    /** Those with words of their own, by which they can be recognized. */
    final List<String> linesWithUnknowns = new ArrayList<>();

    private boolean printsPromise;

    public void addLiteral(String literal) {
        String plain = Spelling.characters(literal).strip();
        literals.add(plain);
        addEntry(lowerCase(plain));
    }

    private void addEntry(String plain) {
        if (Gap.skipSoft(plain, 0) < plain.length() && plain.length() <= LONGEST_ENTRY) {
            entries.add(plain);
            entryLengths.set(plain.length());
        }
        for (int at = 0; at < plain.length(); at = wordEnd(plain, at)) {
            if (!Character.isDigit(plain.charAt(at))) {
                words.add(plain.substring(at, wordEnd(plain, at)));
            }
        }
    }

    public void addPrinted(String text) {
        String plain = Spelling.plain(text).strip();
        if (printedLines.add(plain)) {
            if (plain.indexOf(ExpectedLine.UNKNOWN) >= 0 && plain.chars().anyMatch(Character::isLetter)) {
                linesWithUnknowns.add(plain);
            }
            printsPromise |= plain.contains("Promise {");
            addEntry(lowerCase(plain));
        }
    }

    public boolean isPrintedLine(String text) {
        return printedLines.contains(text);
    }

    /** Whether the text is printed lines with nothing between them, as in "ABDC". */
    boolean isLinesRunTogether(String text) {
        BitSet ends = new BitSet();
        ends.set(0);
        for (int at = 0; at >= 0 && at < text.length(); at = ends.nextSetBit(at + 1)) {
            for (int end = at + 1; end <= Math.min(text.length(), at + entryLengths.length()); end++) {
                if (entryLengths.get(end - at) && isPrintedLine(text.substring(at, end))) {
                    ends.set(end);
                }
            }
        }
        return !text.isEmpty() && ends.get(text.length());
    }

    /** Whether the program wrote this message itself, or at least its first words. */
    boolean wrote(String message) {
        for (int end = message.length(); end > 0; end = message.lastIndexOf(' ', end - 1)) {
            if (literals.contains(message.substring(0, end))) {
                return true;
            }
        }
        return false;
    }

    boolean printsPromise() {
        return printsPromise;
    }

    public boolean hasWord(String word) {
        return words.contains(word);
    }

    /** The end of the longest literal or printed line that stands at this offset as whole words, or -1. */
    int entryEnd(String text, int start) {
        if (Gap.splitsWord(text, start)) {
            return -1;
        }
        for (int length = entryLengths.length() - 1; length > 0; length = entryLengths.previousSetBit(length - 1)) {
            int end = start + length;
            if (end <= text.length()
                    && !Gap.splitsWord(text, end)
                    && entries.contains(lowerCase(text.substring(start, end)))) {
                return end;
            }
        }
        return -1;
    }

    /** Emoji and other symbols count as words. */
    static boolean startsWord(String text, int at) {
        char c = text.charAt(at);
        return Character.isLetter(c) || (c > 0x7f && !Character.isDigit(c) && !Gap.isSoft(text, at));
    }

    /** The end of the run of letters at this offset. Any other character, and each Chinese one, stands alone. */
    static int wordEnd(String text, int start) {
        int end = start;
        while (end < text.length() && Character.isLetter(text.charAt(end)) && Gap.isSpaced(text.charAt(end))) {
            end++;
        }
        return Math.max(end, start + 1);
    }

    /** Unlike {@link String#toLowerCase}, this keeps every offset. */
    static String lowerCase(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = Character.toLowerCase(characters[i]);
        }
        return new String(characters);
    }
}
