package predictorder.grammar.skim;

/** The kinds of token that the grammar tells apart. Operators that stand in the same places are of one kind. */
enum Token {
    END,
    NAME,
    PRIVATE_NAME,
    STRING,
    /** A number, {@code null}, {@code true} or {@code false}. */
    LITERAL,
    BACKTICK,
    OPEN_PAREN,
    CLOSE_PAREN,
    OPEN_BRACKET,
    CLOSE_BRACKET,
    OPEN_BRACE,
    CLOSE_BRACE,
    SEMICOLON,
    COMMA,
    COLON,
    QUESTION,
    DOT,
    OPTIONAL_DOT,
    ELLIPSIS,
    ARROW,
    ASSIGN,
    COMPOUND_ASSIGN,
    /** {@code ++} or {@code --}. */
    UPDATE,
    /** An operator that is only unary, other than {@code delete} and {@code await}. */
    PREFIX,
    /** {@code +} or {@code -}. */
    SIGN,
    STAR,
    SLASH,
    /** {@code /=}, with which a regular expression may start too. */
    SLASH_ASSIGN,
    /** {@code &&} or {@code ||}. */
    LOGICAL,
    COALESCE,
    /** Any other binary operator. */
    INFIX,

    // From here on, each is the word that its name spells.
    AWAIT,
    BREAK,
    CASE,
    CATCH,
    CLASS,
    CONST,
    CONTINUE,
    DEBUGGER,
    DEFAULT,
    DELETE,
    DO,
    ELSE,
    ENUM,
    EXPORT,
    EXTENDS,
    FINALLY,
    FOR,
    FUNCTION,
    IF,
    IMPORT,
    IN,
    LET,
    NEW,
    RETURN,
    SUPER,
    SWITCH,
    THIS,
    THROW,
    TRY,
    VAR,
    WHILE,
    WITH,
    YIELD
}
