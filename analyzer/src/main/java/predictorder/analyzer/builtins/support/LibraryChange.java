package predictorder.analyzer.builtins.support;

import predictorder.analyzer.report.VersionChange;

/** How the ECMAScript library has changed between the majors of Node. {@link Releases} lists its new members. */
public enum LibraryChange implements VersionChange {
    TIM_SORT(11),
    /** {@code JSON.stringify} escapes a lone surrogate. */
    WELL_FORMED_JSON(12),
    /** The error for a circular structure draws the circle. */
    JSON_CIRCLE_MESSAGE(12),
    /** Assigning {@code process.env.TZ} counts even after a date has been read. */
    ZONE_CAN_CHANGE(13),
    ERROR_CAUSE(16),
    REGEXP_INDICES_FLAG(16),
    /** The error for {@code Promise()} says that {@code new} is missing. */
    PROMISE_NEEDS_NEW_MESSAGE(18),
    /** The errors for a bad escape in a pattern have their present words. */
    REGEXP_ESCAPE_ERRORS(18),
    UNICODE_15_1(18, 19),
    /** The errors of {@code JSON.parse} say what was expected, or quote the text. */
    JSON_SYNTAX_DETAILS(20),
    REGEXP_ERROR_SHOWS_FLAGS(20),
    REGEXP_SETS_FLAG(20),
    REPEAT_ERROR_SHOWS_COUNT(20),
    RESIZABLE_BUFFERS(20),
    SYMBOLS_AS_WEAK_KEYS(20),
    UNICODE_17(20, 21, 23, 25),
    /** A reviver gets a third argument with the source text of the value. */
    JSON_REVIVER_SOURCE(21),
    /** "number 1 is not a function" in place of "1 is not a function". */
    CALLBACK_ERROR_SHOWS_TYPE(22),
    JSON_ERROR_SHOWS_LINE(22),
    /** Under the flags {@code vi}, the operands of a class are folded before they are combined. */
    REGEXP_FOLDS_OPERANDS(22),
    SORT_ERROR_SHOWS_COMPARATOR(22),
    /** Groups such as {@code (?i:a)}, and groups that share a name. */
    REGEXP_MODIFIERS(23),
    /** Sorting a short array does not first look for a run that is already in order. */
    SHORT_SORT_SKIPS_RUNS(25),
    /** Before, {@code (?i:…)} could reach other alternatives, or miss some of its own. */
    REGEXP_CONFINES_MODIFIERS(26),
    /** Before, a {@code |} nearby could hide that two groups of one name can match together. */
    REGEXP_FINDS_ALL_NAME_CLASHES(26);

    private final int firstMajor;

    /** One bit for each later major that lacks the change. */
    private final long skipped;

    LibraryChange(int firstMajor, int... skippedMajors) {
        long bits = 0;
        for (int major : skippedMajors) {
            bits |= 1L << major;
        }
        this.firstMajor = firstMajor;
        this.skipped = bits;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    @Override
    public boolean skips(int major) {
        return (skipped >> major & 1) != 0;
    }
}
