package predictorder.analyzer.run.time;

import java.util.List;

/**
 * Upper bounds on the differences between readings. All that follows from them is worked out as each is added, so a
 * query is a look-up. Only {@link #CAPACITY} readings have a slot at a time. One without a slot is placed again from
 * its order among the others, which loses bounds but never invents one.
 */
final class Bounds {
    static final long UNBOUNDED = Long.MAX_VALUE / 8;
    static final int CAPACITY = 48;
    private static final int CELLS_PER_STEP = 16;

    /** {@code most[i][j]} is the largest that reading i minus reading j can be. Slot 0 is the start of the run. */
    private final long[][] most = new long[CAPACITY][];

    private final Reading[] readings = new Reading[CAPACITY];
    private int size;
    private long uses;
    private long cellsVisited;
    private boolean lostBounds;

    Bounds(Reading origin) {
        origin.latest = 0;
        occupy(origin);
    }

    /** Whether a reading that lost its slot has been needed again. */
    boolean hasLostBounds() {
        return lostBounds;
    }

    int size() {
        return size;
    }

    /** The work done since this was last asked, in steps of the budget. */
    long takeWork() {
        long steps = cellsVisited / CELLS_PER_STEP;
        cellsVisited %= CELLS_PER_STEP;
        return steps;
    }

    /** The largest that a minus b can be. */
    long most(Reading a, Reading b) {
        if (a == b) {
            return 0;
        }
        place(a, b);
        return most[a.slot][b.slot];
    }

    /** A bound on a minus b that is found without changing anything, and so may be looser than {@link #most}. */
    long peek(Reading a, Reading b) {
        if (a == b || (a.slot != Reading.NO_SLOT && b.slot != Reading.NO_SLOT)) {
            return a == b ? 0 : most[a.slot][b.slot];
        }
        long latest = a.slot == Reading.NO_SLOT ? a.latest : most[a.slot][0];
        long bound = sum(latest, b.slot == Reading.NO_SLOT ? -b.earliest : most[0][b.slot]);
        bound = a.isReadBefore(b) ? Math.min(bound, 0) : bound;
        bound = a.anchor == null ? bound : Math.min(bound, sum(a.slack, peek(a.anchor, b)));
        return b.anchor == null ? bound : Math.min(bound, peek(a, b.anchor));
    }

    /** Forgets every constraint but for how early each reading can be. */
    void clear() {
        while (size > 1) {
            Reading last = readings[size - 1];
            vacate(last);
            last.latest = UNBOUNDED;
        }
    }

    /** Adds a minus b ≤ limit, which must be possible. */
    void constrain(Reading a, Reading b, long limit) {
        place(a, b);
        close(a.slot, b.slot, limit);
    }

    /**
     * Bounds a new reading from above by the later of two times. Against each other reading, the looser of their two
     * bounds applies, since difference constraints cannot say "one or the other".
     */
    void constrainByLater(Reading fresh, Moment first, Moment second) {
        place(first.reading, second.reading);
        place(fresh);
        long[] limits = new long[size];
        for (int other = 0; other < size; other++) {
            long viaFirst = sum(most[first.reading.slot][other], first.offset);
            limits[other] = Math.max(viaFirst, sum(most[second.reading.slot][other], second.offset));
        }
        for (int other = 0; other < size; other++) {
            if (other != fresh.slot) {
                close(fresh.slot, other, limits[other]);
            }
        }
    }

    /** Copies what the constraints now say about a reading's distance from the start into the reading. */
    void refresh(Reading reading) {
        if (reading.slot != Reading.NO_SLOT) {
            reading.earliest = -most[0][reading.slot];
            reading.latest = most[reading.slot][0];
        }
    }

    void release(Reading reading) {
        if (--reading.holders == 0) {
            vacate(reading);
            releaseAnchor(reading);
        }
    }

    private void place(Reading a, Reading b) {
        a.lastUse = ++uses;
        b.lastUse = ++uses;
        place(a);
        place(b);
    }

    void place(Reading reading) {
        reading.lastUse = ++uses;
        if (reading.slot != Reading.NO_SLOT) {
            return;
        }
        lostBounds |= reading.evicted;
        Reading anchor = reading.anchor;
        if (anchor != null) {
            place(anchor);
        }
        occupy(reading);
        close(0, reading.slot, -reading.earliest);
        close(reading.slot, 0, reading.latest);
        if (anchor != null) {
            close(reading.slot, anchor.slot, reading.slack);
        }
        if (reading.sequence > 0) {
            placeBetweenNeighbours(reading);
        }
        releaseAnchor(reading);
    }

    private void placeBetweenNeighbours(Reading reading) {
        Reading before = null;
        Reading after = null;
        for (int slot = 1; slot < size; slot++) {
            Reading other = readings[slot];
            if (reading.isReadBefore(other)) {
                after = after == null || other.sequence < after.sequence ? other : after;
            } else if (other.isReadBefore(reading)) {
                before = before == null || other.sequence > before.sequence ? other : before;
            }
        }
        if (before != null) {
            close(before.slot, reading.slot, 0);
        }
        if (after != null) {
            close(reading.slot, after.slot, 0);
        }
    }

    private void releaseAnchor(Reading reading) {
        Reading anchor = reading.anchor;
        reading.anchor = null;
        if (anchor != null) {
            release(anchor);
        }
    }

    private void close(int a, int b, long limit) {
        // Once bounds have been forgotten, a new one may contradict the rest. Skipping it keeps them satisfiable.
        if (limit >= most[a][b] || sum(most[b][a], limit) < 0) {
            return;
        }
        long[] fromB = most[b];
        for (int i = 0; i < size; i++) {
            long[] row = most[i];
            long toB = sum(row[a], limit);
            cellsVisited++;
            if (toB < row[b]) {
                cellsVisited += size;
                for (int j = 0; j < size; j++) {
                    row[j] = Math.min(row[j], sum(toB, fromB[j]));
                }
            }
        }
    }

    private void occupy(Reading reading) {
        if (size == CAPACITY) {
            Reading oldest = leastRecentlyUsed();
            oldest.evicted = true;
            vacate(oldest);
        }
        int slot = size++;
        if (most[slot] == null) {
            most[slot] = new long[CAPACITY];
        }
        for (int other = 0; other < slot; other++) {
            most[slot][other] = UNBOUNDED;
            most[other][slot] = UNBOUNDED;
        }
        most[slot][slot] = 0;
        readings[slot] = reading;
        reading.slot = slot;
    }

    private Reading leastRecentlyUsed() {
        Reading oldest = readings[1];
        for (int slot = 2; slot < size; slot++) {
            oldest = readings[slot].lastUse < oldest.lastUse ? readings[slot] : oldest;
        }
        return oldest;
    }

    private void vacate(Reading reading) {
        int slot = reading.slot;
        if (slot <= 0) {
            return;
        }
        refresh(reading);
        int last = --size;
        long[] row = most[slot];
        most[slot] = most[last];
        most[last] = row;
        for (int other = 0; other < size; other++) {
            most[other][slot] = most[other][last];
        }
        readings[slot] = readings[last];
        readings[slot].slot = slot;
        reading.slot = Reading.NO_SLOT;
    }

    /** The constraints among some readings as one row of numbers, in which a larger number allows more. */
    long[] project(List<Reading> some, boolean withOrigin) {
        int count = 0;
        int[] slots = new int[some.size() + 1];
        boolean needsOrigin = withOrigin;
        for (Reading reading : some) {
            needsOrigin |= reading.slot == Reading.NO_SLOT;
            if (reading.slot != Reading.NO_SLOT) {
                slots[count++] = reading.slot;
            }
        }
        count += needsOrigin ? 1 : 0;
        long[] projection = new long[count * count];
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++) {
                projection[i * count + j] = most[slots[i]][slots[j]];
            }
        }
        return projection;
    }

    static long sum(long a, long b) {
        return a >= UNBOUNDED || b >= UNBOUNDED ? UNBOUNDED : a + b;
    }
}
