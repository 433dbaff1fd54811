package predictorder.analyzer.run.time;

import org.jspecify.annotations.Nullable;

/** A whole number of milliseconds that is known only by its bounds against other readings. */
public final class Reading {
    static final int NO_SLOT = -1;

    /** Its value on the textbook run. */
    final long nominal;

    /** Its place among the readings of the loop's clock, which never go back; 0 for a time that is not one of them. */
    final long sequence;

    /** Its row in the {@link Bounds}. Only a few readings have one at a time. */
    int slot = NO_SLOT;

    /** Bounds against the start of the run. They are all that a reading remembers when it loses its slot. */
    long earliest;

    long latest = Bounds.UNBOUNDED;

    /** For a reading that never had a slot: it came at most {@link #slack} after this one. */
    @Nullable
    Reading anchor;

    /** For a due time: the one that was set just before it with the same unknown delay. */
    @Nullable
    Reading leader;

    /** Whether it lost its slot while it was still held. */
    boolean evicted;

    long slack;
    long lastUse;
    int holders = 1;

    /** The sequence of the latest reading of the loop's clock when this one was made. */
    long birth;

    /** The loop whose clock it was read on. Sequences order only the readings of one loop. */
    int timeline;

    Reading(long nominal, long sequence) {
        this.birth = sequence;
        this.nominal = nominal;
        this.sequence = sequence;
    }

    /** The same time, of which only its order and its lower bound are known. It is never released. */
    Reading withoutUpperBound() {
        Reading copy = new Reading(nominal, sequence);
        copy.birth = birth;
        copy.timeline = timeline;
        copy.earliest = earliest;
        copy.holders = Integer.MAX_VALUE / 2;
        return copy;
    }

    /** Whether both were read on the clock of one loop, this one first. */
    boolean isReadBefore(Reading other) {
        return sequence > 0 && sequence < other.sequence && timeline == other.timeline;
    }
}
