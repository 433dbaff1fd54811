package predictorder.analyzer.node.stream;

import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.VersionChange;

/**
 * How Node's streams have changed. Before a change named {@code …_AS_MODELLED}, that order is reported as a guess.
 */
public enum StreamChange implements VersionChange {
    READABLE_FROM(10, 11),
    /** A new Transform does not count as having been asked for data. */
    TRANSFORM_STARTS_UNASKED(11),
    /** {@code readableEnded}, {@code writableFinished} and the like. */
    STATE_GETTERS(12),
    /** Writes that finish at once with the same callback share one tick. */
    BATCHED_WRITE_CALLBACKS(12),
    /** A stream that has been ended or destroyed emits no {@code drain}. */
    NO_DRAIN_AFTER_END(12),
    NO_READ_AFTER_DESTROY(12),
    /** A stream that its consumer gives up is destroyed with the error that caused that. */
    DESTROY_PASSES_ERROR_ON(12),
    /** A flowing stream buffers what is pushed while it has no {@code data} listener. */
    DATA_WAITS_FOR_LISTENER(12),
    /** {@code readable} can be emitted again although nothing was read since the last one. */
    READABLE_REPEATS(12),
    /** {@code readableFlowing} is null again once the last {@code readable} listener is gone. */
    FLOWING_RESETS(12),
    /** {@code unshift} takes an encoding, and turns text into the stream's own form. */
    UNSHIFT_ENCODES(12),
    /** The state of a readable stream has {@code awaitDrainWriters}. */
    AWAITED_WRITERS(12),
    FINISHED_AS_MODELLED(12),
    READABLE_EVENT_AS_MODELLED(12),
    /** Streams destroy themselves when done, and report errors and {@code finish} from ticks. */
    SELF_DESTROYING(14),
    /** A consumer that gives a stream up leaves it alone if it is destroyed already. */
    DESTROYED_ONLY_ONCE(14),
    /** {@code finished} takes an ended side for done only if its buffer is empty. */
    DONE_MEANS_EMPTY(14),
    ZERO_HIGH_WATER_MARK_AS_MODELLED(14),
    WRITABLE_DESTROY_AS_MODELLED(14),
    /** {@code _construct} exists, {@code _final} is called at once, and Transform is built on it. */
    CONSTRUCT_AND_FINAL(15),
    /** {@code writableNeedDrain} and {@code writableAborted}. */
    NEED_DRAIN_GETTERS(15),
    /** {@code write} checks its encoding, and {@code read} its size. */
    CHECKED_ARGUMENTS(15),
    /** {@code util.promisify} gives the functions of {@code stream/promises}. */
    PROMISES_MODULE(15),
    /** A pipe resumes its source in a tick after {@code drain}, not at once. */
    DRAIN_RESUMES(16),
    /** {@code closed}, {@code errored}, {@code readableDidRead} and {@code readableAborted}. */
    OUTCOME_GETTERS(16),
    /** {@code stream.compose} and {@code Duplex.from}. */
    COMPOSE(16),
    /** {@code readable.map}, {@code toArray} and the like. */
    OPERATORS(16),
    WEB_STREAM_ADAPTERS(17),
    READABLE_COMPOSE(18),
    FROM_AS_MODELLED(18),
    ITERATION_AS_MODELLED(18),
    OPERATORS_AS_MODELLED(18),
    /** Callbacks get null, not undefined, for no error. */
    NULL_FOR_SUCCESS(19),
    /** A write without a callback that finishes at once costs no tick. */
    LEAN_WRITES(20),
    /** {@code write} looks at the buffer after it has called {@code _write}, not before. */
    BACKPRESSURE_AFTER_WRITE(20),
    /** In object mode, {@code _write} does not get the default encoding. */
    OBJECTS_WITHOUT_ENCODING(20),
    /** The callback of {@code end} gets the error of a stream that has failed already. */
    END_REPORTS_EARLIER_ERROR(20),
    /** A Transform whose readable side has ended completes a write in a tick. */
    ENDED_TRANSFORM_TICKS(20),
    /** A wish for a {@code readable} event is kept even when the buffer is full. */
    STICKY_NEED_READABLE(20),
    /** A stream does not notice that {@code removeAllListeners} took its {@code data} listeners. */
    STALE_DATA_LISTENER(20),
    /** {@code finished} waits for the callbacks of writes. */
    FINISHED_AWAITS_CALLBACKS(20),
    /** {@code Readable.from} pushes a plain value of an async iterator without looking for {@code then}. */
    LEAN_FROM(20),
    ASYNC_DISPOSE(20),
    /** {@code _events} has a place for each usual event from the start, and {@code eventNames} skips the empty ones. */
    RESERVED_EVENTS(20),
    /** The flags of a state are bits, the buffer is an array, and {@code defaultEncoding} is checked. */
    PACKED_STATE(20),
    /** A stream buffers 64 KiB instead of 16 KiB. */
    LARGE_BUFFERS(22),
    /** No tick is queued to read ahead while a read is under way. */
    LEAN_READ_AHEAD(22),
    /** {@code pipeline} waits for every stream before it reports an error. */
    PIPELINE_WAITS(22),
    /** The promise form of {@code pipeline} reads what a final function yields. */
    PIPELINE_DRAINS_LAST_FUNCTION(22),
    /** The callback of {@code finished} sees the {@code AsyncLocalStorage} stores of the call. */
    FINISHED_KEEPS_CONTEXT(22),
    /** {@code setEncoding} on an ended stream decodes an unfinished character too. */
    LATE_DECODER_FLUSHES(24),
    /** Text cannot be written with the encoding "buffer", even to a stream that does not decode it. */
    TEXT_IS_NO_BUFFER(24),
    /** {@code Readable.from} calls the {@code destroy} among its options. */
    FROM_KEEPS_DESTROY(24),
    /** Destroying one side of a {@code duplexPair} ends or destroys the other. */
    PAIR_PASSES_DESTRUCTION(24),
    COMPOSE_AS_MODELLED(24, 25),
    /** Iteration hands over chunks without the extra microtasks of an async generator. */
    LEAN_ITERATION(24, 25),
    /** The end of a stream that nobody reads queues no {@code readable} tick. */
    LAZY_END(24, 25),
    /** A {@code write} that throws destroys the pipe's destination. */
    PIPE_CATCHES_WRITE(24),
    /** {@code pipeline} throws if a destination is closed or destroyed. */
    PIPELINE_REFUSES_CLOSED(24),
    /** {@code pipeline} reports a later error in place of an AbortError. */
    PIPELINE_PREFERS_CAUSE(24),
    /** {@code read()} gives one buffered chunk at a time, and a flowing stream bypasses its buffer. */
    CHUNKWISE_READS(26),
    /** {@code pause} and {@code resume} do nothing on a destroyed stream. */
    DESTROYED_IGNORES_FLOW(26),
    /** A composed stream is destroyed as soon as its last stage emits an error. */
    COMPOSE_HEARS_LAST_ERROR(26),
    /** Unpiping ends the wait for a destination even if that is no longer full. */
    UNPIPE_RELEASES_SOURCE(26);

    private final int firstMajor;
    private final int skippedMajor;

    StreamChange(int firstMajor) {
        this(firstMajor, 0);
    }

    /** For a change that was backported past a major whose support had ended. */
    StreamChange(int firstMajor, int skippedMajor) {
        this.firstMajor = firstMajor;
        this.skippedMajor = skippedMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    @Override
    public boolean skips(int major) {
        return major == skippedMajor;
    }

    /** Whether this table accounts for all of a major's order. The other majors lie between two rewrites of streams. */
    static boolean isCompleteFor(JsRuntime runtime) {
        int major = runtime.major();
        return major == 10 || major == 12 || major == 18 || major >= 20;
    }
}
