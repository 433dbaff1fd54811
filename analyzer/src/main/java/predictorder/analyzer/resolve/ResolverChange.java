package predictorder.analyzer.resolve;

import predictorder.analyzer.report.VersionChange;

/** How Node's resolution of specifiers has changed. A second number is a later major that lacks the change. */
enum ResolverChange implements VersionChange {
    /** {@code exports} and {@code type} in package.json, and a package's use of its own name. */
    EXPORTS(12),
    /** A {@code main} that leads nowhere is an error of its own. Before, the search went on. */
    MAIN_IS_CHECKED(12),
    /** The error for a missing module lists the files that required it. */
    REQUIRE_STACK(12),
    IMPORTS(12, 13),
    /** A key that ends in {@code *}. */
    PATTERNS(12, 13),
    /** A key with text after its {@code *}. */
    PATTERN_TRAILERS(14, 15),
    /** {@code imports} can lead to a core module. */
    IMPORTS_OF_CORE(14, 15),
    ADDONS_CONDITION(14, 15),
    /** A {@code main} that is wrong, or incomplete for an ES module, draws a deprecation warning. */
    MAIN_WARNINGS(16),
    /** A segment of a target is forbidden in any spelling, and not only in the plain one. */
    ESCAPED_SEGMENTS(16),
    /** A key that ends in a slash maps no folder. */
    NO_FOLDER_MAPPINGS(17),
    /** Before, {@code require} parsed only a package.json that has one of the keys that it needs. */
    EVERY_MANIFEST_IS_PARSED(18),
    /** An empty name between two slashes of a target draws a deprecation warning. */
    EMPTY_SEGMENT_WARNING(18),
    /** The error for a missing import has a {@code url}. */
    URL_IN_ERRORS(18, 19),
    MODULE_SYNC_CONDITION(20, 21),
    /** package.json is read by a parser that skips over the fields that Node does not need. */
    SKIPPING_MANIFEST_PARSER(21),
    /** A specifier may start with {@code #/}. */
    IMPORTS_FROM_SLASH(24);

    private final int firstMajor;
    private final int skippedMajor;

    ResolverChange(int firstMajor) {
        this(firstMajor, 0);
    }

    ResolverChange(int firstMajor, int skippedMajor) {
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
}
