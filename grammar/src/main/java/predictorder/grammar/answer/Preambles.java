package predictorder.grammar.answer;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import predictorder.grammar.answer.Mark.Kind;

/** What may stand only at the very start of an answer: the name of a question or an option, or the head of a table. */
final class Preambles {
    private Preambles() {}

    /** The tokens end with that for the end of the text. */
    static List<Mark> marks(String text, List<Token> tokens) {
        List<Mark> marks = new ArrayList<>();
        markOptionName(text, marks);
        if (tokens.get(0).getType() == AnswerLexer.QUESTION) {
            marks.add(new Mark(Kind.FILLER, 0, tokens.get(0).getStopIndex() + 1));
        } else if (opensWithQuestionNumber(text, tokens)) {
            marks.add(new Mark(Kind.SEPARATOR, 0, tokens.get(1).getStopIndex() + 1));
        } else if (opensWithTableHead(text, tokens)) {
            marks.add(new Mark(Kind.LABEL, 0, text.indexOf('\n')));
        }
        return marks;
    }

    /** "C:" or "- C:". A number passes for an option only with a bullet or the word before it. */
    private static void markOptionName(String text, List<Mark> marks) {
        int start = text.startsWith("- ") ? 2 : 0;
        int at = text.regionMatches(true, start, "option ", 0, 7) ? start + 7 : start;
        char name = at < text.length() ? text.charAt(at) : ' ';
        boolean isName = (name >= 'A' && name <= 'F') || (name >= '1' && name <= '6' && at > 0 && !text.contains("\n"));
        boolean isSmallLetter = name >= 'a' && name <= 'f';
        if ((isName && text.startsWith(":", at + 1)) || ((isName || isSmallLetter) && text.startsWith(") ", at + 1))) {
            marks.add(new Mark(Kind.SEPARATOR, start, at + 2));
        } else if (isName && name >= 'A' && (text.startsWith(". ", at + 1) || text.startsWith("、", at + 1))) {
            // These also part entries, so the letter is a filler, which a program that prints it overrules.
            marks.add(new Mark(Kind.FILLER, at, at + 2));
        }
    }

    /**
     * "3) a b" or "3. a b". A full stop could also end a printed number, so a bare list has to follow it: one that is
     * parted in another way, and has no word such as "then" and no time.
     */
    private static boolean opensWithQuestionNumber(String text, List<Token> tokens) {
        Token number = tokens.get(0);
        int mark = number.getStopIndex() + 1;
        if (number.getType() != AnswerLexer.NUMBER || mark > 2 || text.charAt(0) == '0') {
            return false;
        } else if (!text.startsWith(". ", mark)) {
            return text.startsWith(") ", mark);
        }
        int words = 0;
        for (Token token : tokens.subList(2, tokens.size() - 1)) {
            switch (token.getType()) {
                case AnswerLexer.THEN, AnswerLexer.LAST, AnswerLexer.LATER, AnswerLexer.AFTER, AnswerLexer.UNIT -> {
                    return false;
                }
                default -> words += Character.isLetterOrDigit(token.getText().charAt(0)) ? 1 : 0;
            }
        }
        return words > 1 && text.indexOf(". ", mark + 1) < 0 && !text.contains("\n");
    }

    /** "| time | output |": a row of nothing but the words of labels. */
    private static boolean opensWithTableHead(String text, List<Token> tokens) {
        boolean namesOutput = false;
        for (Token token : text.startsWith("|") ? tokens : List.<Token>of()) {
            switch (token.getType()) {
                case AnswerLexer.NEWLINE -> {
                    return namesOutput;
                }
                case AnswerLexer.TOPIC -> namesOutput = true;
                case AnswerLexer.BAR, AnswerLexer.GLOSS, AnswerLexer.STAGE, AnswerLexer.SLASHES -> {}
                default -> {
                    return false;
                }
            }
        }
        return false;
    }
}
