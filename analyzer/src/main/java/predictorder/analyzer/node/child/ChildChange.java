package predictorder.analyzer.node.child;

import predictorder.analyzer.report.VersionChange;

/** How {@code child_process} has changed. */
enum ChildChange implements VersionChange {
    SPAWN_EVENT(15),
    /** The options {@code signal} and {@code timeout} of {@code spawn} and {@code fork}. */
    SPAWN_LIMITS(16),
    /** Before this, the events of a child's pipes and channel are reported as a guess. */
    STREAMS_AS_MODELLED(18),
    DISPOSABLE(18),
    /** {@code spawnSync} of a program that cannot start gives undefined for its output, not null. */
    UNDEFINED_OUTPUT(22),
    /** The {@code timeout} of {@code spawn} runs until {@code close}, not until {@code exit}. */
    TIMEOUT_UNTIL_CLOSE(24),
    SHELL_ARGUMENTS_WARN(24),
    /** A child, and the error of {@code exec}, have {@code timedOut}. */
    TIMED_OUT(26);

    private final int firstMajor;

    ChildChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }
}
