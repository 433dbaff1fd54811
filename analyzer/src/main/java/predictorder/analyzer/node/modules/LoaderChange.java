package predictorder.analyzer.node.modules;

import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.VersionChange;

/**
 * How Node's loading of modules, and the syntax that it parses, have changed. A second number is a later major that
 * lacks the change.
 */
public enum LoaderChange implements VersionChange {
    ES_MODULES(12),
    CLASS_FIELDS(12),
    NUMERIC_SEPARATORS(12),
    /** {@code require('node:fs')}. */
    REQUIRE_WITH_SCHEME(14, 15),
    /** Reading an export that a module in a cycle does not have yet draws a warning. */
    CYCLE_WARNING(14),
    OPTIONAL_CHAINING(14),
    NULLISH_COALESCING(14),
    PRIVATE_METHODS(14),
    TOP_LEVEL_AWAIT(14),
    LOGICAL_ASSIGNMENT(15),
    /** {@code #name in object}. */
    PRIVATE_NAME_TEST(16),
    STATIC_BLOCKS(16),
    /** The {@code d} flag. */
    REGEXP_INDICES(16),
    IMPORT_META_RESOLVE(18),
    /** {@code import} loads a file that has no extension. */
    IMPORTS_WITHOUT_EXTENSION(18, 19),
    /** A file with no declared type is an ES module if its syntax needs that. */
    MODULE_DETECTION(20, 21),
    REQUIRE_OF_ES_MODULES(20, 21),
    /** {@code import.meta.dirname} and {@code filename}. */
    IMPORT_META_PATHS(20),
    /** The {@code v} flag. */
    REGEXP_UNICODE_SETS(20),
    /** The codes of errors speak of import attributes, and not of assertions. */
    ATTRIBUTE_ERROR_CODES(21),
    /** ES modules are read at once. Before, they were read on the thread pool, so their bodies ran in a poll phase. */
    SYNCHRONOUS_READS(22, 23),
    IMPORT_META_MAIN(22, 23),
    /** Node runs TypeScript whose types can be blanked, outside {@code node_modules}. */
    TYPE_STRIPPING(22),
    /** An imported CommonJS module has an export named {@code module.exports}. */
    WHOLE_EXPORTS_BY_NAME(23),
    /** {@code /(?i:a)/}. */
    REGEXP_MODIFIERS(23),
    REGEXP_DUPLICATE_NAMES(23),
    USING_DECLARATIONS(24),
    /** The scan of CommonJS keeps a name that is also defined with a getter that it does not trust. */
    SCAN_KEEPS_REDEFINED_NAMES(24),
    /** tsx leaves {@code await using} to Node. Before that, its compiler takes Node to lack it. */
    TSX_KEEPS_USING(25),
    /** An ES entry with no top-level {@code await} runs as a plain script does, outside any microtask. */
    SYNCHRONOUS_ENTRY(26);

    /** A major that has this change parses everything that our parser does. */
    static final LoaderChange NEWEST_SYNTAX = USING_DECLARATIONS;

    private final int firstMajor;
    private final int skippedMajor;

    LoaderChange(int firstMajor) {
        this(firstMajor, 0);
    }

    LoaderChange(int firstMajor, int skippedMajor) {
        this.firstMajor = firstMajor;
        this.skippedMajor = skippedMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    @Override
    public boolean skips(int major) {
        return major == skippedMajor;
    }

    /**
     * How many microtasks the loader spends on its own promises.
     *
     * @param toReportEntry from the rejection of an ES entry to the uncaught exception
     * @param beforeImport from {@code import()} to the evaluation of a new module that imports nothing
     * @param beforeCachedImport the same for a module that is already loaded
     * @param afterImport from the reaction to a module's evaluation until the promise of {@code import()} settles
     * @param toRefuseImport from {@code import()} to its rejection, for a specifier that cannot be resolved
     * @param importsMeasured whether the counts for {@code import()} come from this major, and not from Node 20
     */
    record Microtasks(
            int toReportEntry,
            int beforeImport,
            int beforeCachedImport,
            int afterImport,
            int toRefuseImport,
            boolean importsMeasured) {
        static Microtasks on(JsRuntime runtime) {
            return switch (runtime.major()) {
                case 10, 11, 13, 14, 15, 18, 21 -> unmeasuredImports(3);
                case 12 -> unmeasuredImports(2);
                case 16 -> unmeasuredImports(8);
                case 17, 19 -> unmeasuredImports(6);
                case 20 -> new Microtasks(3, 11, 3, 3, 3, true);
                case 22 -> new Microtasks(4, 8, 3, 4, 4, true);
                case 23 -> unmeasuredImports(4);
                case 24, 25 -> new Microtasks(4, 5, 2, 4, 4, true);
                case 26 -> new Microtasks(3, 1, 1, 3, 4, true);
                default -> throw new IllegalArgumentException(runtime.id());
            };
        }

        private static Microtasks unmeasuredImports(int toReportEntry) {
            return new Microtasks(toReportEntry, 11, 3, 3, 3, false);
        }
    }
}
