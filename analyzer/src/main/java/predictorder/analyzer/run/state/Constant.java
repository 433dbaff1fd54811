package predictorder.analyzer.run.state;

/**
 * Marks an immutable object that all runs of an analysis share, such as compiled code. Fingerprints do not look inside.
 */
public interface Constant {}
