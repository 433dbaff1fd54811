package predictorder.grammar.typescript;

/** What elements become: calls of a factory that is in scope, or of a runtime that is imported for them. */
public record JsxOptions(Mode mode, String factory, String fragment, String importSource) {
    public static final JsxOptions DEFAULTS =
            new JsxOptions(Mode.CLASSIC, "React.createElement", "React.Fragment", "react");

    public enum Mode {
        CLASSIC,
        AUTOMATIC,
        DEVELOPMENT
    }
}
