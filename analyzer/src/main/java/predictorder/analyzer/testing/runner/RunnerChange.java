package predictorder.analyzer.testing.runner;

import predictorder.analyzer.report.VersionChange;

/** What has changed in node:test. */
enum RunnerChange implements VersionChange {
    /** Hooks are inherited by nested tests, and {@code before} of the root is called at once. */
    PRESENT_HOOKS(20),
    /** A test waits for its subtests, where it would cancel them. */
    AWAITED_SUBTESTS(24);

    private final int firstMajor;

    RunnerChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }
}
