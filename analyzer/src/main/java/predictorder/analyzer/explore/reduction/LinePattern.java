package predictorder.analyzer.explore.reduction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.run.access.Strand;
import predictorder.analyzer.run.access.Wait;
import predictorder.analyzer.run.log.Printed;

/**
 * An {@link OrderPattern} before it is put into words.
 *
 * @param planToPrint gives the plan for a run in which some entries print in turn, each as early as it can
 */
public record LinePattern(
        List<Printed> entries,
        List<OrderPattern.Pair> before,
        @Nullable BigInteger orderCount,
        Function<List<Integer>, Plan> planToPrint) {
    private static final int MOST_ENTRIES = 2_000;

    /** Null unless the clock and the queues allow every order that the forced one leaves open. */
    static @Nullable LinePattern of(
            List<Strand> strands, Conflicts conflicts, HappensBefore forced, List<Printed> output) {
        List<Strand> printers = new ArrayList<>(conflicts.lines.keySet());
        if (output.size() > MOST_ENTRIES
                || output.stream().anyMatch(entry -> !entry.endsLine())
                || !areFree(racersAmong(strands, printers, forced), conflicts)) {
            return null;
        }
        BitSet[] earlier = new BitSet[output.size()];
        Strand[] printerOf = new Strand[output.size()];
        for (Strand printer : printers) {
            BitSet known = new BitSet();
            for (Strand other : printers) {
                if (forced.holds(other.index, printer.index)) {
                    conflicts.linesOf(other).forEach(known::set);
                }
            }
            for (int entry : conflicts.linesOf(printer)) {
                earlier[entry] = (BitSet) known.clone();
                known.set(entry);
                printerOf[entry] = printer;
            }
        }
        return new LinePattern(
                output,
                directPairs(earlier),
                hasEqualRivals(output, earlier) ? null : Interleavings.count(earlier),
                entries -> Plan.hurrying(
                        entries.stream().map(entry -> printerOf[entry]).toList(), strands, forced));
    }

    /** The strands that print or lead to a print, and that some other print may come before or after. */
    private static List<Strand> racersAmong(List<Strand> strands, List<Strand> printers, HappensBefore forced) {
        List<Strand> racers = new ArrayList<>();
        for (Strand strand : strands) {
            boolean matters = false;
            boolean races = false;
            for (Strand printer : printers) {
                boolean leadsThere = printer == strand || forced.holds(strand.index, printer.index);
                matters |= leadsThere;
                races |= !leadsThere && !forced.holds(printer.index, strand.index);
            }
            if (matters && races) {
                racers.add(strand);
            }
        }
        return racers;
    }

    /**
     * Any order can be had by starting each task as early as the one before it allows, if none is forced to start before
     * all of them have had their shortest waits. A join is not free: it follows its last cause at once.
     */
    private static boolean areFree(List<Strand> racers, Conflicts conflicts) {
        long shortestWaits = 0;
        long tightest = Wait.FOR_EVER;
        Set<Object> sources = new HashSet<>();
        for (Strand strand : racers) {
            Wait wait = strand.wait;
            // No line can come between two lines of one task, which pairs cannot express.
            if (conflicts.linesOf(strand).size() > (wait == null ? 0 : 1)) {
                return false;
            } else if (wait != null) {
                shortestWaits += wait.least();
                tightest =
                        wait.source() == null || sources.add(wait.source()) ? Math.min(tightest, wait.freeUpTo()) : -1;
            }
        }
        return tightest >= shortestWaits;
    }

    private static List<OrderPattern.Pair> directPairs(BitSet[] earlier) {
        List<OrderPattern.Pair> pairs = new ArrayList<>();
        for (int entry = 0; entry < earlier.length; entry++) {
            BitSet direct = (BitSet) earlier[entry].clone();
            for (int other = direct.length() - 1; other >= 0; other = direct.previousSetBit(other - 1)) {
                direct.andNot(earlier[other]);
            }
            int then = entry;
            direct.stream().forEach(first -> pairs.add(new OrderPattern.Pair(first, then)));
        }
        return pairs;
    }

    private static boolean hasEqualRivals(List<Printed> output, BitSet[] earlier) {
        for (int entry = 0; entry < earlier.length; entry++) {
            for (int other = earlier[entry].nextClearBit(0);
                    other < entry;
                    other = earlier[entry].nextClearBit(other + 1)) {
                if (output.get(other).printsTheSameAs(output.get(entry))) {
                    return true;
                }
            }
        }
        return false;
    }
}
