package predictorder.analyzer.builtins.regexp.matcher;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Budget;
import predictorder.grammar.regexp.CodePointSet;
import predictorder.grammar.regexp.RegExpTree;

/** A compiled regular expression. It never changes, so runs and threads may share it. */
public final class RegExpProgram {
    private static final int BYTES_PER_INSTRUCTION = 128;
    private static final int BYTES_PER_RANGE = 8;

    public final RegExpTree tree;

    /** About how much memory it takes, which is also a measure of the effort to compile it. */
    public final long bytes;

    final Instruction[] code;

    /** The start and end of the match and of each capture come first. */
    final int registerCount;

    final int memoizedLoops;
    final String prefix;
    final CodePointSet firstUnits;

    /** Whether it can only match at the start of the input. */
    final boolean anchored;

    public RegExpProgram(RegExpTree tree) {
        RegExpCompiler compiler = new RegExpCompiler(tree);
        this.tree = tree;
        this.code = compiler.compile();
        this.registerCount = compiler.registerCount;
        this.memoizedLoops = compiler.memoizedLoops;
        this.prefix = Openings.prefix(code);
        this.firstUnits = Openings.firstUnits(tree.body());
        this.anchored = code[0].operation == Instruction.AT_START && code[0].set == CodePointSet.NONE;
        long size = 0;
        for (Instruction instruction : code) {
            size += BYTES_PER_INSTRUCTION + (long) BYTES_PER_RANGE * instruction.set.rangeCount();
        }
        this.bytes = size;
    }

    /** Whether a text of only these code units can hold a match. */
    public boolean mayMatchAmong(char first, char last) {
        return firstUnits.containsAnyOf(first, last);
    }

    /**
     * The start and end of the first match and of each capture, with -1 for one that has none; or null.
     *
     * @param sticky whether the match must start at {@code from}
     */
    public int @Nullable [] search(String input, int from, boolean sticky, Budget budget) {
        return new Backtracker(this, input, budget).search(from, sticky);
    }
}
