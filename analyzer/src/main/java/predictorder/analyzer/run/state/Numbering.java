package predictorder.analyzer.run.state;

/**
 * Marks a class whose {@code transient int} fields are serial numbers, such as the ids of timers. They count on for
 * ever, so with them no state would come back. Fingerprints therefore keep them apart from the rest.
 */
public interface Numbering {}
