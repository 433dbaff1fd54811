package predictorder.analyzer.node.worker;

import predictorder.analyzer.report.VersionChange;

/** How {@code worker_threads} has changed. */
enum WorkerChange implements VersionChange {
    /** {@code terminate} returns a promise, and a worker's events come as they do today. */
    WORKERS_AS_MODELLED(12),
    /** The process emits {@code worker} for each new one. */
    WORKER_EVENT(16),
    /** A worker that exits sends the output that it still holds. */
    OUTPUT_FLUSHED_AT_EXIT(20);

    private final int firstMajor;

    WorkerChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }
}
