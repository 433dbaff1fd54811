package predictorder.grammar.typescript;

/**
 * One token. Its text is as written, so a string has its quotes and never equals a keyword.
 *
 * @param previousEnd where the token before it ends
 */
record Lexeme(Kind kind, String text, int start, int end, int previousEnd, boolean onNewLine) {
    enum Kind {
        /** An identifier or a keyword. */
        NAME,
        PRIVATE_NAME,
        NUMBER,
        STRING,
        /** A piece of a template that ends with its backtick. */
        TEMPLATE_END,
        /** A piece of a template that a substitution follows. */
        TEMPLATE_OPEN,
        PUNCTUATOR,
        INVALID,
        END
    }

    boolean is(String expected) {
        return text.equals(expected);
    }

    boolean isName() {
        return kind == Kind.NAME;
    }

    boolean isString() {
        return kind == Kind.STRING;
    }

    boolean isTemplate() {
        return kind == Kind.TEMPLATE_END || kind == Kind.TEMPLATE_OPEN;
    }

    /** Whether it is a name that stands on the line of the token before it. */
    boolean isNameOnSameLine() {
        return isName() && !onNewLine;
    }

    boolean startsKey() {
        return isName() || isString() || kind == Kind.NUMBER || kind == Kind.PRIVATE_NAME || is("[");
    }

    boolean startsExpression() {
        return switch (kind) {
            case NAME -> !is("in") && !is("instanceof");
            case PUNCTUATOR ->
                switch (text) {
                    case "(", "[", "{", "+", "-", "~", "!", "++", "--", "<", "/", "/=", "@" -> true;
                    default -> false;
                };
            case INVALID, END -> false;
            default -> true;
        };
    }

    /** Whether it is a name that a variable may have in sloppy code. */
    boolean isIdentifier() {
        return isName()
                && switch (text) {
                    case "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete" ->
                        false;
                    case "do", "else", "enum", "export", "extends", "false", "finally", "for", "function", "if" ->
                        false;
                    case "import", "in", "instanceof", "new", "null", "return", "super", "switch", "this" -> false;
                    case "throw", "true", "try", "typeof", "var", "void", "while", "with" -> false;
                    default -> true;
                };
    }
}
