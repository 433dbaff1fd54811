package predictorder.analyzer.run.access;

import org.jspecify.annotations.Nullable;

/**
 * What is known in any run about the time between a job's cause and its start, while the loop has nothing else to do.
 *
 * @param lane jobs of one lane start in the order in which they were queued; null for none
 * @param freeUpTo it can start at any time from {@code least} to this, whatever other jobs do; negative if not
 * @param source what decides its time, if other jobs may share that
 */
public record Wait(
        long least,
        long most,
        @Nullable Object lane,
        long freeUpTo,
        @Nullable Object source) {
    public static final long FOR_EVER = Long.MAX_VALUE / 8;

    /** Nothing is known. */
    public static final Wait ANY = new Wait(0, FOR_EVER, null, -1, null);

    /** Something outside decides, and may take any time. */
    public static final Wait OUTSIDE = new Wait(0, FOR_EVER, null, FOR_EVER, null);
}
