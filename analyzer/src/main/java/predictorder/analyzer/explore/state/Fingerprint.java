package predictorder.analyzer.explore.state;

/**
 * A digest of the state of a run.
 *
 * @param serials a digest of the serial numbers, which {@code heap} leaves out
 * @param timeBounds the constraints among its readings of the clock
 */
public record Fingerprint(long heap, long serials, long[] timeBounds) {}
