package predictorder.grammar.regexp;

import java.util.Arrays;

/**
 * Which characters the {@code i} flag takes for the same: https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch
 * Under {@code u} and {@code v} they are those that fold alike, and otherwise those with the same capital.
 */
public final class LetterCase {
    static final int LONG_S = 0x17F;
    static final int KELVIN_SIGN = 0x212A;
    private static final int CASE_BIT = 'a' - 'A';

    private LetterCase() {}

    /** Characters that are the same form a ring, in which each leads to the next. ASCII text never loads these. */
    private static final class Rings {
        private static final UnicodeTable TABLE = new UnicodeTable("case.txt");
        private static final Rings OF_UNITS = new Rings("i");
        private static final Rings OF_POINTS = new Rings("iu");

        private final int[] cased;
        private final int[] next;

        private Rings(String flags) {
            cased = TABLE.numbers(flags + " cased");
            next = TABLE.numbers(flags + " next");
        }

        static Rings of(boolean unicode) {
            return unicode ? OF_POINTS : OF_UNITS;
        }

        int after(int point) {
            int index = Arrays.binarySearch(cased, point);
            return index < 0 ? point : next[index];
        }

        void addOthers(int first, int last, CodePointSet.Builder all) {
            int found = Arrays.binarySearch(cased, first);
            for (int i = found < 0 ? -found - 1 : found; i < cased.length && cased[i] <= last; i++) {
                for (int other = next[i]; other < first || other > last; other = after(other)) {
                    all.add(other, other);
                }
            }
        }
    }

    /** The lowest of the characters that are the same as this one. */
    public static int canonical(int point, boolean unicode) {
        if (point < 128) {
            return point >= 'a' && point <= 'z' ? point - CASE_BIT : point;
        }
        Rings rings = Rings.of(unicode);
        int lowest = point;
        for (int other = rings.after(point); other != point; other = rings.after(other)) {
            lowest = Math.min(lowest, other);
        }
        return lowest;
    }

    static CodePointSet inEveryCase(CodePointSet set, boolean unicode) {
        CodePointSet.Builder all = new CodePointSet.Builder().add(set);
        for (int range = 0; range < set.rangeCount(); range++) {
            int first = set.first(range);
            int last = set.last(range);
            if (last < 128) {
                all.add(Math.max(first, 'a') - CASE_BIT, Math.min(last, 'z') - CASE_BIT);
                all.add(Math.max(first, 'A') + CASE_BIT, Math.min(last, 'Z') + CASE_BIT);
            } else {
                Rings.of(unicode).addOthers(first, last, all);
            }
        }
        if (unicode && (set.contains('s') || set.contains('S'))) {
            all.add(LONG_S, LONG_S);
        }
        if (unicode && (set.contains('k') || set.contains('K'))) {
            all.add(KELVIN_SIGN, KELVIN_SIGN);
        }
        return all.build();
    }
}
