package predictorder.grammar.typescript;

/**
 * How a file becomes JavaScript. The names follow tsconfig.json.
 *
 * @param elidesImports whether an import that only types use is dropped
 * @param definesFields whether class fields are defined, as in JavaScript, or assigned
 */
public record CompilerOptions(
        Output output, boolean elidesImports, boolean definesFields, boolean alwaysStrict, JsxOptions jsx) {
    /** What Node does by itself. */
    public static final CompilerOptions STRIP =
            new CompilerOptions(Output.STRIPPED, false, true, false, JsxOptions.DEFAULTS);

    /** What esbuild does without a tsconfig.json. */
    public static final CompilerOptions DEFAULTS =
            new CompilerOptions(Output.AS_WRITTEN, true, true, false, JsxOptions.DEFAULTS);

    public enum Output {
        /** Types are blanked. The result is of use only if nothing else was needed. */
        STRIPPED,
        /** Compiled, with imports and exports left in their form. */
        AS_WRITTEN,
        COMMONJS,
        /** As tsc writes it without {@code esModuleInterop}: a namespace import is the module's own exports. */
        COMMONJS_WITHOUT_INTEROP;

        boolean isCommonJs() {
            return this == COMMONJS || this == COMMONJS_WITHOUT_INTEROP;
        }
    }

    public CompilerOptions withOutput(Output other) {
        return new CompilerOptions(other, elidesImports, definesFields, alwaysStrict, jsx);
    }
}
