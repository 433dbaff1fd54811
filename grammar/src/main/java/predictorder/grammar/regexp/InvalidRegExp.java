package predictorder.grammar.regexp;

import org.jspecify.annotations.Nullable;

/** A pattern or its flags break the grammar. The message is V8's. */
public final class InvalidRegExp extends RuntimeException {
    public static final String DUPLICATE_NAME = "Duplicate capture group name";

    private final @Nullable String problem;

    InvalidRegExp(String flags) {
        super("Invalid flags supplied to RegExp constructor '" + flags + "'", null, false, false);
        this.problem = null;
    }

    InvalidRegExp(String source, String flags, String problem) {
        super(message(source, flags, problem), null, false, false);
        this.problem = problem;
    }

    public static String message(String source, String flags, String problem) {
        return "Invalid regular expression: /" + source + "/" + flags + ": " + problem;
    }

    /** What is wrong with the pattern, such as "Unterminated group". Null if the flags are at fault. */
    public @Nullable String problem() {
        return problem;
    }
}
