package predictorder.analyzer.web.stream;

import predictorder.analyzer.report.VersionChange;

/** How Node's web streams have changed. */
public enum WebStreamChange implements VersionChange {
    /** The counts of microtasks were measured. The even majors got changes that the odd ones between them lack. */
    MEASURED(18),
    /** A promise that a callback returns is adopted by a new one, which costs two more microtasks. */
    CALLBACKS_ADOPTED(20),
    FROM_ITERABLE(20),
    /** A call of {@code next} waits for an earlier one of {@code return}. */
    NEXT_AWAITS_RETURN(20),
    TRANSFORMER_CANCEL(20),
    /** A blob is read part by part, and a body is a byte stream. */
    BLOB_READ_IN_PARTS(20),
    /** A write to a closed stream is refused, and does not fail an internal assertion. */
    WRITE_AFTER_CLOSE_REFUSED(22),
    /** Reading, writing and piping do without most of the promises of the specification. */
    FEWER_PROMISES(24),
    /** The stream of a blob waits for an immediate after each part. */
    BLOB_YIELDS_TO_LOOP(24),
    /** Neither a synchronous transformation nor the abort of a pipe goes through further promises. */
    FEWEST_PROMISES(26),
    /** Every result of a read lists {@code value} before {@code done}. */
    VALUE_BEFORE_DONE(26);

    private final int firstMajor;

    WebStreamChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    @Override
    public boolean skips(int major) {
        return this == MEASURED && major % 2 == 1;
    }
}
