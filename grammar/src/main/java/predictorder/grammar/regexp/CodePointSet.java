package predictorder.grammar.regexp;

import java.util.Arrays;

/** An immutable set of code points. */
public final class CodePointSet {
    private static final int END = Character.MAX_CODE_POINT + 1;
    public static final CodePointSet NONE = new CodePointSet();
    public static final CodePointSet ALL = new CodePointSet(0, END);
    public static final CodePointSet LINE_TERMINATORS =
            new CodePointSet('\n', '\n' + 1, '\r', '\r' + 1, 0x2028, 0x202A);

    /** In rising order: the first member of a range, the first code point after it, and so on. */
    private final int[] bounds;

    private final long below64;
    private final long below128;

    CodePointSet(int... bounds) {
        this.bounds = bounds;
        this.below64 = bitsFrom(0);
        this.below128 = bitsFrom(64);
    }

    private long bitsFrom(int base) {
        long bits = 0;
        for (int i = 0; i < bounds.length && bounds[i] < base + 64; i++) {
            bits ^= -1L << Math.max(0, bounds[i] - base);
        }
        return bits;
    }

    public static CodePointSet range(int first, int last) {
        return new CodePointSet(first, last + 1);
    }

    public boolean contains(int point) {
        if (point < 128) {
            return ((point < 64 ? below64 : below128) >>> point & 1) != 0;
        }
        return boundsUpTo(point) % 2 == 1;
    }

    private int boundsUpTo(int point) {
        int found = Arrays.binarySearch(bounds, point);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public boolean containsAnyOf(int first, int last) {
        return contains(first) || boundsUpTo(last) > boundsUpTo(first);
    }

    /** The only member, or -1. */
    public int single() {
        return bounds.length == 2 && bounds[1] == bounds[0] + 1 ? bounds[0] : -1;
    }

    public int rangeCount() {
        return bounds.length / 2;
    }

    int first(int range) {
        return bounds[2 * range];
    }

    int last(int range) {
        return bounds[2 * range + 1] - 1;
    }

    CodePointSet complement() {
        Builder gaps = new Builder();
        for (int i = 0; i <= bounds.length; i += 2) {
            gaps.add(i == 0 ? 0 : bounds[i - 1], (i == bounds.length ? END : bounds[i]) - 1);
        }
        return gaps.build();
    }

    CodePointSet without(CodePointSet other) {
        return new Builder().add(complement()).add(other).build().complement();
    }

    /** Collects ranges in any order. */
    public static final class Builder {
        /** Each has its start in the upper half and its end in the lower, so that they sort by their starts. */
        private long[] ranges = new long[8];

        private int count;
        private boolean sorted = true;

        public Builder add(int first, int last) {
            if (first <= last) {
                ranges = count == ranges.length ? Arrays.copyOf(ranges, 2 * count) : ranges;
                ranges[count] = ((long) first << 32) | (last + 1);
                sorted &= count == 0 || ranges[count - 1] <= ranges[count];
                count++;
            }
            return this;
        }

        public Builder add(CodePointSet set) {
            for (int range = 0; range < set.rangeCount(); range++) {
                add(set.first(range), set.last(range));
            }
            return this;
        }

        public CodePointSet build() {
            if (!sorted) {
                Arrays.sort(ranges, 0, count);
            }
            int[] merged = new int[2 * count];
            int size = 0;
            for (int i = 0; i < count; i++) {
                int start = (int) (ranges[i] >> 32);
                if (size == 0 || start > merged[size - 1]) {
                    merged[size] = start;
                    size += 2;
                }
                merged[size - 1] = Math.max(merged[size - 1], (int) ranges[i]);
            }
            return new CodePointSet(Arrays.copyOf(merged, size));
        }
    }
}
