package predictorder.grammar.syntax;

/** A text that is not valid JavaScript. The message is the parser's, in English. */
public final class SyntaxProblem extends RuntimeException {
    /** The common causes that can be recognised. */
    public enum Reason {
        OTHER,
        /** Types, in a file whose name says that it has none. */
        TYPESCRIPT,
        JSX,
        /** The mistake is inside a type. */
        TYPE_SYNTAX,
        DECORATOR,
        /** Valid TypeScript for which there is no rewrite. The message names it. */
        NOT_COMPILED,
        CURLY_QUOTES,
        /** Punctuation such as ； or （. */
        FULL_WIDTH,
        MARKDOWN_FENCE,
        LINE_NUMBERS,
        PROMPT,
        HTML_ENTITY,
        INVISIBLE_CHARACTER,
        AWAIT_OUTSIDE_ASYNC,
        /** At the top level of a file that is compiled to CommonJS. */
        AWAIT_IN_COMMONJS,
        /** The message is the file's name. */
        BROKEN_TSCONFIG,
        /** {@code import}, {@code export} or {@code import.meta} outside a module. */
        MODULE_SYNTAX,
        BINARY_DATA,
        TOO_DEEPLY_NESTED
    }

    private final transient SourceFile source;
    private final int start;
    private final int end;
    private final String detail;
    private final Reason reason;

    public SyntaxProblem(SourceFile source, int start, int end, String detail, Reason reason) {
        super(detail, null, false, false);
        this.source = source;
        this.start = start;
        this.end = end;
        this.detail = detail;
        this.reason = reason;
    }

    public SourceFile source() {
        return source;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public Reason reason() {
        return reason;
    }

    /** Whether the fault is ours: a real compiler accepts the text. */
    public boolean isValidCode() {
        return reason == Reason.DECORATOR || reason == Reason.NOT_COMPILED;
    }

    /** The text at fault, as a message can show it. */
    public String culprit() {
        if (reason != Reason.INVISIBLE_CHARACTER) {
            return source.text().substring(start, end);
        }
        int character = source.text().codePointAt(start);
        return String.format("U+%04X %s", character, Character.getName(character));
    }

    @Override
    public String getMessage() {
        return detail;
    }
}
