package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Io;

/** A change in how streams behave, with the first major that has it. */
public enum StreamRule {
    /** Writes that finish at once with the same callback share one tick. */
    BATCHED_WRITE_CALLBACKS(12),

    /** Streams destroy themselves when done, and report errors and {@code finish} from ticks. */
    SELF_DESTROYING(14),

    /** {@code _construct} exists, {@code _final} is called at once, and Transform is built on it. */
    CONSTRUCT_AND_FINAL(15),

    /** A pipe resumes its source in a tick after {@code drain}, not at once. */
    DRAIN_RESUMES(16),

    /** Callbacks get null, not undefined, for no error. */
    NULL_FOR_SUCCESS(19),

    /** A write without a callback that finishes at once costs no tick. */
    LEAN_WRITES(20),

    /** {@code Readable.from} pushes a plain value of an async iterator without looking for {@code then}. */
    LEAN_FROM(20),

    /** A stream buffers 64 KiB instead of 16 KiB. */
    LARGE_BUFFERS(22),

    /** No tick is queued to read ahead while a read is under way. */
    LEAN_READ_AHEAD(22),

    /** {@code pipeline} waits for every stream before it reports an error. */
    PIPELINE_WAITS(22),

    /** Iteration hands over chunks without the extra microtasks of an async generator. */
    LEAN_ITERATION(24),

    /** The end of a stream that nobody reads queues no {@code readable} tick. */
    LAZY_END(24),

    /** A throwing {@code write} destroys the pipe's destination, and a closed destination is refused. */
    GUARDED_PIPES(24),

    /** {@code read()} gives one buffered chunk at a time, and a flowing stream bypasses its buffer. */
    CHUNKWISE_READS(26);

    private final int since;

    StreamRule(int since) {
        this.since = since;
    }

    /** Whether these rules account for all of a major's order. The others lie between two of the rewrites. */
    static boolean isExact(Io io) {
        return io.major == 10 || io.major == 12 || io.major == 18 || io.major >= 20;
    }

    public boolean holds(Io io) {
        return (this == LEAN_ITERATION || this == LAZY_END) ? io.hasLateChangesOf(since) : io.major >= since;
    }
}
