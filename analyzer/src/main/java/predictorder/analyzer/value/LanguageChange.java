package predictorder.analyzer.value;

import predictorder.analyzer.report.VersionChange;

/** How the language itself has changed between the majors of Node. */
public enum LanguageChange implements VersionChange {
    /** Awaiting a promise takes one microtask and not three. */
    FAST_AWAIT(12),
    /** Powers are computed by V8's variant of fdlibm, which often rounds to the farther double. */
    FDLIBM_POW(12),
    /** Powers are computed by the C library. */
    SYSTEM_POW(24),
    /** "Cannot access 'x' before initialization" in place of "x is not defined". */
    UNINITIALIZED_MESSAGE(12),
    /** "Cannot read properties of null (reading 'x')" in place of "Cannot read property 'x' of null". */
    NULLISH_ACCESS_MESSAGE(16),
    /** Today's words for a value that cannot be spread, looped over or destructured. */
    UNPACKING_MESSAGES(18),
    /** "Spread syntax requires …" in place of "Found non-callable @@iterator". */
    SPREAD_SYNTAX_MESSAGE(19),
    /** {@code yield*} in an async generator passes a value on without awaiting it again. */
    FAST_ASYNC_DELEGATION(19),
    /** An array pattern inside another names what is not iterable by its value. */
    NESTED_PATTERN_MESSAGE(20),
    /** A plain iterator in async use is closed when a value rejects, or when it has no {@code throw} to call. */
    ASYNC_FROM_SYNC_CLOSES(24),
    /** A sloppy function has no {@code caller} and {@code arguments} of its own. */
    INHERITED_CALLER(26),
    /** "Cannot assign to property 'x' of [object Module]", whether or not x is exported. */
    NAMESPACE_ASSIGNMENT_MESSAGE(26);

    private final int firstMajor;

    LanguageChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }
}
