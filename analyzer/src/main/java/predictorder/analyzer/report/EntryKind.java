package predictorder.analyzer.report;

/** How a runtime loads the file that it is given. */
public enum EntryKind {
    COMMONJS,
    MODULE,
    SCRIPT,
    PAGE
}
