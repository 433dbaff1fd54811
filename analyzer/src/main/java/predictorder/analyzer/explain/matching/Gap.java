package predictorder.analyzer.explain.matching;

/** How strongly the text between two words parts them, weakest first. */
enum Gap {
    NONE,
    SPACE,
    /** One quotation ends and another begins. */
    QUOTES,
    /** A comma, a full stop, or a word such as "and". */
    COMMA,
    /** A line break or an arrow. */
    LINE;

    /** Whether the character is spacing or punctuation that people add and drop freely. Others must agree. */
    static boolean isSoft(String text, int at) {
        char before = at == 0 ? ' ' : text.charAt(at - 1);
        char after = at + 1 == text.length() ? ' ' : text.charAt(at + 1);
        return switch (text.charAt(at)) {
            case ' ', '\n', '\'', '"', '`', '*', '_', ':', ',', ';', '!', '?', '、' -> true;
            case '。' -> before != '。' && after != '。';
            case '.' -> before != '.' && after != '.' && (!Character.isDigit(after) || Character.isLetter(before));
            case '-' -> Character.isLetter(before) && Character.isLetterOrDigit(after);
            default -> false;
        };
    }

    static int skipSoft(String text, int from) {
        int at = from;
        while (at < text.length() && isSoft(text, at)) {
            at++;
        }
        return at;
    }

    /** The strength of a run of soft characters. */
    static Gap of(String text, int start, int end) {
        Gap gap = NONE;
        int quotes = 0;
        for (int at = start; at < end; at++) {
            gap = gap.max(
                    switch (text.charAt(at)) {
                        case '\n' -> LINE;
                        case ',', ';', '.', '!', '?', '、', '。' -> COMMA;
                        case '\'', '"', '`' -> ++quotes > 1 ? QUOTES : SPACE;
                        default -> SPACE;
                    });
        }
        return gap;
    }

    /** Whether a word or number runs on across this offset. Chinese has no spaces to tell by. */
    static boolean splitsWord(String text, int at) {
        return at > 0 && at < text.length() && isSpaced(text.charAt(at - 1)) && isSpaced(text.charAt(at));
    }

    static boolean isSpaced(char c) {
        return Character.isLetterOrDigit(c) && (c < 0x80 || !Character.isIdeographic(c));
    }

    boolean exceeds(Gap other) {
        return compareTo(other) > 0;
    }

    Gap max(Gap other) {
        return exceeds(other) ? this : other;
    }

    Gap min(Gap other) {
        return exceeds(other) ? other : this;
    }
}
