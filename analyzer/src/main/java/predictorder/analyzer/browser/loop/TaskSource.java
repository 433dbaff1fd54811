package predictorder.analyzer.browser.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.Inlet;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.web.host.WebHost;

/** Tasks that run in the order in which they were queued. Which source goes next is the browser's choice. */
public final class TaskSource implements WebHost.Mailbox, Inlet {
    final TaskKind kind;
    private final BrowserLoop loop;
    private final Run run;
    private final Map<Job, Task> tasks = new LinkedHashMap<>();

    /** By when a free loop starts the first task; null if it may wait for any time. */
    private @Nullable Moment deadline;

    /** A queued job. It cannot overtake a task whose deadline lies before its {@code earliest} time. */
    static final class Task {
        final Job job;
        final Moment earliest;

        @NotCompared(TEXTBOOK)
        final transient long usual;

        @NotCompared(TEXTBOOK)
        final transient long age;

        private Task(Job job, Moment earliest, long usual, long age) {
            this.job = job;
            this.earliest = earliest;
            this.usual = usual;
            this.age = age;
        }
    }

    public TaskSource(BrowserLoop loop, TaskKind kind) {
        this.loop = loop;
        this.run = loop.realm().run;
        this.kind = kind;
    }

    @Override
    public void post(Job delivery) {
        queue(delivery, "browser.message-queued");
    }

    static Inlet inletOf(BrowserLoop loop) {
        return new TaskSource(loop, TaskKind.ARRIVAL);
    }

    @Override
    public void admit(Arrival arrival) {
        TimeWindow window = arrival.window;
        tasks.put(arrival, new Task(arrival, run.clock.hold(window.earliest), window.usual, loop.time.nextAge()));
        if (tasks.size() == 1) {
            loop.sources.opened(this);
        }
    }

    @Override
    public void withdraw(Arrival arrival) {
        remove(arrival);
    }

    @Override
    public String queue() {
        return kind.queue();
    }

    /** Queues the job, and logs that with the rule. */
    public void queue(Job job, String rule, Object... arguments) {
        // The job counts as queued when the running task began, so it races with timers that fall due during that task.
        add(job, loop.time.start(), false);
        run.log.queued(job, kind.queue(), rule, arguments);
    }

    void add(Job job, Moment earliest, boolean eager) {
        run.budget.allocateObject(128);
        if (kind != TaskKind.PAGE && kind != TaskKind.DEFERRED && kind != TaskKind.PRESS) {
            loop.noteQueued();
        }
        long age = eager ? Long.MIN_VALUE + loop.time.nextAge() : loop.time.nextAge();
        tasks.put(job, new Task(job, run.clock.hold(earliest), earliest.nominal() + (eager ? 0 : kind.usual), age));
        if (tasks.size() == 1) {
            loop.sources.opened(this);
        }
    }

    /** Takes the job out, if it is still waiting here. */
    public void cancel(Job job) {
        if (tasks.containsKey(job)) {
            run.log.cancelled(job, "browser.cancelled");
            remove(job);
        }
    }

    void remove(Job job) {
        run.clock.release(Objects.requireNonNull(tasks.remove(job)).earliest);
        if (tasks.isEmpty()) {
            setDeadline(null);
            loop.sources.closed(this);
        }
    }

    Task first() {
        return tasks.values().iterator().next();
    }

    Collection<Job> jobs() {
        return tasks.keySet();
    }

    @Nullable
    Moment deadline() {
        return !tasks.isEmpty() && first().job instanceof Arrival arrival ? arrival.window.latest : deadline;
    }

    /** Sets the deadline of the first task, if there is one and its kind has a longest wait. */
    void startWaiting(Moment now) {
        if (!tasks.isEmpty() && kind != TaskKind.ARRIVAL && kind.longest < Clock.UNBOUNDED) {
            setDeadline(run.clock.hold(now).plus(run.clock.scaled(kind.longest)));
        }
    }

    private void setDeadline(@Nullable Moment next) {
        if (deadline != null) {
            run.clock.release(deadline);
        }
        deadline = next;
    }
}
