package predictorder.grammar.syntax;

/** The language that a file is written in. */
public enum Dialect {
    JAVASCRIPT,
    JSX,
    TYPESCRIPT,
    TSX;

    /** By the extension of a file's name. */
    public static Dialect ofFile(String name) {
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".ts", ".mts", ".cts" -> TYPESCRIPT;
            case ".tsx" -> TSX;
            case ".jsx" -> JSX;
            default -> JAVASCRIPT;
        };
    }

    /** By what a Markdown fence or an editor calls it, in lower case. */
    public static Dialect ofLanguage(String id) {
        return switch (id) {
            case "typescript" -> TYPESCRIPT;
            case "typescriptreact" -> TSX;
            case "javascriptreact" -> JSX;
            default -> ofFile("." + id);
        };
    }

    public boolean hasTypes() {
        return this == TYPESCRIPT || this == TSX;
    }

    public boolean hasJsx() {
        return this == JSX || this == TSX;
    }
}
