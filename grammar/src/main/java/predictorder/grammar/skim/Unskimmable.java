package predictorder.grammar.skim;

/** The text is outside the grammar that is skimmed, so all of it goes to the parser. It may still be valid. */
final class Unskimmable extends RuntimeException {
    Unskimmable() {
        super(null, null, false, false);
    }
}
