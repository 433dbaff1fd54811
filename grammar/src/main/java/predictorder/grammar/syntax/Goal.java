package predictorder.grammar.syntax;

/** What a text is parsed as. */
public enum Goal {
    /** A classic script, whose top-level declarations are global. */
    SCRIPT,
    /** The body of Node's module wrapper function, so it may return. */
    COMMONJS,
    MODULE,
    EVAL
}
