package predictorder.analyzer.report;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the orders of a program whose outputs differ only in how fixed chains of lines interleave. Every order of the
 * entries that keeps the pairs is possible, and no other.
 *
 * @param before without the pairs that follow from others
 * @param orderCount null where counting would take too long, or where lines that race have the same text
 */
public record OrderPattern(
        List<OutputEntry> entries,
        List<Pair> before,
        @Nullable BigInteger orderCount) {
    /** The entry with the index {@code first} always precedes the other, which has a higher index. */
    public record Pair(int first, int then) {}

    /** For each entry, all those that always precede it. */
    public BitSet[] predecessors() {
        BitSet[] earlier = new BitSet[entries.size()];
        Arrays.setAll(earlier, unused -> new BitSet());
        for (Pair pair : before) {
            earlier[pair.then].or(earlier[pair.first]);
            earlier[pair.then].set(pair.first);
        }
        return earlier;
    }
}
