package predictorder.analyzer.node.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Inlet;
import predictorder.analyzer.loop.JobQueue;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Library;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The phases of libuv's loop as Node uses them, and the drain of ticks and microtasks between callbacks. */
public final class NodeLoop extends EventLoop {
    private static final String IDLE_PREPARE = "idle-prepare";
    private static final int PENDING_ROUNDS_AFTER_POLL = 8;

    final TimerLists timers;
    final Immediates immediates;
    private final Poll poll;
    private final JobQueue ticks;
    private final JobQueue pending;
    private final NodeRejections rejections = new NodeRejections();
    private final Deque<Job> closing = new ArrayDeque<>();
    private final Deque<Job> closingNow = new ArrayDeque<>();
    private @Nullable NodeProgram program;
    private int handles;
    private @Nullable Runnable restOfFirstPoll;

    // Where the loop stands, kept in fields so that fingerprints see it.
    private String phase = Queues.SCRIPT;
    private int pendingInBatch;

    @NotCompared(NotCompared.Ground.REPORTS)
    private transient boolean followsModule;

    public NodeLoop(Run run, Library library) {
        super(run);
        ticks = new JobQueue(run, Queues.NEXT_TICK);
        pending = new JobQueue(run, Queues.PENDING);
        timers = new TimerLists(this, run);
        immediates = new Immediates(this, run);
        poll = new Poll(this, run);
        if (!has(LoopChange.DRAIN_AFTER_EACH_CALLBACK)) {
            // The microtasks of several tasks then run together.
            run.endReduction();
        }
        openRealm(library);
    }

    /** Must be called before the loop runs. */
    public void load(NodeProgram loaded) {
        program = loaded;
    }

    NodeProgram program() {
        return Objects.requireNonNull(program);
    }

    boolean has(LoopChange change) {
        return run.runtime.has(change);
    }

    public Poll poll() {
        return poll;
    }

    /** Queues a tick for Node's own code. */
    public void nextTick(Job job) {
        nextTick(job, "nodeloop.tick-internal");
    }

    /** Queues a tick, with the rule that the trace gives for it. */
    public void nextTick(Job job, String rule) {
        ticks.add(job, rule);
    }

    /** Queues an immediate that the program has no handle on. */
    public void addImmediate(Job job) {
        immediates.add(job);
    }

    /** Queues a callback for the pending phase, such as the end of a socket's shutdown. */
    public void addPending(Job job) {
        pending.add(job, "nodeloop.pending-queued");
    }

    /** Queues the callback of a closed handle. Those of one turn run in reverse order. */
    public void addClosing(Job job) {
        closing.push(job);
        run.log.queued(job, Queues.CLOSE, "nodeloop.close-queued");
    }

    /** Counts a server, socket or port that keeps the loop alive (+1) or no longer does (-1). */
    public void countHandle(int change) {
        handles += change;
    }

    /** A worker's entry runs as the callback of a message, and so in a poll phase. The job runs after its ticks. */
    public void beginInPollPhase(Runnable afterEntry) {
        restOfFirstPoll = afterEntry;
    }

    @Override
    public @Nullable Stop begin() {
        Runnable rest = restOfFirstPoll;
        restOfFirstPoll = null;
        attempt(program()::runEntry);
        drain();
        run.clock.endTask();
        if (rest != null) {
            rest.run();
            return finishTurn();
        }
        run.clock.passNominally(1);
        run.watcher.beforeFirstTask();
        return isAlive() ? enterLoop() : windDown();
    }

    @Override
    public boolean runOutOfTurn(Job job) {
        boolean isTaken = (handles == 0 || run.otherLoops != null)
                && (timers.takeOut(job) || poll.takeOut(job) || immediates.takeOut(job));
        return isTaken && runCallback(job);
    }

    @Override
    public @Nullable Stop advance() {
        enter(Queues.POLL);
        if (!poll.runPhase()) {
            return null;
        }
        for (int round = 0; round < PENDING_ROUNDS_AFTER_POLL && has(LoopChange.PENDING_AFTER_POLL); round++) {
            runPendingBatch();
        }
        return finishTurn();
    }

    private @Nullable Stop enterLoop() {
        // Node goes on from its first timers phase without asking whether the loop is still alive. The phase has its
        // own name so that fingerprints tell it from the later ones.
        enter(Queues.TIMERS);
        phase = "first " + phase;
        timers.runPhase();
        return reachPoll();
    }

    private @Nullable Stop finishTurn() {
        enter(Queues.CHECK);
        immediates.runCheckPhase();
        runClosePhase();
        if (!has(LoopChange.TIMERS_END_THE_TURN) && !isAlive()) {
            return windDown();
        }
        runTimersPhase();
        return has(LoopChange.TIMERS_END_THE_TURN) && !isAlive() ? windDown() : reachPoll();
    }

    private @Nullable Stop reachPoll() {
        runPendingPhase();
        enter(IDLE_PREPARE);
        return null;
    }

    private @Nullable Stop windDown() {
        if (run.accesses != null && !run.isInSideLoop()) {
            run.accesses.afterEverything();
        }
        enter(Queues.PROCESS);
        attempt(program()::beforeExit);
        drain();
        return isAlive() ? enterLoop() : program().exit();
    }

    @Override
    public List<TimeWindow> outlook(Moment now) {
        List<TimeWindow> windows = poll.outlook(now);
        Moment expiry = timers.nextExpiry();
        if (!mayBlock() || expiry != null) {
            windows.add(TimeWindow.promptlyAt(run.clock, expiry != null && mayBlock() ? expiry : now));
        }
        return windows;
    }

    @Override
    public Inlet openInlet() {
        return poll.openInlet();
    }

    private void runTimersPhase() {
        enter(Queues.TIMERS);
        timers.runPhase();
    }

    private void runPendingPhase() {
        enter(Queues.PENDING);
        runPendingBatch();
    }

    private void runPendingBatch() {
        pendingInBatch = pending.size();
        while (pendingInBatch > 0) {
            run.watcher.betweenTasks();
            pendingInBatch--;
            runCallback(pending.start("nodeloop.pending-runs"));
        }
    }

    private void runClosePhase() {
        enter(Queues.CLOSE);
        while (!closing.isEmpty()) {
            closingNow.add(closing.pop());
        }
        while (!closingNow.isEmpty()) {
            run.watcher.betweenTasks();
            Job job = closingNow.pop();
            run.log.starting(job, Queues.CLOSE, "nodeloop.close-runs");
            runCallback(job);
        }
    }

    private void enter(String next) {
        phase = next;
        run.log.enterPhase(phase);
    }

    /** Runs a callback, then ticks and microtasks unless it threw. Returns false if it or a tick threw. */
    boolean runCallback(Job job) {
        boolean returned = call(job) && drain();
        run.clock.endTask();
        return returned;
    }

    /** Runs a callback whose start has been logged. Returns false if it threw. */
    boolean call(Job job) {
        return perform(job);
    }

    /**
     * A tick queued by a microtask waits until the microtask queue is empty. Returns false if a tick threw, which ends
     * the drain.
     */
    boolean drain() {
        do {
            String tickRule = followsModule ? "nodeloop.tick-after-module" : "nodeloop.tick-runs";
            followsModule = false;
            do {
                while (!ticks.isEmpty()) {
                    run.watcher.betweenMicrotasks();
                    if (!perform(ticks.start(tickRule))) {
                        return false;
                    }
                }
                runMicrotasks();
                tickRule = "nodeloop.tick-after-microtasks";
            } while (!ticks.isEmpty());
        } while (rejections.report(this));
        return true;
    }

    /** After the {@code exit} event, microtasks still run and rejections are still reported, but no tick runs. */
    public void drainAfterExit() {
        do {
            runMicrotasks();
        } while (rejections.report(this));
    }

    /** Whether a rejection without a handler waits for the end of the drain. */
    public boolean hasUnreportedRejections() {
        return !rejections.isEmpty();
    }

    /** Runs the microtasks behind the one in which the entry module has run. */
    public void runMicrotasksAfterModule() {
        runMicrotasks();
        followsModule = true;
    }

    /** Runs microtasks but no ticks. */
    public void runMicrotasks() {
        runMicrotasks("nodeloop.microtask-runs");
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (Thrown thrown) {
            reportUncaught(thrown);
        }
    }

    private boolean isAlive() {
        return timers.keepLoopAlive()
                || immediates.keepLoopAlive()
                || poll.keepsLoopAlive()
                || handles > 0
                || hasCallbacksReady();
    }

    private boolean hasCallbacksReady() {
        return !pending.isEmpty() || !closing.isEmpty();
    }

    /** Whether the poll phase may sleep, as nothing else is ready to run. */
    boolean mayBlock() {
        return isAlive() && !immediates.keepLoopAlive() && !hasCallbacksReady();
    }

    /** Whether a turn of the loop would run nothing but timers. */
    boolean hasOnlyTimers() {
        return timers.keepLoopAlive()
                && (run.otherLoops == null || !run.otherLoops.maySendUnannounced())
                && immediates.isEmpty()
                && poll.isEmpty()
                && !hasCallbacksReady()
                && ticks.isEmpty()
                && microtasks.isEmpty()
                && rejections.isEmpty();
    }

    @Override
    public void reportUncaught(Thrown thrown) {
        program().uncaught(thrown);
        if (run.itinerary != null && !(ticks.isEmpty() && microtasks.isEmpty())) {
            run.itinerary.skipDrain();
        }
        // Node queues an empty immediate, so that the ticks which the exception skipped still get to run.
        immediates.addSilently();
    }

    @Override
    public void rejectedWithoutHandler(JsPromise promise) {
        AsyncContext whenMade = has(LoopChange.REJECTION_CONTEXT_FROM_CREATION) ? promise.madeIn : null;
        rejections.rejected(promise, has(LoopChange.REJECTION_CONTEXT_FROM_REJECTION) ? run.context : whenMade);
    }

    @Override
    public void handledAfterRejection(JsPromise promise) {
        rejections.handled(promise);
    }

    @Override
    public void expectAnswer(Job job) {
        poll.submit(job, Latency.unbounded(1));
    }

    @Override
    public void startBackgroundTimer(Value delay, Job job) {
        NodeTimer timer = new NodeTimer(job, timers.delayOf(delay), false);
        timers.start(timer);
        timers.setReferenced(timer, false);
    }

    @Override
    public List<Waiting> waiting() {
        List<Waiting> waiting = new ArrayList<>();
        ticks.listInto(waiting);
        microtasks.listInto(waiting);
        for (NodeTimer timer : timers.all()) {
            waiting.add(new Waiting(Queues.TIMERS, timer.job));
        }
        pending.listInto(waiting);
        for (Job job : poll.jobs()) {
            waiting.add(new Waiting(Queues.POLL, job));
        }
        immediates.listInto(waiting);
        for (Job job : closing) {
            waiting.add(new Waiting(Queues.CLOSE, job));
        }
        return waiting;
    }
}
