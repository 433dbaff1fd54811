package predictorder.analyzer.node.modules;

/** The rules of module loading that differ between majors. An odd major can lack what the even one before it got. */
public record LoaderProfile(int major) {
    public boolean hasEsModules() {
        return major >= 12;
    }

    /** Whether a file with no declared type is an ES module if its syntax needs that, and can be required as one. */
    public boolean mixesFormats() {
        return major == 20 || major >= 22;
    }

    /** Whether ES modules are read on the thread pool, so that their bodies run in a poll phase. */
    public boolean readsOnThreadPool() {
        return major <= 21 || major == 23;
    }

    /** Whether an ES entry with no top-level {@code await} runs as a plain script does, outside any microtask. */
    public boolean runsEntrySynchronously() {
        return major >= 26;
    }

    boolean requiresWithScheme() {
        return major == 14 || major >= 16;
    }

    /** The microtasks from the rejection of an ES entry to the uncaught exception. */
    int microtasksToReportEntry() {
        return switch (major) {
            case 12 -> 2;
            case 16 -> 8;
            case 17, 19 -> 6;
            case 22, 23, 24, 25 -> 4;
            default -> 3;
        };
    }

    /** Whether the two counts for {@code import()} below were measured on this major. */
    boolean hasMeasuredImports() {
        return mixesFormats() && major != 23;
    }

    /** The microtasks from {@code import()} to the evaluation of a module that imports nothing. */
    int microtasksBeforeImport(boolean cached) {
        return switch (major) {
            case 22 -> cached ? 3 : 8;
            case 24, 25 -> cached ? 2 : 5;
            case 26 -> 1;
            default -> cached ? 3 : 11;
        };
    }

    /** The microtasks from the reaction to a module's evaluation until the promise of {@code import()} settles. */
    int microtasksAfterImport() {
        return major == 22 || major == 24 || major == 25 ? 4 : 3;
    }
}
