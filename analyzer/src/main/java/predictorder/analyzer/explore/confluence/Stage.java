package predictorder.analyzer.explore.confluence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a program from a point where several jobs wait until a chain has run with no other left. It knows which
 * runs of chains are still to be seen: each chain at each turn, with all answers to its questions.
 */
final class Stage {
    /** If no place is contended, all that matters about a chain's turn is whether it is the last. */
    private static final int ANY_BUT_LAST = 1;

    private static final int LAST = 2;

    /** The places that chains take turns at. */
    final Set<NamedPlace> contended;

    /** For each job that waits at the start, the first job of its chain. Missing ones are chains of their own. */
    final Map<Integer, Integer> leaders;

    final List<Footprint> footprints = new ArrayList<>();

    /** How many of the footprints were the first of their chain, turn and answers. */
    int seen;

    /** The places that some run has written, in the order in which their values are taken. */
    final Set<NamedPlace> written = new LinkedHashSet<>();

    /** The places that two runs leave with different values. */
    final Set<NamedPlace> differing = new LinkedHashSet<>();

    /** The places whose young objects some run has stored elsewhere too, or left with a chain. */
    final Set<NamedPlace> aliased = new HashSet<>();

    private final Map<List<Object>, Chain> chains = new LinkedHashMap<>();
    private final Map<Integer, Integer> startedAtTurn = new HashMap<>();
    private @Nullable Result result;
    private int lastTurn;

    /**
     * How a run leaves the stage.
     *
     * @param sequel a digest of the output and of the jobs that wait; null if the program has ended
     */
    record Result(List<Chain.Move> moves, @Nullable Long sequel, Map<NamedPlace, Long> values) {}

    /** A chain that is to be run at a turn. */
    record Goal(Chain chain, int turn) {}

    Stage(Set<NamedPlace> contended, Map<Integer, Integer> leaders) {
        this.contended = contended;
        this.leaders = leaders;
    }

    boolean takesTurns() {
        return !contended.isEmpty();
    }

    /** The turn of the chain that runs after so many others. */
    int turnAfter(int moves, boolean isLast) {
        return takesTurns() ? moves + 1 : isLast ? LAST : ANY_BUT_LAST;
    }

    Chain chain(Chain.Family family, long knowledge, List<Chain.Move> way) {
        return chains.computeIfAbsent(List.of(family, knowledge), unused -> new Chain(family, List.copyOf(way)));
    }

    void noteStarted(Footprint by) {
        int count = by.started.size();
        ChainRunner.require(startedAtTurn.computeIfAbsent(by.turn, unused -> count) == count);
    }

    void noteResult(Result next, int turn) {
        if (result == null) {
            result = next;
            lastTurn = turn;
        }
        ChainRunner.require(Objects.equals(result.sequel, next.sequel) && turn == lastTurn);
        for (NamedPlace place : written) {
            Long value = next.values.get(place);
            if (value == null || !value.equals(result.values.get(place))) {
                differing.add(place);
            }
        }
    }

    /** That of the first run. */
    Result result() {
        return Objects.requireNonNull(result);
    }

    /** Null if everything has been seen, or nothing. The latest turn comes first, since the way there is long. */
    @Nullable
    Goal nextGoal() {
        for (Chain chain : chains.values()) {
            for (int turn = lastTurn; turn > chain.family.birth(); turn--) {
                if (!chain.untriedAt(turn).isEmpty()) {
                    return new Goal(chain, turn);
                }
            }
        }
        return null;
    }

    /** How many runs of chains are known to be missing. */
    int missing() {
        int missing = 0;
        for (Chain chain : chains.values()) {
            missing += missingAfter(chain, chain.family.birth());
        }
        return missing;
    }

    int missingAfter(Chain chain, int turn) {
        int missing = 0;
        for (int later = turn + 1; later <= lastTurn; later++) {
            missing += chain.untriedAt(later).size();
        }
        return missing;
    }

    boolean hasTooManyVariants() {
        for (Chain chain : chains.values()) {
            if (chain.hasTooManyVariants()) {
                return true;
            }
        }
        return false;
    }

    Ledger check() {
        List<Footprint> inTurn = new ArrayList<>(footprints);
        inTurn.sort(Comparator.comparingInt(footprint -> footprint.turn));
        Set<Chain> met = new HashSet<>();
        for (Footprint footprint : inTurn) {
            for (Chain started : footprint.started) {
                boolean continues = met.add(started) || started.lineage == footprint.chain.lineage;
                started.lineage =
                        continues && footprint.started.size() == 1 ? footprint.chain.lineage : Chain.NO_LINEAGE;
            }
        }
        return new Ledger(footprints, takesTurns(), aliased);
    }

    /**
     * The stage to try instead, in which the conflicts are gone. Few chains that share a place become one, as a request
     * and its timeout do. If that cannot be, the chains take turns at the places. Null if that would be nothing new.
     */
    @Nullable
    Stage resolving(Map<NamedPlace, Set<Chain.Family>> conflicts, int largestMerger) {
        Map<Integer, Integer> merged = new HashMap<>(leaders);
        int first = 0;
        for (Chain chain : chains.values()) {
            first += chain.family.birth() == 0 ? 1 : 0;
        }
        for (Set<Chain.Family> families : conflicts.values()) {
            if (!takesTurns() && families.size() > 1 && families.size() <= Math.min(largestMerger, first - 1)) {
                merge(families, merged);
            }
        }
        if (!merged.equals(leaders)) {
            return new Stage(contended, merged);
        }
        Set<NamedPlace> more = new HashSet<>(contended);
        return more.addAll(conflicts.keySet()) ? new Stage(more, leaders) : null;
    }

    private static void merge(Set<Chain.Family> families, Map<Integer, Integer> leaders) {
        Set<Integer> former = new HashSet<>();
        for (Chain.Family family : families) {
            former.add(leaders.computeIfAbsent(family.index(), index -> index));
        }
        int leader = Collections.min(former);
        leaders.replaceAll((job, old) -> former.contains(old) ? leader : old);
    }
}
