package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/** Hears how far the searches of one thread have come, so that a long one can show it. */
public abstract class SearchProgress {
    private static final InheritableThreadLocal<@Nullable SearchProgress> WATCHING = new InheritableThreadLocal<>();

    /** Called after each run, with the steps that its search has spent and may spend. */
    protected abstract void advanced(int runs, long spent, long budget);

    /** Called when a search is over, before anything is reported. */
    protected abstract void ended();

    /** Makes this thread's searches report to the watcher, or to none. */
    public static void watch(@Nullable SearchProgress watcher) {
        WATCHING.set(watcher);
    }

    public static void advance(int runs, long spent, long budget) {
        SearchProgress watcher = WATCHING.get();
        if (watcher != null) {
            watcher.advanced(runs, spent, budget);
        }
    }

    public static void end() {
        SearchProgress watcher = WATCHING.get();
        if (watcher != null) {
            watcher.ended();
        }
    }
}
