package predictorder.grammar.typescript;

/** Names that only exist in the code that we compile. A real compiler chooses others, so no message may show them. */
public final class CompiledNames {
    private static final String IMPORTED_MODULE = "import$$";

    private CompiledNames() {}

    static String ofModuleImportedAt(int offset) {
        return IMPORTED_MODULE + offset;
    }

    public static boolean isImportedModule(String name) {
        return name.startsWith(IMPORTED_MODULE);
    }
}
