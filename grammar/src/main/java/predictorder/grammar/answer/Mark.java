package predictorder.grammar.answer;

/**
 * A stretch of an answer that need not be printed text.
 *
 * @param count how often the line prints, for the two kinds of repeat
 */
public record Mark(Kind kind, int start, int end, int count) {

    /** What the stretch says if it is not printed text. */
    public enum Kind {
        /** An arrow, a bar, a bullet, the marks of a comment or the name of an option. */
        SEPARATOR,
        /** "Output:". */
        LABEL,
        /** "then", "依次", "after 1s". */
        FILLER,
        /** Joins two lines, or two arguments of one. */
        AND,
        /** Something in parentheses. */
        NOTE,
        /** From a dash, {@code //} or "because" to the end of the line. */
        REMARK,
        /** "3 times", after the line. */
        REPEAT_AFTER,
        /** "三个", before the line. */
        REPEAT_BEFORE,
        /** Lines are left out here, or the output goes on for ever. */
        ELLIPSIS,
        /** "no output". */
        NOTHING,
        /** "throws", "报错". */
        THROWS,
        /** A word such as "never" or "before", which makes a statement about lines out of a list of them. */
        CLAIM
    }

    Mark(Kind kind, int start, int end) {
        this(kind, start, end, 0);
    }
}
