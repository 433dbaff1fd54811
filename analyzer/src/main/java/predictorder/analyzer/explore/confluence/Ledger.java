package predictorder.analyzer.explore.confluence;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.AccessLog;

/**
 * Checks the footprints of a stage: whatever a chain reads must be the same in every schedule that lets it run at that
 * turn. By induction over the turns, any schedule then consists of runs of chains that have been seen.
 *
 * <p>A write is <em>of its turn</em> if every chain that takes the turn makes it, as with {@code next++}. Any later
 * turn may read it. It is <em>of its family</em> if the family makes it at any turn and with any answers, as with
 * {@code results[i] = i}. The last chain may read that. No other chain may read the remaining writes.
 */
final class Ledger {
    private final boolean takesTurns;
    private final List<Footprint> footprints;
    private final List<Footprint> lastOnes = new ArrayList<>();
    private final Map<NamedPlace, List<Touch>> writes = new LinkedHashMap<>();

    /** The writes that are not of their turn, by the earliest turn at which they can happen. */
    private final Map<NamedPlace, List<Touch>> loose = new HashMap<>();

    /** The deepest change of each place by a chain other than a last one. */
    private final Map<NamedPlace, Change> changes = new HashMap<>();

    private final Map<Integer, List<NamedPlace>> byHolder = new HashMap<>();
    private final Map<Object, Integer> runsOfGroup = new HashMap<>();
    private final Map<List<Object>, Boolean> settled = new HashMap<>();

    /**
     * The places that a chain reads while another may or may not have written them, each with the families that use it.
     */
    final Map<NamedPlace, Set<Chain.Family>> conflicts = new LinkedHashMap<>();

    /** Whether a read is open that no other division into chains could settle. */
    boolean isRefuted;

    /** Whether tasks of the stage can be left when its last chain has run. */
    boolean hasStragglers;

    /** Whether a chain writes a place in the host, such as a file. */
    boolean writesHost;

    /** Whether a last chain calls a function that may read such a place without saying so. */
    boolean touchesHost;

    Ledger(List<Footprint> footprints, boolean takesTurns, Set<NamedPlace> aliased) {
        this.footprints = footprints;
        this.takesTurns = takesTurns;
        for (Footprint footprint : footprints) {
            if (footprint.isLast) {
                lastOnes.add(footprint);
            } else {
                enter(footprint);
            }
        }
        writes.forEach((place, all) -> {
            byHolder.computeIfAbsent(place.holder(), unused -> new ArrayList<>())
                    .add(place);
            // Objects that look alike can be told apart by comparing them, which reveals who has written.
            if (aliased.contains(place) && byFamily(all).size() > 1) {
                all.forEach(write -> write.isOpaque = true);
            }
            loose.put(place, notOfTheirTurn(all));
        });
        for (Footprint footprint : footprints) {
            check(footprint);
        }
        writes.forEach(this::checkArrivals);
        writes.forEach((place, all) -> isRefuted |= touchesHost && all.get(0).isInHost && !isSettled(place, null));
    }

    private void enter(Footprint footprint) {
        runsOfGroup.merge(footprint.turn, 1, Integer::sum);
        runsOfGroup.merge(footprint.chain.family, 1, Integer::sum);
        for (Touch touch : footprint.touches.values()) {
            if (touch.writes()) {
                writes.computeIfAbsent(touch.place, unused -> new ArrayList<>()).add(touch);
                changes.merge(touch.place, touch.change, Change::deeperOf);
            }
        }
    }

    /** Whether the task can run before its chain's turn, at any time since the chain was started. */
    private boolean isEarly(int task, Footprint of) {
        return !takesTurns || task < of.tasks;
    }

    private List<Touch> notOfTheirTurn(List<Touch> all) {
        List<Touch> found = new ArrayList<>();
        groupsOf(all, write -> write.by.turn).forEach((turn, group) -> {
            boolean isOfTurn = areAlike(turn, group);
            for (Touch write : group) {
                isOfTurn &= !isEarly(write.firstWrite, write.by);
            }
            if (!isOfTurn) {
                found.addAll(group);
            }
        });
        found.sort(Comparator.comparingInt(this::earliestTurnOf));
        return found;
    }

    private static Map<Object, List<Touch>> byFamily(List<Touch> all) {
        return groupsOf(all, write -> write.by.chain.family);
    }

    private static Map<Object, List<Touch>> groupsOf(List<Touch> all, Function<Touch, Object> groupOf) {
        Map<Object, List<Touch>> groups = new LinkedHashMap<>();
        for (Touch write : all) {
            groups.computeIfAbsent(groupOf.apply(write), unused -> new ArrayList<>())
                    .add(write);
        }
        return groups;
    }

    /** Whether every run of the turn or family makes the same write. */
    private boolean areAlike(Object group, List<Touch> made) {
        boolean alike = made.size() == runsOfGroup.getOrDefault(group, 0);
        for (Touch write : made) {
            alike &= write.hasSameEffectAs(made.get(0));
        }
        return alike;
    }

    private void check(Footprint reader) {
        for (Touch touch : reader.touches.values()) {
            writesHost |= touch.isInHost;
            if (touch.writes() && touch.place.key() == AccessLog.WHOLE) {
                for (NamedPlace part : byHolder.getOrDefault(touch.place.holder(), List.of())) {
                    check(reader, part, touch.firstRead);
                }
            } else if (touch.reads() && writes.containsKey(touch.place)) {
                check(reader, touch.place, touch.firstRead);
            }
            int upset = touch.firstUpsetBy(changes.getOrDefault(touch.place, Change.STEP));
            if (upset > 0) {
                check(reader, touch.place, upset);
            }
        }
        isRefuted |= reader.changesOthers && !reader.isLast;
        touchesHost |= reader.touchesHost;
    }

    private void check(Footprint reader, NamedPlace place, int task) {
        if (reader.isLast) {
            isRefuted |= !settled.computeIfAbsent(List.of(place), unused -> isSettled(place, null))
                    && !settled.computeIfAbsent(List.of(place, reader.chain), unused -> isSettled(place, reader.chain));
            return;
        }
        boolean isEarly = isEarly(task, reader);
        for (Touch write : Objects.requireNonNull(loose.get(place))) {
            if (earliestTurnOf(write) >= reader.turn) {
                break;
            } else if (mayShareRun(write.by, reader.chain)) {
                noteConflict(place, isEarly);
                return;
            }
        }
        // This run stands for the chain's early tasks at any later turn, and at the last one too.
        for (Touch write : isEarly ? Objects.requireNonNull(writes.get(place)) : List.<Touch>of()) {
            if (write.by.turn > reader.chain.family.birth() && mayShareRun(write.by, reader.chain)) {
                noteConflict(place, true);
                return;
            }
        }
    }

    private void noteConflict(NamedPlace place, boolean isEarly) {
        isRefuted |= !isEarly;
        if (!conflicts.containsKey(place)) {
            Set<Chain.Family> families = new LinkedHashSet<>();
            for (Footprint footprint : footprints) {
                Touch touch = footprint.touches.get(place);
                if (touch != null && !touch.followsJoin && !place.equals(NamedPlace.CONSOLE)) {
                    families.add(footprint.chain.family);
                }
            }
            conflicts.put(place, families);
        }
    }

    private int earliestTurnOf(Touch write) {
        return isEarly(write.firstWrite, write.by) ? write.by.chain.family.birth() : write.by.turn;
    }

    /** A family runs once, and nothing of a lineage comes after the chain that starts no other. */
    private static boolean mayShareRun(Footprint earlier, Chain later) {
        boolean endsLineage = earlier.started.isEmpty()
                && later.lineage != Chain.NO_LINEAGE
                && later.lineage == earlier.chain.lineage;
        return !endsLineage && !earlier.chain.family.equals(later.family);
    }

    /** Whether the place has one value once all chains have run, apart from the given one. */
    private boolean isSettled(NamedPlace place, @Nullable Chain last) {
        List<Touch> open = madeBefore(last, Objects.requireNonNull(loose.get(place)));
        if (open.isEmpty()) {
            return true;
        } else if (last != null && writesAhead(last, place)) {
            return false;
        }
        List<Touch> all = madeBefore(last, Objects.requireNonNull(writes.get(place)));
        Map<Object, List<Touch>> families = byFamily(Objects.requireNonNull(writes.get(place)));
        Chain.Family owner = open.get(0).by.chain.family;
        boolean isOwned = areAlike(owner, Objects.requireNonNull(families.get(owner)));
        for (Touch write : open) {
            isOwned &= write.by.chain.family.equals(owner);
        }
        boolean commute = true;
        for (Touch write : all) {
            isOwned &= write.by.chain.family.equals(owner) || write.by.turn <= owner.birth();
            // A write ahead may be all that its chain writes if it is the last, or differ from what it leaves.
            commute &=
                    all.get(0).replaces() ? write.hasSameEffectAs(all.get(0)) && !write.isAhead() : !write.replaces();
        }
        for (Object family : byFamily(all).keySet()) {
            commute &= areAlike(family, Objects.requireNonNull(families.get(family)));
        }
        return isOwned || (commute && !place.equals(NamedPlace.CONSOLE));
    }

    private boolean writesAhead(Chain chain, NamedPlace place) {
        for (Touch write : Objects.requireNonNull(writes.get(place))) {
            if (write.by.chain == chain && write.isAhead()) {
                return true;
            }
        }
        return false;
    }

    private static List<Touch> madeBefore(@Nullable Chain last, List<Touch> all) {
        List<Touch> made = new ArrayList<>(all);
        made.removeIf(write -> last != null && !mayShareRun(write.by, last));
        return made;
    }

    /** What waits for several families must start in the last chain of all, so their arrivals have to be sure. */
    private void checkArrivals(NamedPlace place, List<Touch> all) {
        if (place.key() != AccessLog.ARRIVALS || byFamily(all).size() == 1) {
            return;
        }
        boolean isSure = isSettled(place, null);
        for (Touch arrival : all) {
            if (isSure && arrival.isAhead()) {
                hasStragglers = true;
                isSure = strayHarmlessly(arrival.by, arrival.firstWrite);
            }
        }
        if (!isSure) {
            noteConflict(place, true);
        }
    }

    /**
     * Whether the tasks that follow a chain's arrival, as a request does that has lost a race with its timeout, may as
     * well run after the last chain.
     */
    private boolean strayHarmlessly(Footprint straggler, int arrival) {
        for (Footprint last : lastOnes) {
            if (!mayShareRun(straggler, last.chain)) {
                continue;
            } else if (last.changesOthers || last.touchesHost) {
                return false;
            }
            for (Touch own : straggler.touches.values()) {
                Touch other = Math.max(own.lastRead, own.lastChange) > arrival ? last.touches.get(own.place) : null;
                if (other != null && (other.writes() || own.lastChange > arrival)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The places whose values at the end of the stage depend on the schedule or on answers. */
    List<NamedPlace> unsettled() {
        List<NamedPlace> found = new ArrayList<>(writes.keySet());
        found.removeIf(place -> isSettled(place, null));
        return found;
    }

    /** The deepest change of the place by any chain. */
    Change changeOf(NamedPlace place) {
        Change deepest = changes.getOrDefault(place, Change.STEP);
        for (Footprint last : lastOnes) {
            Touch touch = last.touches.get(place);
            deepest = touch == null ? deepest : deepest.deeperOf(touch.change);
        }
        return deepest;
    }

    /** Whether a chain depends on one of the places. Each comes with the deepest change that is open. */
    boolean readsAny(Map<NamedPlace, Change> places) {
        Set<Integer> holders = new HashSet<>();
        places.keySet().forEach(place -> holders.add(place.holder()));
        for (Footprint footprint : footprints) {
            for (Touch touch : footprint.touches.values()) {
                boolean readsAll = touch.writes() && touch.place.key() == AccessLog.WHOLE;
                // The count decides whether an arrival is the last.
                boolean reads = touch.reads()
                        || touch.place.key() == AccessLog.ARRIVALS
                        || touch.firstUpsetBy(places.getOrDefault(touch.place, Change.STEP)) > 0;
                if (readsAll ? holders.contains(touch.place.holder()) : reads && places.containsKey(touch.place)) {
                    return true;
                }
            }
        }
        return false;
    }
}
