package predictorder.analyzer.report;

/** A named change in Node's behaviour. Each area lists its own in one enum; browsers have them all. */
public interface VersionChange {
    /** The first major of Node that behaves in the new way. */
    int firstMajor();

    /**
     * Whether a major after the first still behaves in the old way. A change that was backported to Node 20 from Node 22
     * skips Node 21, whose support had ended by then.
     */
    default boolean skips(int major) {
        return false;
    }
}
