package predictorder.analyzer.testing.project;

import java.util.List;
import java.util.Set;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.state.Constant;

/**
 * How a test file is run.
 *
 * @param major the installed version of the runner, or 0 if that is not known
 * @param preloads the modules that are loaded before the file, as specifiers from the file's folder
 * @param flags the options that are switched on, such as {@code globals} or {@code restoreMocks}
 * @param unfollowed the settings that have no model and may change a verdict
 */
public record TestSetup(
        Runner runner,
        int major,
        long testTimeout,
        long hookTimeout,
        List<String> preloads,
        Set<String> flags,
        List<Phrase> unfollowed)
        implements Constant {

    public boolean hasGlobals() {
        return runner != Runner.VITEST || flags.contains("globals");
    }

    /** Whether ts-node or ts-jest compiles the TypeScript. */
    public boolean usesTsc() {
        return flags.contains("tsc");
    }

    /** The names that a test file gets without importing them. */
    public List<String> globals() {
        return !hasGlobals() ? List.of() : flags.contains("tdd") ? Runner.tddGlobals() : runner.globals();
    }

    /** Whether the runner is known to be older than that major. */
    public boolean isBefore(int version) {
        return major > 0 && major < version;
    }
}
