package predictorder.analyzer.explore.reduction;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.run.access.Strand;
import predictorder.analyzer.run.access.Wait;

/**
 * The order among the strands of a run that every equivalent run shares, and the races in it: the conflicts that neither
 * a cause, a queue, the clock nor the plan accounts for, and that follow from no other conflict.
 */
final class HappensBefore {
    /** A conflict whose strands, given by their indexes, could come in the other order. */
    record Race(int first, int then, boolean isOnData) {}

    final List<Race> races = new ArrayList<>();

    private final BitSet[] before;
    private final long[] earliest;
    private final long[] latest;
    private final long busy;
    private final Map<Object, Strand> lastInLane = new HashMap<>();

    /**
     * @param planned by index, the strands that the plan puts before each
     * @param busy the most that all the run's tasks together can take, and so can hold any one of them up
     * @param keepsConsoleRaces whether a race between two prints is taken as it went, or left unordered
     */
    HappensBefore(List<Strand> strands, Conflicts conflicts, BitSet[] planned, long busy, boolean keepsConsoleRaces) {
        this.busy = busy;
        before = new BitSet[strands.size()];
        earliest = new long[strands.size()];
        latest = new long[strands.size()];
        for (Strand strand : strands) {
            int index = strand.index;
            before[index] = new BitSet();
            addCauses(strand);
            planned[index].stream().forEach(first -> order(first, index));
            BitSet rivals = (BitSet) conflicts.onData[index].clone();
            rivals.or(conflicts.onConsole[index]);
            // The latest first, since it may bring earlier ones with it.
            for (int rival = rivals.length() - 1; rival >= 0; rival = rivals.previousSetBit(rival - 1)) {
                boolean isOnData = conflicts.onData[index].get(rival);
                boolean isRace = !before[index].get(rival) && !isSoonerByTheClock(rival, index);
                if (isRace) {
                    races.add(new Race(rival, index, isOnData));
                }
                if (!isRace || isOnData || keepsConsoleRaces) {
                    order(rival, index);
                }
            }
        }
    }

    boolean holds(int first, int then) {
        return before[then].get(first);
    }

    /** The indexes of all strands before this one. */
    BitSet before(int index) {
        return before[index];
    }

    private void order(int first, int then) {
        if (!before[then].get(first)) {
            before[then].or(before[first]);
            before[then].set(first);
        }
    }

    private void addCauses(Strand strand) {
        int index = strand.index;
        for (Strand cause : strand.causes) {
            order(cause.index, index);
            earliest[index] = Math.max(earliest[index], earliest[cause.index]);
            latest[index] = Math.max(latest[index], latest[cause.index]);
        }
        Wait wait = strand.wait;
        if (wait == null) {
            return;
        }
        earliest[index] += wait.least();
        latest[index] = Math.min(latest[index] + wait.most(), Wait.FOR_EVER);
        Strand ahead = wait.lane() == null ? null : lastInLane.put(wait.lane(), strand);
        if (ahead != null && isQueuedFirst(ahead, strand)) {
            order(ahead.index, index);
        }
    }

    /** For two jobs of one lane, which started in this order. */
    private boolean isQueuedFirst(Strand ahead, Strand behind) {
        Strand first = ahead.causes.get(0);
        Strand second = behind.causes.get(0);
        return first == second || (holds(first.index, second.index) && !first.mayShareTaskWith(second));
    }

    private boolean isSoonerByTheClock(int first, int then) {
        return latest[first] + busy < earliest[then];
    }
}
