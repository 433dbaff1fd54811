package predictorder.grammar.answer;

/**
 * A stretch of an answer that need not be printed text.
 *
 * @param count how often the line prints, for a repeat; milliseconds, for a time
 */
public record Mark(Kind kind, int start, int end, int count) {

    /** What the stretch says if it is not printed text. */
    public enum Kind {
        /** An arrow, a bar, a bullet, the marks of a comment or the name of an option. */
        SEPARATOR,
        /** "Output:". */
        LABEL,
        /** "prints", "依次", "I think". */
        FILLER,
        /** "then", "再". */
        THEN,
        /** "first" and "last" are a {@link #THEN} where the order as written bears them out. */
        FIRST,
        LAST,
        /** Joins two lines, or two arguments of one. */
        AND,
        /** "a", "my": a filler inside an aside, and nowhere else. */
        GLOSS,
        /** "timer", "回调": a word about how programs work. */
        TERM,
        /** Parentheses, or the rest of a line after a dash or {@code //}. What it says depends on the marks inside. */
        ASIDE,
        /** From "because" on. */
        REASON,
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
        /** "at 2s": since the start. */
        TIME_AT,
        /** "after 2s", "at once": since the start or since the line before. */
        TIME_AFTER,
        /** "every 2s". */
        TIME_EVERY,
        SYNC,
        MICROTASK,
        MACROTASK,
        /** "in any order". */
        ANY_ORDER,
        /** "is never printed", "不输出", before or after the line that it denies. */
        NOT_PRINTED,
        /** "no", before the line that it denies. */
        WITHOUT,
        /** Any other word that denies something. */
        NEGATION,
        /** "before", "after": it relates lines in a way that is not read. */
        RELATION;

        public boolean isTime() {
            return this == TIME_AT || this == TIME_AFTER || this == TIME_EVERY;
        }

        public boolean isQueue() {
            return this == SYNC || this == MICROTASK || this == MACROTASK;
        }

        /** Whether it says when or how the lines beside it print. */
        public boolean isClaim() {
            return isTime() || isQueue() || this == ANY_ORDER;
        }

        public boolean denies() {
            return this == NOT_PRINTED || this == WITHOUT || this == NEGATION || this == NOTHING;
        }
    }

    public Mark(Kind kind, int start, int end) {
        this(kind, start, end, 0);
    }

    public boolean overlaps(int from, int to) {
        return start < to && from < end;
    }
}
