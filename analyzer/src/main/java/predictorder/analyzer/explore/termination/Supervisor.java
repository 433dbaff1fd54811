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

/** Watches one run for cycles, and records what that changes in it, for replays to repeat. */
public final class Supervisor implements CodeWatcher {
    /** A run is followed for this share of the budget in the hope that it prints more, or settles down. */
    private static final int SHARE_OF_PATIENCE = 16;

    final Prover prover;
    final StateWalker walker;
    final EventLoop loop;
    final Run run;
    final ProofAccount account;
    final BusyWaits waits = new BusyWaits(this);

    /** False in the replay for a proof, which starts no proofs of its own. */
    private final boolean proves;

    private final List<Intervention> interventions = new ArrayList<>();

    /** For each loop that has come to its end after looks that found nothing, the most steps that it has taken. */
    final Map<Site, Long> endedUnaided = new HashMap<>();

    private final JobWatch tasks;
    private final JobWatch drain;
    private @Nullable CallMemo memo;
    private long boundaries;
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
        this.account = new ProofAccount(run, walker);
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
        return proves && replayable && account.cost() < run.options.maxSteps();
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
}
