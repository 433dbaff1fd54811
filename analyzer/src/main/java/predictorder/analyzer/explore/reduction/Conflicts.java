package predictorder.analyzer.explore.reduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import predictorder.analyzer.run.access.Access;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Strand;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.log.Printed;

/** For each strand of a run, the earlier strands whose use of some place conflicts with its own. */
final class Conflicts {
    private static final int MOST_PRINTING_STRANDS = 3_000;

    /** By the index of the later strand. */
    final BitSet[] onData;

    final BitSet[] onConsole;

    /** Those of {@link #onData} that stepped the same count, but got another answer from its test. */
    final BitSet[] countedBefore;

    /** The entries of the output that each strand printed, for those that did, in order. */
    final Map<Strand, List<Integer>> lines = new LinkedHashMap<>();

    /** False if two strands that conflict can interleave inside one task, which no order of whole strands describes. */
    boolean areBetweenWholeStrands = true;

    Conflicts(AccessLog log, List<Printed> output) {
        onData = newSets(log.strands().size());
        countedBefore = newSets(log.strands().size());
        onConsole = newSets(log.strands().size());
        for (List<Access> uses : log.places()) {
            addPlace(uses);
        }
        addConsole(log.prints(), output);
    }

    private static BitSet[] newSets(int count) {
        BitSet[] sets = new BitSet[count];
        Arrays.setAll(sets, unused -> new BitSet(0));
        return sets;
    }

    /** The uses fall into runs that commute among themselves, and each conflicts with the run before its own. */
    private void addPlace(List<Access> uses) {
        boolean isRead = false;
        for (Access access : uses) {
            isRead |= access.use() == Use.READ;
        }
        int previousRun = 0;
        int run = 0;
        for (int i = 1; i < uses.size(); i++) {
            Access access = uses.get(i);
            if (!access.commutesWith(uses.get(run), isRead)) {
                previousRun = run;
                run = i;
            }
            for (int earlier = previousRun; earlier < run; earlier++) {
                add(onData, uses.get(earlier), access.strand);
                if (access.use() == Use.COUNT && uses.get(earlier).use() == Use.COUNT) {
                    countedBefore[access.strand.index].set(uses.get(earlier).strand.index);
                }
            }
        }
    }

    private void addConsole(List<Access> prints, List<Printed> output) {
        Map<Strand, Access> lastPrints = new HashMap<>();
        for (int entry = 0; entry < prints.size(); entry++) {
            lines.computeIfAbsent(prints.get(entry).strand, unused -> new ArrayList<>())
                    .add(entry);
            lastPrints.put(prints.get(entry).strand, prints.get(entry));
        }
        List<Strand> printers = new ArrayList<>(lines.keySet());
        areBetweenWholeStrands &= printers.size() <= MOST_PRINTING_STRANDS;
        for (int i = 0; i < Math.min(printers.size(), MOST_PRINTING_STRANDS); i++) {
            List<Integer> own = linesOf(printers.get(i));
            for (Strand earlier : printers.subList(0, i)) {
                if (!printAlike(linesOf(earlier), own, output)) {
                    add(onConsole, Objects.requireNonNull(lastPrints.get(earlier)), printers.get(i));
                }
            }
        }
    }

    List<Integer> linesOf(Strand strand) {
        return lines.getOrDefault(strand, List.of());
    }

    /** Swapping two equal lines changes nothing. */
    private static boolean printAlike(List<Integer> some, List<Integer> others, List<Printed> output) {
        return some.size() == 1
                && others.size() == 1
                && output.get(some.get(0)).printsTheSameAs(output.get(others.get(0)));
    }

    private void add(BitSet[] conflicts, Access earlier, Strand later) {
        if (earlier.strand == later) {
            return;
        }
        if (earlier.mayInterleaveWith(later) || earlier.strand.index > later.index) {
            areBetweenWholeStrands = false;
        } else {
            conflicts[later.index].set(earlier.strand.index);
        }
    }
}
