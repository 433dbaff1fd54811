package predictorder.grammar.skim;

import org.jspecify.annotations.Nullable;

/** A name or keyword. A text has one object for each spelling, so sets of words are marks on the words themselves. */
final class Word {
    final char[] letters;
    final String text;
    final int hash;
    Token token = Token.NAME;

    /** Whether a variable of this name has rules of its own, as {@code eval} has and the words of strict code. */
    boolean isSpecial;

    /** The last set that it was put in. */
    int mark;

    /** The next in the same bucket of {@link Words}. */
    @Nullable
    Word next;

    Word(char[] letters, int hash) {
        this.letters = letters;
        this.text = new String(letters);
        this.hash = hash;
    }

    boolean isSpelled(char[] chars, int start, int end) {
        char[] own = letters;
        if (own.length != end - start) {
            return false;
        }
        for (int i = 0; i < own.length; i++) {
            if (own[i] != chars[start + i]) {
                return false;
            }
        }
        return true;
    }
}
