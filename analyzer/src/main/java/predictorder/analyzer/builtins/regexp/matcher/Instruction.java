package predictorder.analyzer.builtins.regexp.matcher;

import predictorder.grammar.regexp.CodePointSet;

/** One step of a {@link RegExpProgram}. It fails, or goes on to the next unless its operation says otherwise. */
final class Instruction {
    /** Reads the code unit {@code value}. */
    static final int LITERAL = 0;

    /** Reads a character of {@code set}. */
    static final int CHARACTER = 1;

    /** Reads {@code min} to {@code max} characters of {@code set} forwards, with one backtrack entry for them all. */
    static final int RUN = 2;

    /** Goes on if the next code unit may be in {@code set}, and to {@code target} if not or if that way fails. */
    static final int FORK = 3;

    static final int JUMP = 4;

    /**
     * Starts a round that can begin with {@code set}, or leaves to {@code target}. {@code counter} holds the rounds so
     * far, and {@code value} numbers the loop for the {@link FailureMemo}.
     */
    static final int LOOP = 5;

    /** Counts a round and goes to {@code target}. Fails an optional round that ends where {@code register} says it began. */
    static final int END_ROUND = 6;

    static final int RESET_COUNTER = 7;

    /** Puts the position in {@code register}. */
    static final int SAVE = 8;

    /** Unsets the registers {@code min} to {@code max}. */
    static final int CLEAR = 9;

    /** Is at the start of the input, or after a character of {@code set}. */
    static final int AT_START = 10;

    /** Is at the end of the input, or before a character of {@code set}. */
    static final int AT_END = 11;

    static final int WORD_BOUNDARY = 12;

    /** Reads again the capture whose start is in {@code register}. */
    static final int BACKREFERENCE = 13;

    /** Notes the height of the stack in {@code register} and the position in the next. {@code target} follows its end. */
    static final int LOOK = 14;

    static final int END_LOOK = 15;
    static final int MATCH = 16;

    /** For a register, a counter or a loop's number that is not needed. */
    static final int NONE = -1;

    final int operation;
    CodePointSet set = CodePointSet.ALL;
    int value = NONE;
    int register = NONE;
    int counter = NONE;
    int target;
    int min;
    int max;
    boolean greedy;
    boolean negated;
    boolean backward;
    boolean ignoreCase;

    /** Whether it has to tell surrogate pairs from lone surrogates. */
    boolean byCodePoints;

    Instruction(int operation) {
        this.operation = operation;
    }
}
