package predictorder.analyzer.report;

/** Where printed text goes. */
public enum Stream {
    STDOUT,
    STDERR,
    DIALOG
}
