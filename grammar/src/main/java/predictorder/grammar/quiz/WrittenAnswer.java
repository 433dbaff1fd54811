package predictorder.grammar.quiz;

/**
 * Text that may be the answer to a program.
 *
 * @param shortened the text without what looks like an explanation after it
 */
public record WrittenAnswer(String text, String shortened, int line, Standing standing) {

    /** How sure it is that the text is meant as the whole answer, surest first. */
    public enum Standing {
        /** Its label or its place leaves no doubt. */
        FIRM,
        /** A block of its own, which may also show the state of a queue. */
        FENCED,
        /** It may be a step of an explanation, or a remark. */
        LOOSE
    }

    /** The same text with no better standing than the given one. */
    public WrittenAnswer atMost(Standing best) {
        return standing.compareTo(best) >= 0 ? this : new WrittenAnswer(text, shortened, line, best);
    }
}
