package predictorder.cli.text;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Place;

/** Chooses what to leave out of a long list: first the middle of whatever repeats, then the middle of the whole. */
final class Folds {
    static final int LONGEST_ROUND = 12;
    private static final int ROUNDS_KEPT_AT_START = 2;
    private static final int FEWEST_ROUNDS_FOLDED = 5;

    private Folds() {}

    /**
     * The indexes of the items to leave out.
     *
     * @param kinds a number for each item, equal for items that are alike
     * @param comfortable the length up to which nothing is left out
     * @param most how many items may remain
     */
    static BitSet of(int[] kinds, int comfortable, int most) {
        BitSet hidden = new BitSet();
        if (kinds.length <= comfortable) {
            return hidden;
        }
        int start = 0;
        while (start < kinds.length) {
            start = foldRepeat(kinds, start, hidden);
        }
        int remaining = kinds.length - hidden.cardinality();
        if (remaining > most) {
            int keptAtEnd = most / 4;
            hidden.set(nthShown(hidden, most - keptAtEnd), nthShown(hidden, remaining - keptAtEnd));
        }
        return hidden;
    }

    /** Hides all but the first rounds and the last of a repeat that begins here, and says where to look next. */
    private static int foldRepeat(int[] kinds, int start, BitSet hidden) {
        for (int round = 1; round <= LONGEST_ROUND; round++) {
            int end = start + round;
            while (end < kinds.length && kinds[end] == kinds[end - round]) {
                end++;
            }
            if (end - start >= FEWEST_ROUNDS_FOLDED * round) {
                hidden.set(start + ROUNDS_KEPT_AT_START * round, end - round);
                return end;
            }
        }
        return start + 1;
    }

    private static int nthShown(BitSet hidden, int n) {
        int index = hidden.nextClearBit(0);
        for (int i = 0; i < n; i++) {
            index = hidden.nextClearBit(index + 1);
        }
        return index;
    }

    /** Items that come from one place are alike. */
    static int kindOf(@Nullable Place at) {
        return at == null ? 0 : (at.file().hashCode() * 31 + at.line()) * 1021 + at.column();
    }
}
