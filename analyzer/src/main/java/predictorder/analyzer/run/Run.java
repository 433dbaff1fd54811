package predictorder.analyzer.run;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;
import static predictorder.analyzer.run.state.NotCompared.Ground.COMPARED_APART;
import static predictorder.analyzer.run.state.NotCompared.Ground.FIXED;
import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.run.access.Origin;
import predictorder.analyzer.run.access.UseListener;
import predictorder.analyzer.run.access.Wait;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;

/** One execution of a program: a pure function of its choices. */
public final class Run {
    @NotCompared(FIXED)
    public final transient Options options;

    @NotCompared(FIXED)
    public final transient JsRuntime runtime;

    @NotCompared(ANALYSIS)
    public final transient Budget budget;

    @NotCompared(REPORTS)
    public final transient EventLog log;

    @NotCompared(ANALYSIS)
    public final transient Chooser chooser;

    @NotCompared(COMPARED_APART)
    public final transient Output output;

    @NotCompared(ANALYSIS)
    public final transient Guesses guesses = new Guesses();

    public final Clock clock;

    /** Set before the run starts, if it belongs to the reduced search. */
    @NotCompared(NotCompared.Ground.ANALYSIS)
    public transient @Nullable AccessLog accesses;

    /** The call, {@code await} or {@code throw} being executed. The interpreter keeps it current. See {@link #here}. */
    public transient @Nullable Site site;

    /** The site of the running job. It stands for the user's code while none of that is on the stack. */
    public transient @Nullable Site jobSite;

    @NotCompared(REPORTS)
    public transient @Nullable CallStack callStack;

    @NotCompared(ANALYSIS)
    public transient Watcher watcher = Watcher.NONE;

    /** Set before the run starts, if a real machine is to repeat it. */
    @NotCompared(REPORTS)
    public transient @Nullable Itinerary itinerary;

    public @Nullable AsyncContext context;

    /** Null until the program starts a second loop. */
    public @Nullable OtherLoops otherLoops;

    @NotCompared(REPORTS)
    private final transient List<Remark> assumptions = new ArrayList<>();

    @NotCompared(REPORTS)
    private final transient Map<@Nullable Site, Integer> racersBySite = new HashMap<>();

    @NotCompared(ANALYSIS)
    private transient @Nullable Job racer;

    @NotCompared(REPORTS)
    private final transient List<Remark> openings = new ArrayList<>();

    @NotCompared(ANALYSIS)
    private transient long jobsPerformed;

    @NotCompared(ANALYSIS)
    private transient long variedCalls;

    @NotCompared(NotCompared.Ground.ANALYSIS)
    private transient int milestones;

    @NotCompared(ANALYSIS)
    private transient boolean widened;

    @NotCompared(ANALYSIS)
    private transient boolean changesLate;

    @NotCompared(ANALYSIS)
    private transient boolean serialsHidden;

    @NotCompared(ANALYSIS)
    private final transient Set<@Nullable Site> laxSites = new HashSet<>();

    public Run(Options options, JsRuntime runtime, Choices choices, long steps, boolean recording) {
        this.options = options;
        this.runtime = runtime;
        this.budget = new Budget(steps);
        this.log = new EventLog(this, recording);
        this.chooser = new Chooser(this, choices);
        this.output = new Output(this);
        this.clock = new Clock(chooser, budget, options.slowdown());
    }

    /** The current site, for a report: in a package, it carries the user's call that led there. */
    public @Nullable Site here() {
        Site at = site;
        if (at == null || !at.file().isInPackage() || at.via() != null || callStack == null) {
            return at;
        }
        return at.reachedVia(callStack.entranceTo(at));
    }

    /** Runs a job in the context that made it. What it throws is the caller's to report. */
    public void perform(Job job) {
        budget.allocateObject(96);
        site = job.site();
        jobSite = site;
        context = job.context();
        job.waitsFrom = ++jobsPerformed;
        racer = job.canRace() ? job : racer;
        if (accesses == null || job.origin == null) {
            job.execute();
        } else {
            Origin origin = job.origin;
            AccessObserver observer = accesses.observer;
            accesses.perform(origin, observer == null ? job::execute : () -> observer.perform(origin, job::execute));
        }
    }

    /** Says which function the program called to queue the latest job, if the run keeps an itinerary. */
    public void attribute(Itinerary.Api api) {
        if (itinerary != null) {
            itinerary.attribute(api);
        }
    }

    /** Null unless the run's history is being written. */
    public @Nullable AccessObserver observer() {
        return accesses == null ? null : accesses.observer;
    }

    /** Null unless the run belongs to a proof of confluence. */
    public @Nullable UseListener listener() {
        return accesses == null ? null : accesses.listener;
    }

    /** Notes that a variable, a map, an object or a file may be changed, other than by a step of a count. */
    public void noteChange() {
        changesLate |= jobsPerformed > 0;
    }

    /** The same for a builtin that stores for its caller. What a package stores is never reported. */
    public void noteStore() {
        if (site != null && !site.file().isInPackage()) {
            noteChange();
        }
    }

    /** Whether a job has made such a change. */
    public boolean changesLate() {
        return changesLate;
    }

    /** Notes a change to state that no record of accesses keeps track of; see {@link AccessLog}. */
    public void touchHost() {
        if (accesses != null) {
            accesses.touchHost();
        }
    }

    /** Notes that from here on the order of tasks can matter in ways that their conflicts do not show. */
    public void endReduction() {
        if (accesses != null) {
            accesses.giveUp();
        }
    }

    /** Tells the reduced search when a job that has been queued can start. */
    public void schedule(Job job, Supplier<Wait> wait) {
        if (accesses != null && job.origin != null) {
            accesses.schedule(job.origin, wait.get());
        }
    }

    /** Makes something that the program takes to have been there from the start. */
    public <T> T makeLazily(Supplier<T> create) {
        return accesses == null ? create.get() : accesses.makeLazily(accesses, create);
    }

    /** The timer or request that has run most recently, if one has since this was last asked. */
    public @Nullable Job takeRacer() {
        Job latest = racer;
        racer = null;
        return latest;
    }

    int countAt(@Nullable Site at) {
        int count = countedAt(at) + 1;
        racersBySite.put(at, count);
        return count;
    }

    int countedAt(@Nullable Site at) {
        return racersBySite.getOrDefault(at, 0);
    }

    /**
     * Notes that some unknown stands for the values of many rounds of a loop. An outcome that is too unlikely to count
     * in one round must then count.
     */
    public void noteWidening() {
        widened = true;
    }

    /** From here on one round stands for all later ones, so no {@link Numbering} may show or use its count. */
    public void hideSerials() {
        serialsHidden = true;
    }

    public boolean hidesSerials() {
        return serialsHidden;
    }

    /**
     * Notes that an operation on an unknown was given its usual outcome, although some values have another, as a
     * negative count makes {@code repeat} throw. A proof must not do that where the real run had the exact value.
     */
    public void noteLaxStep() {
        laxSites.add(site);
    }

    public boolean isLaxerThan(Run other) {
        return !other.laxSites.containsAll(laxSites);
    }

    /** Notes a step that no cycle can repeat, such as the start of the next test. */
    public void noteMilestone() {
        milestones++;
    }

    public int milestones() {
        return milestones;
    }

    public void noteVariedCall() {
        variedCalls++;
    }

    /** How often the program has asked for something that differs from call to call, such as the time. */
    public long variedCalls() {
        return variedCalls + clock.wallReads();
    }

    public boolean hasWidened() {
        return widened;
    }

    public long jobsPerformed() {
        return jobsPerformed;
    }

    /** States a premise about the machine or the user, under which every claim holds. Anything else is a guess. */
    public void assume(Phrase premise) {
        remark(premise).addIfNew(assumptions);
    }

    /** Takes something on trust that the model cannot tell. Nothing is claimed about the run from here on. */
    public void guess(Phrase guess) {
        guessNoEffect(guess);
        relyOnUnknown();
    }

    /** A guess that comes to light late, though all of the output may rest on it. */
    public void guessFromStart(Phrase guess) {
        guesses.add(remark(guess), 0);
        guesses.steer(0);
    }

    /**
     * Guesses that some code which is not followed does nothing, where that code can reach nothing of the program's.
     * The answer is partial, but unlike after {@link #guess}, a race between modelled things still counts as proven.
     */
    public void guessNoEffect(Phrase guess) {
        guesses.add(remark(guess), output.entries().size());
    }

    /** Notes that the course of the run depends on an unknown value, which a guess may have produced. */
    public void relyOnUnknown() {
        guesses.steer(output.entries().size());
    }

    /**
     * Notes a way in which something outside can start the program's code, as a noun: "the signal SIGINT". The run
     * goes on as if nothing did, but no claim follows from what it then fails to print.
     */
    public void openTo(Phrase outsideCause) {
        remark(outsideCause).addIfNew(openings);
    }

    private Remark remark(Phrase text) {
        return new Remark(Condition.Kind.ASSUMED, text, here());
    }

    /** Whether the innermost call is in a package's file. */
    public boolean isInPackageCode() {
        if (callStack == null) {
            return false;
        }
        var innermost = callStack.activations(1);
        return !innermost.isEmpty() && innermost.get(0).file().isInPackage();
    }

    /** Like {@link #assume}, for a premise that grows: it takes the place of its earlier wording. */
    public void restate(Phrase premise) {
        assumptions.removeIf(known -> known.text().key().equals(premise.key()));
        assumptions.add(new Remark(Condition.Kind.ASSUMED, premise, null));
    }

    public List<Remark> assumptions() {
        return assumptions;
    }

    public List<Remark> openings() {
        return openings;
    }

    /**
     * Notes that a choice could not be checked against the earlier ones, so that this run may be impossible. That hides
     * no order, and so matters only to a claim that the run's own order can happen.
     */
    public void doubt(Phrase reason) {
        guesses.doubt(remark(reason), output.entries().size());
    }

    /** Whether the running code is that of a worker or a child process. */
    public boolean isInSideLoop() {
        return otherLoops != null && otherLoops.isOneRunning();
    }
}
