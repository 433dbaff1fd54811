package predictorder.analyzer.run.time;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Hashes;

/** The bounds between some moments and the present, apart from the clock, so that two rounds can be compared. */
public final class Zone {
    /** Leaves room among the clock's slots for the readings of one more round. */
    private static final int MOST_MOMENTS = Bounds.CAPACITY * 2 / 3;

    private final int size;

    /** The largest that moment i minus moment j can be is at {@code i * size + j}. */
    private final long[] most;

    private final long plainOrder;
    private final long phase;

    private Zone(int size, long[] most, long plainOrder, long phase) {
        this.size = size;
        this.most = most;
        this.plainOrder = plainOrder;
        this.phase = phase;
    }

    /** Null if there are too many moments. It leaves the clock as it is. */
    public static @Nullable Zone of(Clock clock, List<Moment> held) {
        List<Moment> moments = withOwn(clock, held);
        int size = moments.size();
        if (size > MOST_MOMENTS || !clock.isSymbolic()) {
            return null;
        }
        long[] most = new long[size * size];
        long plainOrder = size;
        long phase = 0;
        int own = size - held.size();
        for (int i = 0; i < most.length; i++) {
            Moment a = moments.get(i / size);
            Moment b = moments.get(i % size);
            most[i] = Bounds.sum(clock.bounds.peek(a.reading, b.reading), a.offset - b.offset);
            plainOrder = Hashes.mix(plainOrder, a.plainlyPrecedes(b) ? 1 : 0);
            phase = i / size >= own && i % size >= own ? Hashes.mix(phase, most[i]) : phase;
        }
        return new Zone(size, most, plainOrder, phase);
    }

    private static List<Moment> withOwn(Clock clock, List<Moment> held) {
        List<Moment> moments = clock.ownMoments();
        moments.addAll(held);
        return moments;
    }

    /**
     * A digest of which moments {@linkplain Moment#plainlyPrecedes plainly precede} which. Timer queues rely on that
     * order without consulting the bounds, so only zones that agree in it can be compared.
     */
    public long plainOrder() {
        return plainOrder;
    }

    /** A digest of the distances among the moments that the program and its queues hold. */
    public long phase() {
        return phase;
    }

    /** Whether it allows every timing that the other allows. */
    public boolean covers(Zone other) {
        for (int i = 0; i < most.length; i++) {
            if (other.most[i] > most[i]) {
                return false;
            }
        }
        return true;
    }

    /** Keeps the bounds that still hold in the later zone, and drops those that drift. */
    public Zone widenedTo(Zone later) {
        long[] kept = new long[most.length];
        Arrays.setAll(kept, i -> later.most[i] > most[i] ? Bounds.UNBOUNDED : most[i]);
        return new Zone(size, kept, plainOrder, phase);
    }

    /** Makes the clock forget all about the moments except these bounds. Only a run that is thrown away may do so. */
    public void imposeOn(Clock clock, List<Moment> held) {
        List<Moment> moments = withOwn(clock, held);
        Reading[] fresh = new Reading[size];
        for (int i = 0; i < size; i++) {
            fresh[i] = freshReading(clock, moments, fresh, i);
        }
        clock.bounds.clear();
        for (int i = 0; i < size; i++) {
            moments.get(i).reading = fresh[i];
        }
        for (int i = 0; i < most.length; i++) {
            Moment a = moments.get(i / size);
            Moment b = moments.get(i % size);
            if (a.reading != b.reading && most[i] < Bounds.UNBOUNDED) {
                clock.bounds.constrain(a.reading, b.reading, most[i] - a.offset + b.offset);
            }
        }
        clock.takeOwnMoments(moments);
    }

    /** Two moments go on sharing a reading only if their distance is still fixed. */
    private Reading freshReading(Clock clock, List<Moment> moments, Reading[] fresh, int index) {
        Reading old = moments.get(index).reading;
        for (int other = 0; other < index; other++) {
            boolean fixed = Bounds.sum(most[index * size + other], most[other * size + index]) == 0;
            if (fixed && moments.get(other).reading == old) {
                return fresh[other];
            }
        }
        return index == 0 && clock.isOrigin(old) ? old : old.withoutUpperBound();
    }
}
