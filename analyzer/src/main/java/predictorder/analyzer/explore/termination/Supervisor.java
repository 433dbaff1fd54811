package predictorder.analyzer.explore.termination;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.interpreter.CodeWatcher;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.LoopObserver;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;

/** Watches one run for cycles, and keeps the account of what that costs. */
public final class Supervisor implements CodeWatcher {
    /** What one run may spend, in steps, on attempts that prove nothing; and the share of its own steps besides. */
    private static final long FREE_WASTE = 1_500_000;

    private static final int STEPS_PER_WASTED_STEP = 64;
    private static final int VISITS_PER_STEP = 2;
    private static final long MOST_VISITS = 3_000_000;

    /** A run is followed for this share of the budget in the hope that it prints more, or settles down. */
    private static final int SHARE_OF_PATIENCE = 16;

    final Prover prover;
    final StateWalker walker;
    final EventLoop loop;
    final Run run;

    /** False in the replay for a proof, which starts no proofs of its own. */
    private final boolean proves;

    private final List<Intervention> interventions = new ArrayList<>();
    private final Map<Site, Integer> failedWaits = new HashMap<>();
    private final JobWatch tasks;
    private final JobWatch drain;
    private @Nullable CallMemo memo;
    private long boundaries;
    private long cost;
    private long wasted;
    private boolean replayable = true;
    private @Nullable Endless endless;
    private List<Waiting> starved = List.of();

    /** A change that was made to the run from outside, and that a replay has to make at the same position. */
    record Intervention(long position, Consumer<Round> action) {}

    public Supervisor(Prover prover, EventLoop loop) {
        this(prover, loop, true);
    }

    Supervisor(Prover prover, EventLoop loop, boolean proves) {
        this.prover = prover;
        this.walker = prover.walker;
        this.loop = loop;
        this.run = loop.realm().run;
        this.proves = proves;
        this.tasks = new JobWatch(this, Round.Cycle.TASKS);
        this.drain = new JobWatch(this, Round.Cycle.DRAIN);
    }

    public void betweenTasks() {
        countBoundary();
        drain.reset();
        tasks.beforeJob();
    }

    public void betweenMicrotasks() {
        countBoundary();
        drain.beforeJob();
    }

    @Override
    public LoopObserver watchLoop(Frame frame, Site site) {
        return new LoopWatch(this, frame, site);
    }

    @Override
    public void checkCalls(Frame top) {
        if (run.budget.spent() >= longWork()) {
            memo = memo != null ? memo : new CallMemo(this);
            memo.checkCalls(top);
        }
    }

    /** Null unless the run has been proven endless. */
    public @Nullable Endless endless() {
        return endless;
    }

    /** The jobs that an endless run never gets to. */
    public List<Waiting> starved() {
        return starved;
    }

    /** The steps that a computation may take before it is skipped at the price of its exact results. */
    long longWork() {
        return run.options.maxSteps() / 5 * 2;
    }

    boolean isPatient() {
        return run.budget.spent() < run.options.maxSteps() / SHARE_OF_PATIENCE;
    }

    /** Whether to wait for more output before calling the run endless, given how much it had at the last attempt. */
    boolean awaitsOutput(int printedBefore) {
        int printed = run.output.entries().size();
        return printed > printedBefore && printed < 2 * EndlessOutput.LEAST_LINES && isPatient();
    }

    void countBoundary() {
        boundaries++;
    }

    /** A number that grows from each round to the next, and is the same in every replay. */
    long position() {
        return run.budget.work() + boundaries;
    }

    /** The action must reach the run only through the round that it is given. */
    void intervene(Round round, Consumer<Round> action) {
        interventions.add(new Intervention(position(), action));
        action.accept(round);
    }

    List<Intervention> interventions() {
        return interventions;
    }

    /** For a change that cannot be repeated in a replay. */
    void endProofs() {
        replayable = false;
    }

    boolean isReal() {
        return proves;
    }

    boolean mayProve() {
        return proves && replayable && cost < run.options.maxSteps();
    }

    /** The steps that may still be spent on attempts that could come to nothing. */
    long spare() {
        return FREE_WASTE + run.budget.spent() / STEPS_PER_WASTED_STEP - wasted;
    }

    /** The steps that sketches and proofs have cost. */
    long cost() {
        return cost;
    }

    void charge(long steps) {
        cost += steps;
    }

    void waste(long steps) {
        wasted += steps;
    }

    @Nullable
    Sketch sketch(Sketcher sketcher, Round round, long mostSteps) {
        Sketch sketch = sketcher.take(round, Math.min(mostSteps * VISITS_PER_STEP, MOST_VISITS));
        chargeLastWalk();
        return sketch;
    }

    void chargeLastWalk() {
        charge(walker.lastWork() / VISITS_PER_STEP);
    }

    /** A loop that reads the clock but was no busy-wait is looked at again ever more rarely. */
    boolean mayBeWait(Site site) {
        int failures = failedWaits.getOrDefault(site, 0);
        boolean due = Integer.bitCount(failures) <= 1;
        if (!due) {
            noteFailedWait(site);
        }
        return due && cost < 2 * run.options.maxSteps();
    }

    void noteFailedWait(Site site) {
        failedWaits.merge(site, 1, Integer::sum);
    }

    void noteWait(Site site) {
        failedWaits.remove(site);
    }

    /** The exception that ends the run as endless. */
    Stop conclude(Endless proven, Phrase why, List<Waiting> neverRun) {
        if (proven.mayBranch()) {
            run.chooser.leaveOptionsOut();
        }
        endless = proven;
        starved = neverRun;
        return Stop.endless(why);
    }

    /** Lets the time pass that so many skipped steps take. */
    static void passTime(Run run, double steps) {
        Clock clock = run.clock;
        run.endReduction();
        // No machine does more than five million steps in a millisecond, even in optimized code.
        long least = (long) Math.min(steps / 5e6, 1e9);
        long usual = (long) Math.min(steps / 1e6, 1e9);
        Moment now = clock.read();
        clock.waitBetween(now.plus(least), null, now.nominal() + usual);
        clock.release(now);
    }
}
