package predictorder.analyzer.run;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;
import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.run.access.Origin;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;
import predictorder.analyzer.run.state.NotCompared;

/** Work that waits in a queue. Its fields are state of the run, which fingerprints compare. */
public abstract class Job {
    @NotCompared(REPORTS)
    private final transient String label;

    private final transient @Nullable Site site;
    private @Nullable AsyncContext context;

    @NotCompared(REPORTS)
    transient @Nullable Ticket ticket;

    /** How many jobs had started when it was made, or when it last started. */
    @NotCompared(ANALYSIS)
    transient long waitsFrom;

    @NotCompared(REPORTS)
    private transient int ordinal;

    /** Its number in the log, once that has mentioned it. */
    @NotCompared(REPORTS)
    transient int serial;

    /** Null unless the run records its accesses. */
    @NotCompared(NotCompared.Ground.ANALYSIS)
    public final transient @Nullable Origin origin;

    /** The label is the wording key of a few words for the job, such as "then callback". */
    protected Job(Run run, String label) {
        this(run, label, run.here());
    }

    protected Job(Run run, String label, @Nullable Site site) {
        AccessLog accesses = run.accesses;
        this.origin = accesses == null ? null : accesses.newOrigin(runsOnlyTheProgram());
        if (accesses != null && origin != null && !mayWaitForEver()) {
            accesses.expect(origin);
        }
        AccessObserver observer = run.observer();
        if (observer != null && origin != null) {
            observer.jobMade(origin, mayWaitForEver());
        }
        this.label = label;
        this.site = site;
        this.context = run.context;
        this.waitsFrom = run.jobsPerformed();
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

    /** Whether it does nothing but call the program's code and settle promises. It is asked during construction. */
    protected boolean runsOnlyTheProgram() {
        return false;
    }

    /** Whether it waits for a promise, and so need not ever run. It is asked during construction. */
    protected boolean mayWaitForEver() {
        return false;
    }

    /** Whether it has been waiting since the run had performed that many jobs. */
    public final boolean hasWaitedSince(long jobsPerformed) {
        return waitsFrom <= jobsPerformed;
    }

    /** The record of its stay in the queue. A run that logs no events has none, so there one is made up. */
    public final Ticket ticketIn(String queue) {
        return ticket != null ? ticket : new Ticket(-1, -1, queue, label(), site, -1, -1, null);
    }

    public Phrase label() {
        return Phrase.of(label);
    }

    /**
     * Numbers it among the racing jobs that one call has made, as in a loop, so that a condition can tell them apart.
     */
    public final void number(Run run) {
        if (ordinal == 0) {
            ordinal = run.countAt(site);
        }
    }

    /** A key that recognizes this racing job in other runs. It may fail to where those make other jobs at its site. */
    public final List<Object> identity() {
        return List.of(Objects.requireNonNullElse(site, label), ordinal);
    }

    boolean canRace() {
        return ordinal > 0;
    }

    /** The label, with its number if a loop or a shared function has made several. */
    public final Phrase distinctLabel(Run run) {
        boolean isOneOfMany = ordinal > 0 && run.countedAt(site) > 1;
        return run.log.mention(this, isOneOfMany ? Phrase.of("run.numbered", label(), ordinal) : label());
    }

    /** What it waits for, to name in the sentence of a rule after its label and line. */
    protected @Nullable Phrase awaited() {
        return null;
    }

    /** The call that made the job. */
    public final @Nullable Site site() {
        return site;
    }

    /** Makes it run in the current context from here on, and not in the one that made it. */
    public final void adoptContext(Run run) {
        context = run.context;
    }

    final @Nullable AsyncContext context() {
        return context;
    }
}
