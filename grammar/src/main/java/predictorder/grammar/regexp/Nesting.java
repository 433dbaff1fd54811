package predictorder.grammar.regexp;

/** Keeps the parser, and whatever walks its tree, within the Java stack. */
final class Nesting {
    private static final int DEEPEST = 500;

    private int depth;

    /** Abandons the parse of a pattern that is {@link RegExpTree.Feature#OVERSIZED}. */
    static final class Oversized extends RuntimeException {
        Oversized() {
            super(null, null, false, false);
        }
    }

    void enter() {
        if (++depth > DEEPEST) {
            throw new Oversized();
        }
    }

    void leave() {
        depth--;
    }
}
