package predictorder.analyzer.report;

/** How a run ends. */
public enum Ending {
    FINISHED,
    CRASHED,
    ENDLESS,
    /** A budget ran out; the output is a prefix. */
    LIMIT,
    /** The program used something that has no model; the output is a prefix. */
    UNSUPPORTED
}
