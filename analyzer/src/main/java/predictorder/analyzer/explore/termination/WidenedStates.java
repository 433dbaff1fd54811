package predictorder.analyzer.explore.termination;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Hashes;
import predictorder.analyzer.run.time.Zone;
import predictorder.analyzer.value.unknown.Unknown;

/** The states that the paths of one proof have gone on from. A path ends when it comes to one that these cover. */
final class WidenedStates {
    private static final int MOST_WIDENINGS = 48;

    private final Precision precision;
    private final Map<Long, List<State>> byShape = new HashMap<>();
    private int mostAlike;

    /**
     * What is kept exact.
     *
     * @param patience how many states of one shape are kept as they are, for values that come round within so many
     * @param keepsPhase whether states stay apart if their due times lie at other distances from each other
     */
    record Precision(int patience, boolean keepsPhase) {}

    /** Many states of one shape at once. */
    record State(List<SlotRange> ranges, Zone zone) {
        /** Puts a run whose sketch it covers in all of them. Its unknowns lose their ties, as the ranges have none. */
        void imposeOn(Round round, Sketch sketch) {
            for (int i = 0; i < ranges.size(); i++) {
                Slot slot = sketch.slots().get(i);
                if (!ranges.get(i).isExact() || slot.get() instanceof Unknown) {
                    slot.set(ranges.get(i).toValue(round.realm(), "counter"));
                }
            }
            zone.imposeOn(round.run().clock, sketch.moments());
        }

        private int slotsNotCovering(List<SlotRange> others) {
            int count = 0;
            for (int i = 0; i < ranges.size(); i++) {
                count += ranges.get(i).covers(others.get(i)) ? 0 : 1;
            }
            return count;
        }
    }

    WidenedStates(Precision precision) {
        this.precision = precision;
    }

    /** Whether some shape has come back so often that widening will never cover it, as with a text that grows. */
    boolean diverges() {
        return mostAlike > precision.patience + MOST_WIDENINGS;
    }

    /** Null if the state is covered. Else the state to go on from, which covers it and is remembered. */
    @Nullable
    State visit(long key, List<SlotRange> ranges, Zone zone) {
        long timing = Hashes.mix(zone.plainOrder(), precision.keepsPhase ? zone.phase() : 0);
        List<State> alike = byShape.computeIfAbsent(Hashes.mix(key, timing), unused -> new ArrayList<>());
        State nearest = null;
        int fewest = Integer.MAX_VALUE;
        for (State known : alike) {
            int differing = known.slotsNotCovering(ranges);
            if (differing == 0 && known.zone.covers(zone)) {
                return null;
            } else if (differing <= fewest) {
                nearest = known;
                fewest = differing;
            }
        }
        State next = new State(ranges, zone);
        if (nearest != null && (alike.size() >= precision.patience || fewest == 0)) {
            List<SlotRange> widened = new ArrayList<>(ranges.size());
            for (int i = 0; i < ranges.size(); i++) {
                widened.add(nearest.ranges.get(i).widenedTo(ranges.get(i)));
            }
            next = new State(widened, nearest.zone.widenedTo(zone));
        }
        alike.add(next);
        mostAlike = Math.max(mostAlike, alike.size());
        return next;
    }
}
