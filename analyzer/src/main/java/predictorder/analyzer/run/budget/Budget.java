package predictorder.analyzer.run.budget;

import java.util.concurrent.CancellationException;
import predictorder.analyzer.report.Phrase;

/**
 * Keeps two counts for one run. What is {@linkplain #spent spent} is what the run costs the analyzer. Memory is paid for
 * in steps too, so one limit bounds both, and it does so identically on every machine. The {@linkplain #work work} is
 * what a real runtime would have to do, and is all that the clock sees. A step is about one call or loop iteration.
 */
public final class Budget {
    public static final int BYTES_PER_STEP = 16;
    public static final long LARGEST_ALLOCATION = 256L << 20;
    private static final int CHECKPOINT_INTERVAL = 1 << 16;

    /** The work of making one object, whatever its size is in the analyzer. */
    private static final int WORK_PER_OBJECT = 8;

    /** How much data a runtime writes in one step of work. */
    private static final int BYTES_WRITTEN_PER_STEP = 16;

    /** What one run may spend on the bodies of packages, on top of its limit. */
    private static final long LOADING_ALLOWANCE = 10_000_000;

    private long limit;
    private long loadingSteps;
    private boolean loading;

    /** The counts that calls and allocations move are no longs, which are slow in JavaScript. */
    private double granted;

    private int fuel;

    /** What is spent less the work. Keeping the difference leaves {@link #tick} with one counter to move. */
    private double overhead;

    private long skippedWork;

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

    /** Pays for the program's work before it is done. The checkpoint that this may pass is left for the next {@link #tick}. */
    public void charge(int steps) {
        if (steps <= fuel + CHECKPOINT_INTERVAL) {
            fuel -= steps;
        } else {
            overdraw(steps);
        }
    }

    public void charge(long steps) {
        if (steps <= Integer.MAX_VALUE) {
            charge((int) steps);
        } else {
            overdraw((double) steps);
        }
    }

    private void overdraw(double steps) {
        granted += steps;
        refuel();
        requestCheckpoint();
    }

    /** Pays for time or memory that only the analyzer needs, such as for comparing due times. It is no work. */
    public void chargeOverhead(long steps) {
        overhead += (double) steps;
        charge(steps);
    }

    /** Tells the clock of work that a runtime does and the analyzer has found a way around. It costs nothing. */
    public void countSkippedWork(long steps) {
        skippedWork += steps;
    }

    /** Pays for one object that the program makes. The estimate of its size has no bearing on the work. */
    public void allocateObject(int bytes) {
        pay(bytes / BYTES_PER_STEP, WORK_PER_OBJECT);
    }

    /** Pays for data that the program writes, such as a string or the elements of an array, before it is written. */
    public void allocate(long bytes) {
        refuseHuge(bytes);
        pay((int) bytes / BYTES_PER_STEP, (int) bytes / BYTES_WRITTEN_PER_STEP);
    }

    private void pay(int steps, int work) {
        overhead += steps - work;
        charge(steps);
    }

    /** Stops the run before an allocation that no budget would allow. It is for code that has no run at hand. */
    public static void refuseHuge(long bytes) {
        if (bytes > LARGEST_ALLOCATION) {
            throw Stop.limit(Phrase.of("run.limit-memory", LARGEST_ALLOCATION >> 20));
        }
    }

    /** Runs the body of a package's file. Its steps come out of {@link #LOADING_ALLOWANCE}, not the program's limit. */
    public void load(Runnable body) {
        if (loading) {
            body.run();
            return;
        }
        long before = spent();
        long room = LOADING_ALLOWANCE - loadingSteps;
        limit += room;
        loading = true;
        try {
            body.run();
        } finally {
            long used = Math.min(room, spent() - before);
            loading = false;
            loadingSteps += used;
            limit -= room - used;
            if (granted > limit) {
                requestCheckpoint();
            }
        }
    }

    /** The part of what is {@linkplain #spent spent} that came on top of the limit. */
    public long loadingSteps() {
        return loadingSteps;
    }

    /** Makes the next {@link #tick} a checkpoint. */
    public void requestCheckpoint() {
        granted -= fuel;
        fuel = 0;
    }

    public long spent() {
        return (long) spentAsDouble();
    }

    /** The same, for code that asks at each call. */
    public double spentAsDouble() {
        return granted - fuel;
    }

    /** The steps that the program itself has taken. */
    public long work() {
        return (long) (spentAsDouble() - overhead) + skippedWork;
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
            granted = (double) limit;
            throw Stop.limit(Phrase.of("run.limit-steps"));
        }
        fuel = (int) Math.min(CHECKPOINT_INTERVAL, limit - granted);
        granted += fuel;
    }
}
