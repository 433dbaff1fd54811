package predictorder.grammar.regexp;

/** A pattern or its flags break the grammar. The message is V8's. */
public final class InvalidRegExp extends RuntimeException {
    InvalidRegExp(String message) {
        super(message, null, false, false);
    }
}
