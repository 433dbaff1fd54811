package predictorder.analyzer.run;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;

/** Work that waits in a queue. Its fields are state of the run, which fingerprints compare. */
public abstract class Job {
    private final transient String label;
    private final transient @Nullable Site site;
    private final @Nullable AsyncContext context;
    transient @Nullable Ticket ticket;

    /** The label is the wording key of a few words for the job, such as "then callback". */
    protected Job(Run run, String label) {
        this(run, label, run.site);
    }

    protected Job(Run run, String label, @Nullable Site site) {
        this.label = label;
        this.site = site;
        this.context = run.context;
    }

    public static Job of(Run run, String label, Runnable work) {
        return new Job(run, label) {
            @Override
            protected void execute() {
                work.run();
            }
        };
    }

    /** Does the work. Loops call {@link Run#perform} instead. */
    protected abstract void execute();

    public Phrase label() {
        return Phrase.of(label);
    }

    /** The call that made the job. */
    public final @Nullable Site site() {
        return site;
    }

    final @Nullable AsyncContext context() {
        return context;
    }
}
