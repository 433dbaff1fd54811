package predictorder.analyzer.report;

/** A named change in Node's behaviour. Each area lists its own in one enum; browsers have them all. */
public interface VersionChange {
    /** The first major of Node that behaves in the new way. */
    int firstMajor();
}
