package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;

/** Something that the database tells the page, as a macrotask of its own. */
final class IdbTask extends Job {
    /** The tasks of other transactions that surely come first. */
    final List<IdbTask> after = new ArrayList<>();

    /** Whether the browser may have its answer at hand, as it has for a cursor that it has read ahead. */
    boolean mayBeCached;

    boolean hasRun;

    @NotCompared(NotCompared.Ground.REPORTS)
    private final transient Phrase label;

    private final Runnable work;

    IdbTask(Run run, Phrase label, @Nullable Site site, Runnable work) {
        super(run, label.key(), site);
        this.label = label;
        this.work = work;
    }

    boolean mayRun() {
        while (!after.isEmpty() && after.get(after.size() - 1).hasRun) {
            after.remove(after.size() - 1);
        }
        return after.isEmpty();
    }

    @Override
    protected void execute() {
        hasRun = true;
        work.run();
    }

    @Override
    public Phrase label() {
        return label;
    }
}
