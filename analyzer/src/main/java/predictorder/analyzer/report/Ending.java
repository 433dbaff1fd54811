package predictorder.analyzer.report;

/** How a run ends. */
public enum Ending {
    FINISHED,
    CRASHED,
    ENDLESS,
    /** A budget ran out; the output is a prefix. */
    LIMIT,
    /** The program used something that has no model; the output is a prefix. */
    UNSUPPORTED,
    /** A bug of the analyzer stopped the run; the output is a prefix. */
    INTERNAL_ERROR;

    /** Whether the program would go on in a way that is not known. */
    public boolean isPartial() {
        return this == LIMIT || this == UNSUPPORTED || this == INTERNAL_ERROR;
    }
}
