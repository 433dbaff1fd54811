package predictorder.analyzer.explore.reduction;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the orders of some items that keep a partial order. That is hard in general, but not for chains of tasks. */
final class Interleavings {
    private static final int MOST_SUBSETS = 20_000;

    private final BitSet[] earlier;
    private final BitSet[] related;
    private final Map<BitSet, BigInteger> known = new HashMap<>();

    private Interleavings(BitSet[] earlier) {
        this.earlier = earlier;
        this.related = new BitSet[earlier.length];
        Arrays.setAll(related, item -> (BitSet) earlier[item].clone());
        for (int item = 0; item < earlier.length; item++) {
            int later = item;
            earlier[item].stream().forEach(first -> related[first].set(later));
        }
    }

    /** Each set holds all the items before one, which have lower indexes. Null if counting would take too long. */
    static @Nullable BigInteger count(BitSet[] earlier) {
        BitSet all = new BitSet();
        all.set(0, earlier.length);
        return new Interleavings(earlier).countOf(all);
    }

    private @Nullable BigInteger countOf(BitSet items) {
        if (items.cardinality() <= 1) {
            return BigInteger.ONE;
        }
        BigInteger count = known.get(items);
        if (count == null && known.size() < MOST_SUBSETS) {
            count = split(items);
            if (count != null) {
                known.put(items, count);
            }
        }
        return count;
    }

    private @Nullable BigInteger split(BitSet items) {
        BitSet unrelatedPart = component(items, true);
        if (!unrelatedPart.equals(items)) {
            return product(items, unrelatedPart, binomial(items.cardinality(), unrelatedPart.cardinality()));
        }
        BitSet firstStage = component(items, false);
        if (!firstStage.equals(items)) {
            return product(items, firstStage, BigInteger.ONE);
        }
        BigInteger sum = BigInteger.ZERO;
        for (int first = items.nextSetBit(0); first >= 0; first = items.nextSetBit(first + 1)) {
            if (!earlier[first].intersects(items)) {
                BitSet rest = (BitSet) items.clone();
                rest.clear(first);
                BigInteger orders = countOf(rest);
                if (orders == null) {
                    return null;
                }
                sum = sum.add(orders);
            }
        }
        return sum;
    }

    private @Nullable BigInteger product(BitSet items, BitSet part, BigInteger waysToMerge) {
        BitSet rest = (BitSet) items.clone();
        rest.andNot(part);
        BigInteger ofPart = countOf(part);
        BigInteger ofRest = ofPart == null ? null : countOf(rest);
        return ofPart == null || ofRest == null ? null : ofPart.multiply(ofRest).multiply(waysToMerge);
    }

    /** The items that the first one reaches through pairs that are ordered, or through pairs that are not. */
    private BitSet component(BitSet items, boolean byOrdered) {
        BitSet reached = new BitSet();
        BitSet frontier = new BitSet();
        frontier.set(items.nextSetBit(0));
        for (int item = frontier.nextSetBit(0); item >= 0; item = frontier.nextSetBit(0)) {
            reached.set(item);
            BitSet neighbours = (BitSet) items.clone();
            if (byOrdered) {
                neighbours.and(related[item]);
            } else {
                neighbours.andNot(related[item]);
            }
            frontier.or(neighbours);
            frontier.andNot(reached);
        }
        return reached;
    }

    private static BigInteger binomial(int n, int k) {
        BigInteger result = BigInteger.ONE;
        for (int i = 1; i <= k; i++) {
            result = result.multiply(BigInteger.valueOf((long) n - k + i)).divide(BigInteger.valueOf(i));
        }
        return result;
    }
}
