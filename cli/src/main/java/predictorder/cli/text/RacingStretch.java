package predictorder.cli.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;

/**
 * Output entries {@code start} to {@code end}, exclusive, which are not the same in every order.
 *
 * @param reordered whether the other orders have the same entries there, only in another sequence
 */
public record RacingStretch(int start, int end, boolean reordered) {

    /** The parts of one order's output that differ in any of the orders, in sequence and without overlap. */
    public static List<RacingStretch> unsettledIn(Order shown, List<Order> orders) {
        if (orders.size() == 1) {
            return List.of();
        }
        BitSet covered = new BitSet();
        BitSet joinedToPrevious = new BitSet();
        BitSet changed = new BitSet();
        for (Order other : orders) {
            for (RacingStretch stretch : differences(shown, other)) {
                covered.set(stretch.start, stretch.end);
                joinedToPrevious.set(stretch.start + 1, stretch.end);
                if (!stretch.reordered) {
                    changed.set(stretch.start);
                }
            }
        }
        List<RacingStretch> merged = new ArrayList<>();
        int start = covered.nextSetBit(0);
        while (start >= 0) {
            int end = joinedToPrevious.nextClearBit(start + 1);
            merged.add(new RacingStretch(start, end, changed.get(start, end).isEmpty()));
            start = covered.nextSetBit(end);
        }
        return merged;
    }

    public int length() {
        return end - start;
    }

    /** A stretch closes where both orders have printed the same entries, in whatever sequence. */
    static List<RacingStretch> differences(Order shown, Order other) {
        List<OutputEntry> ours = shown.output();
        List<OutputEntry> theirs = other.output();
        int suffix = commonSuffix(shown, other);
        int compared = Math.min(ours.size(), theirs.size()) - suffix;
        List<RacingStretch> found = new ArrayList<>();
        Map<String, Integer> surplus = new HashMap<>();
        int start = 0;
        for (int i = 0; i < compared; i++) {
            if (surplus.isEmpty() && alike(ours.get(i), theirs.get(i))) {
                start = i + 1;
                continue;
            }
            count(surplus, ours.get(i), 1);
            count(surplus, theirs.get(i), -1);
            if (surplus.isEmpty()) {
                found.add(new RacingStretch(start, i + 1, true));
                start = i + 1;
            }
        }
        int end = goesOn(other) ? compared : ours.size() - suffix;
        if (start < end) {
            found.add(new RacingStretch(start, end, false));
        }
        return found;
    }

    static int commonPrefix(Order a, Order b) {
        int most = Math.min(a.output().size(), b.output().size());
        int length = 0;
        while (length < most && alike(a.output().get(length), b.output().get(length))) {
            length++;
        }
        return length;
    }

    /** It never overlaps the common prefix, and an output that is cut off has none. */
    static int commonSuffix(Order a, Order b) {
        if (goesOn(a) || goesOn(b)) {
            return 0;
        }
        List<OutputEntry> ours = a.output();
        List<OutputEntry> theirs = b.output();
        int most = Math.min(ours.size(), theirs.size()) - commonPrefix(a, b);
        int length = 0;
        while (length < most && alike(ours.get(ours.size() - 1 - length), theirs.get(theirs.size() - 1 - length))) {
            length++;
        }
        return length;
    }

    /** Whether more may be printed than the order lists. */
    public static boolean goesOn(Order order) {
        return switch (order.end()) {
            case FINISHED, CRASHED -> false;
            case LIMIT, UNSUPPORTED, INTERNAL_ERROR -> true;
            case ENDLESS -> order.printsOn();
        };
    }

    private static boolean alike(OutputEntry a, OutputEntry b) {
        return a.stream() == b.stream() && a.text().equals(b.text());
    }

    private static void count(Map<String, Integer> surplus, OutputEntry entry, int change) {
        String key = entry.stream().ordinal() + entry.text();
        int count = surplus.getOrDefault(key, 0) + change;
        if (count == 0) {
            surplus.remove(key);
        } else {
            surplus.put(key, count);
        }
    }
}
