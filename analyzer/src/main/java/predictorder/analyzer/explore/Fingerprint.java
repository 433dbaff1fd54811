package predictorder.analyzer.explore;

/**
 * A digest of a run's state between two jobs.
 *
 * @param heap everything but the bounds on time, which are kept apart so that wider ones can cover narrower ones
 */
record Fingerprint(long heap, long[] timeBounds) {}
