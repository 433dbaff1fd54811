package predictorder.analyzer.explain.telling;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;

/**
 * A trace without the microtasks that a module loader spends on itself. They appear in no queue, and one is shown to run
 * only if it does something for the program, such as fulfil the promise of an {@code import()}.
 */
public final class LoaderFreeTrace {
    private static final Set<String> LOADER_JOBS =
            Set.of("modules.label-loader", "modules.label-entry-result", "language.label-module-done");

    private final List<Step> kept = new ArrayList<>();

    /** For each step its new index, or for one that is left out that of the nearest step that led to it. */
    private final int[] newIndexes;

    public LoaderFreeTrace(List<Step> all) {
        newIndexes = new int[all.size()];
        for (int i = 0; i < all.size(); i++) {
            Step step = all.get(i);
            int cause = indexOf(step.cause());
            boolean isLoaders =
                    step.kind() == Step.Kind.RUN && step.cause() >= 0 && queuesLoaderJob(all.get(step.cause()));
            if (isLoadersOwn(step) || (isLoaders && isQuiet(all, i))) {
                newIndexes[i] = cause;
            } else {
                newIndexes[i] = kept.size();
                kept.add(isLoaders ? step.unqueued() : step.withCause(cause));
            }
        }
    }

    public static boolean isNeededFor(List<Step> steps) {
        for (Step step : steps) {
            if (isLoadersOwn(step)) {
                return true;
            }
        }
        return false;
    }

    /** Of steps that lead one to the next, those that are not the loader's, and the last of each row that are. */
    public static List<Step> ofChain(List<Step> chain) {
        List<Step> shown = new ArrayList<>();
        for (int i = 0; i < chain.size(); i++) {
            boolean isInRow = i > 0
                    && i + 1 < chain.size()
                    && queuesLoaderJob(chain.get(i - 1))
                    && queuesLoaderJob(chain.get(i + 1));
            if (!isInRow && !queuesLoaderJob(chain.get(i))) {
                shown.add(chain.get(i));
            }
        }
        return shown;
    }

    private static boolean isLoadersOwn(Step step) {
        return queuesLoaderJob(step) || step.rule().equals("language.module-pending");
    }

    private static boolean queuesLoaderJob(Step step) {
        QueuedJob job = step.added();
        return job != null && LOADER_JOBS.contains(job.kind().key());
    }

    /** Whether the job that starts here does nothing but queue more of the loader's. */
    private static boolean isQuiet(List<Step> all, int start) {
        for (int i = start + 1; i < all.size() && all.get(i).kind() != Step.Kind.RUN; i++) {
            if (all.get(i).cause() == start && !queuesLoaderJob(all.get(i))) {
                return false;
            }
        }
        return true;
    }

    public List<Step> steps() {
        return kept;
    }

    public int indexOf(int step) {
        return step < 0 || step >= newIndexes.length ? -1 : newIndexes[step];
    }
}
