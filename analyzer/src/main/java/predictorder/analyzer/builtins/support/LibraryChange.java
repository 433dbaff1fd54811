package predictorder.analyzer.builtins.support;

import predictorder.analyzer.report.VersionChange;

/** How the ECMAScript library has changed between the majors of Node. {@link Releases} lists its new members. */
public enum LibraryChange implements VersionChange {
    TIM_SORT(11),
    /** {@code JSON.stringify} escapes a lone surrogate. */
    WELL_FORMED_JSON(12),
    /** The error for a circular structure draws the circle. */
    JSON_CIRCLE_MESSAGE(12),
    ERROR_CAUSE(16),
    REGEXP_INDICES_FLAG(16),
    /** The error for {@code Promise()} says that {@code new} is missing. */
    PROMISE_NEEDS_NEW_MESSAGE(18),
    /** The errors of {@code JSON.parse} say what was expected, or quote the text. */
    JSON_SYNTAX_DETAILS(20),
    REGEXP_ERROR_SHOWS_FLAGS(20),
    REGEXP_SETS_FLAG(20),
    REPEAT_ERROR_SHOWS_COUNT(20),
    RESIZABLE_BUFFERS(20),
    SYMBOLS_AS_WEAK_KEYS(20),
    /** A reviver gets a third argument with the source text of the value. */
    JSON_REVIVER_SOURCE(21),
    /** "number 1 is not a function" in place of "1 is not a function". */
    CALLBACK_ERROR_SHOWS_TYPE(22),
    JSON_ERROR_SHOWS_LINE(22),
    SORT_ERROR_SHOWS_COMPARATOR(22),
    /** Groups such as {@code (?i:a)}. */
    REGEXP_MODIFIERS(23),
    /** Sorting a short array does not first look for a run that is already in order. */
    SHORT_SORT_SKIPS_RUNS(25);

    private final int firstMajor;

    LibraryChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }
}
