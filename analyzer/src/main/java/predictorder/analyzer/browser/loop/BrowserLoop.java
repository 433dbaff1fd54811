package predictorder.analyzer.browser.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;
import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Inlet;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.Wait;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.Gaps;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Library;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.inspect.Inspect;

/** Runs one task at a time, and every microtask whenever the JavaScript stack becomes empty. */
public final class BrowserLoop extends EventLoop implements WebHost {
    public final Timers timers;
    final TaskTime time;
    final TaskSources sources;
    private final Profile profile;
    private @Nullable WindowAgent agent;
    private @Nullable Frames frames;
    private @Nullable PageRejections rejections;

    /** How many scripts and callbacks are running. A checkpoint counts as one, since checkpoints never nest. */
    private int depth;

    /** The kind of the running task; null for a timer. */
    private @Nullable TaskKind running = TaskKind.PAGE;

    private final List<Runnable> cleanUps = new ArrayList<>();

    private boolean queuedWhileLoading;
    private boolean loadingAllowedFor;
    private boolean closing;

    /** Whether microtasks have run in the middle of the task, so that the trace must say when it goes on. */
    @NotCompared(REPORTS)
    private transient boolean interrupted;

    @NotCompared(WITHIN_TASK)
    private transient long tasksRun;

    public BrowserLoop(Run run, Library library) {
        super(run);
        profile = Profile.of(run.runtime);
        time = new TaskTime(run, profile);
        timers = new Timers(this, run, profile, time);
        sources = new TaskSources(run, timers);
        openRealm(library);
    }

    /** Must be called before the loop runs. */
    public void serve(WindowAgent window) {
        agent = window;
    }

    WindowAgent agent() {
        return Objects.requireNonNull(agent);
    }

    public Frames frames() {
        if (frames == null) {
            frames = new Frames(this);
        }
        return frames;
    }

    @Override
    public @Nullable Stop begin() {
        time.beginTask();
        agent().open();
        endTask();
        run.watcher.beforeFirstTask();
        return endIfIdle();
    }

    @Override
    public @Nullable Stop advance() {
        run.watcher.betweenTasks();
        runTask(sources.next());
        endTask();
        return endIfIdle();
    }

    /** A worker waits for messages until it closes itself. */
    private @Nullable Stop endIfIdle() {
        hearFromOthers();
        return closing || (!hasWork() && !run.isInSideLoop()) ? Stop.finished(null) : null;
    }

    /** A worker's {@code close}: the running task is its last. */
    public void closeAfterTask() {
        closing = true;
    }

    @Override
    protected void close() {
        agent().close();
    }

    @Override
    public List<TimeWindow> outlook(Moment now) {
        List<TimeWindow> windows = new ArrayList<>();
        if (!timers.isEmpty()) {
            windows.add(TimeWindow.promptlyAt(run.clock, timers.first().due()));
        }
        for (TaskSource source : sources.busy()) {
            windows.add(new TimeWindow(source.first().earliest, source.deadline(), source.first().usual));
        }
        return windows;
    }

    @Override
    public Inlet openInlet() {
        return TaskSource.inletOf(this);
    }

    private void runTask(TaskCandidate task) {
        TaskSource source = task.source();
        if (source == null) {
            runTimer(timers.first());
        } else {
            runTask(source.kind, task.job());
        }
    }

    private void runTimer(BrowserTimer timer) {
        time.beginTask();
        run.log.enterPhase(Queues.TASK);
        timers.fire(timer);
    }

    private void runTask(TaskKind kind, Job job) {
        time.beginTask();
        running = kind;
        run.log.enterPhase(kind.queue());
        if (!(job instanceof Arrival arrival && arrival.isSilent())) {
            run.log.starting(job, kind.queue(), kind.rule);
        }
        perform(job);
    }

    @Override
    public boolean runOutOfTurn(Job job) {
        for (BrowserTimer timer : timers.all()) {
            if (timer.job == job && !timer.repeats) {
                runTimer(timer);
                endTask();
                return true;
            }
        }
        for (TaskSource source : sources.busy()) {
            if (source.first().job == job) {
                source.remove(job);
                runTask(source.kind, job);
                endTask();
                return true;
            }
        }
        return false;
    }

    private void endTask() {
        checkpoint();
        if (queuedWhileLoading && !loadingAllowedFor) {
            loadingAllowedFor = true;
            run.clock.allow(BrowserTiming.LOAD);
        }
        sources.endTask(time);
        time.endTask();
        run.clock.endTask();
        running = null;
        interrupted = false;
        tasksRun++;
    }

    /** How many tasks have ended, which identifies the running one. */
    public long taskNumber() {
        return tasksRun;
    }

    /** When the running task began. The caller must not release this moment. */
    public Moment taskStart() {
        return time.start();
    }

    /** Notes that the program has queued a task or set a timer. Returns whether the page's loading can hold that up. */
    boolean noteQueued() {
        queuedWhileLoading |= isLoadingPage();
        return isLoadingPage();
    }

    /** Whether a frame that is requested now usually beats a 0 ms timer. Browsers hurry to paint what a click did. */
    boolean paintsFirst() {
        return profile.paintsFirst() || running == TaskKind.PRESS || running == TaskKind.RELEASE;
    }

    /** Whether any timer is set or any task is queued. */
    public boolean hasWork() {
        return !timers.isEmpty() || !sources.busy().isEmpty();
    }

    /** Whether a database is being opened, or a transaction is ending. */
    public boolean awaitsStorage() {
        for (TaskSource source : sources.busy()) {
            if (source.kind == TaskKind.SLOW_STORAGE) {
                return true;
            }
        }
        return false;
    }

    /** Whether the running task may have worked for so long that the parser gives other tasks a turn. */
    public boolean parserMayYield() {
        return time.canHaveTaken(BrowserTiming.PARSER_SLICE);
    }

    /** Whether the running task is one of those that load the page. */
    private boolean isLoadingPage() {
        return running != null && running.loadsPage() && !run.isInSideLoop();
    }

    /**
     * Runs a script or a callback, and reports what it throws. If that leaves the stack empty, microtasks follow:
     * https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
     */
    public void enter(Runnable code) {
        if (depth++ == 0) {
            run.context = null;
        }
        try {
            code.run();
        } catch (Thrown thrown) {
            reportUncaught(thrown);
        } finally {
            depth--;
        }
        if (depth == 0) {
            checkpoint();
        }
    }

    /** Runs the microtasks, unless a script is running. */
    public void checkpoint() {
        if (depth > 0) {
            return;
        }
        interrupted |= !microtasks.isEmpty();
        depth++;
        runMicrotasks("browser.microtask-runs");
        depth--;
        if (rejections != null) {
            rejections.endCheckpoint();
        }
        while (!cleanUps.isEmpty()) {
            cleanUps.remove(0).run();
        }
    }

    /** Does the work, which calls none of the program's code, when the next checkpoint ends. */
    public void afterMicrotasks(Runnable work) {
        cleanUps.add(work);
    }

    /** Starts a new step of the trace within the running task. */
    public void resume(String queue, @Nullable Site at, Phrase reason) {
        interrupted = false;
        run.log.starting(queue, at, reason);
    }

    /** Brings the trace back from the microtasks that have run in the middle of a task, if any have. */
    public void resumeAfterMicrotasks(String queue, String rule) {
        if (interrupted && depth == 0) {
            resume(queue, null, Phrase.of(rule));
        }
    }

    @Override
    public void invokeListener(Runnable call) {
        resumeAfterMicrotasks(Queues.TASK, "browser.task-goes-on");
        enter(call);
    }

    /** The {@code error} listeners all run before the microtasks that wait. */
    @Override
    public void reportUncaught(Thrown thrown) {
        depth++;
        try {
            agent().report(thrown);
        } finally {
            depth--;
        }
    }

    /** Prints an exception as a browser's console does, without its stack. */
    public void printUncaught(String prefix, Value exception) {
        boolean plain = exception instanceof JsError || exception instanceof JsString;
        print(Stream.STDERR, prefix + (plain ? exception.describe() : Inspect.value(realm(), exception)));
    }

    @Override
    public void rejectedWithoutHandler(JsPromise promise) {
        rejections().rejected(promise);
    }

    @Override
    public void handledAfterRejection(JsPromise promise) {
        rejections().handled(promise);
    }

    private PageRejections rejections() {
        if (rejections == null) {
            rejections = new PageRejections(this, profile);
        }
        return rejections;
    }

    /** Code without a model counts as a running script while it calls back, so microtasks wait until it returns. */
    @Override
    public void expectAnswer(Job answer) {
        awaitNetwork(new Job(run, answer.label().key(), answer.site()) {
            @Override
            protected void execute() {
                enter(() -> run.perform(answer));
            }
        });
    }

    @Override
    public void awaitNetwork(Job reply) {
        run.schedule(reply, () -> Wait.OUTSIDE);
        new TaskSource(this, TaskKind.NETWORK).queue(reply, "browser.network-queued");
    }

    @Override
    public void awaitBody(Job read) {
        new TaskSource(this, profile.queuesAtOnce() ? TaskKind.MESSAGE : TaskKind.RELAYED)
                .queue(read, "browser.task-queued");
    }

    @Override
    public Mailbox openMailbox(boolean broadcast) {
        if (!broadcast) {
            return new TaskSource(this, TaskKind.MESSAGE);
        }
        // All channels share one source, so a broadcast reaches them oldest first.
        return realm().part(Mailbox.class, unused -> new TaskSource(this, TaskKind.RELAYED));
    }

    @Override
    public void completeInterface(String name, JsObject prototype) {
        List<JsString> members = ApiInterface.unmodelledMembers(name, run.runtime);
        if (!members.isEmpty()) {
            new Gaps(realm(), name, new Gaps.Fields(List.of()), key -> null).addTo(prototype, members);
        }
    }

    @Override
    public Value origin() {
        return agent().origin();
    }

    @Override
    public void startBackgroundTimer(Value delay, Job job) {
        timers.startOwn(job, delay);
    }

    @Override
    public void print(Stream stream, String line) {
        run.output.println(stream, line);
    }

    @Override
    public void warn(String message) {
        print(Stream.STDERR, message);
    }

    @Override
    public List<Waiting> waiting() {
        List<Waiting> waiting = new ArrayList<>();
        microtasks.listInto(waiting);
        for (BrowserTimer timer : timers.all()) {
            waiting.add(new Waiting(timer.queue, timer.job));
        }
        for (TaskSource source : sources.busy()) {
            for (Job job : source.kind == TaskKind.FRAME ? frames().jobs() : source.jobs()) {
                waiting.add(new Waiting(source.kind.queue(), job));
            }
        }
        return waiting;
    }
}
