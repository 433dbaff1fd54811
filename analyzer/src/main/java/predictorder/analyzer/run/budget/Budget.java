package predictorder.analyzer.run.budget;

import java.util.concurrent.CancellationException;
import predictorder.analyzer.report.Phrase;

/**
 * Counts the work of one run. A step is about one call or loop iteration. Memory is paid for in steps too, so one limit
 * bounds both, and it does so identically on every machine.
 */
public final class Budget {
    public static final int BYTES_PER_STEP = 16;
    public static final long LARGEST_ALLOCATION = 256L << 20;
    private static final int CHECKPOINT_INTERVAL = 1 << 16;

    private final long limit;
    private long granted;
    private long fuel;

    public Budget(long limit) {
        this.limit = limit;
        refuel();
    }

    /**
     * Takes one step. True now and then, at a checkpoint: the moment for the caller to ask whether it will ever end.
     */
    public boolean tick() {
        if (--fuel >= 0) {
            return false;
        }
        refuel();
        return true;
    }

    /** Pays for work before it is done. The checkpoint that this may pass is left for the next {@link #tick}. */
    public void charge(long steps) {
        fuel -= Math.min(steps, Long.MAX_VALUE / 4);
        if (fuel < -CHECKPOINT_INTERVAL) {
            refuel();
            requestCheckpoint();
        }
    }

    /** Pays for memory before it is taken. */
    public void allocate(long bytes) {
        refuseHuge(bytes);
        charge(bytes / BYTES_PER_STEP);
    }

    /** Stops the run before an allocation that no budget would allow. It is for code that has no run at hand. */
    public static void refuseHuge(long bytes) {
        if (bytes > LARGEST_ALLOCATION) {
            throw Stop.limit(Phrase.of("run.limit-memory", LARGEST_ALLOCATION >> 20));
        }
    }

    /** Makes the next {@link #tick} a checkpoint. */
    public void requestCheckpoint() {
        granted -= fuel;
        fuel = 0;
    }

    public long spent() {
        return granted - fuel;
    }

    public long remaining() {
        return limit - spent();
    }

    private void refuel() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        requestCheckpoint();
        if (granted > limit) {
            granted = limit;
            throw Stop.limit(Phrase.of("run.limit-steps"));
        }
        fuel = Math.min(CHECKPOINT_INTERVAL, limit - granted);
        granted += fuel;
    }
}
