package predictorder.analyzer.loop;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.Host;
import predictorder.analyzer.value.Library;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** What the loops of Node and the browser share, and all that the explorer and the web APIs know of either. */
public abstract class EventLoop implements Host {
    protected final Run run;
    protected final JobQueue microtasks;
    private @Nullable Realm realm;

    protected EventLoop(Run run) {
        this.run = run;
        this.microtasks = new JobQueue(run, Queues.MICROTASK);
    }

    /** Makes the realm. A subclass calls this once, when its own fields are set. */
    protected final Realm openRealm(Library library) {
        realm = new Realm(run, this, library);
        return realm;
    }

    public final Realm realm() {
        return Objects.requireNonNull(realm);
    }

    /** Runs the program to its end, and says how it ended; a {@link Stop} may also be thrown. */
    public final Stop runToEnd() {
        Ending ending = null;
        try {
            Stop end = begin();
            while (end == null) {
                end = advance();
            }
            ending = end.ending();
            return end;
        } catch (Stop stop) {
            ending = stop.ending();
            throw stop;
        } finally {
            close();
            if (ending != null && run.otherLoops != null) {
                run.otherLoops.finish(ending);
            }
        }
    }

    /** Runs the entry, and on to where the loop first looks for messages. Returns how it ended, if it has. */
    public abstract @Nullable Stop begin();

    /**
     * Runs on to where it next looks for messages. Call {@code run.watcher.betweenTasks()} before picking each task, and
     * {@code run.clock.endTask()} after each task and its microtasks.
     */
    public abstract @Nullable Stop advance();

    /** The run is over, in whatever way. */
    protected void close() {}

    /** When each thing can happen that {@link #advance} may find to do. Empty if the loop can only wait for messages. */
    public abstract List<TimeWindow> outlook(Moment now);

    /** Opens a way for what another loop sends. */
    public abstract Inlet openInlet();

    /** Lets the other loops of the run, if there are any, answer what this one has done so far. */
    public final void hearFromOthers() {
        if (run.otherLoops != null) {
            run.otherLoops.settle();
        }
    }

    /** Every job that is queued or scheduled. */
    public abstract List<Waiting> waiting();

    /**
     * Runs a waiting job with its microtasks, whatever the clock and the queues say. Returns false if it cannot, or if
     * something may happen that is not among the waiting jobs.
     */
    public boolean runOutOfTurn(Job job) {
        return false;
    }

    /** Handles an exception that nothing caught, in a job or in a listener that native code called. */
    public abstract void reportUncaught(Thrown thrown);

    /** Runs the job after a delay without keeping the loop alive, as {@code AbortSignal.timeout} does. */
    public abstract void startBackgroundTimer(Value delay, Job job);

    @Override
    public final void enqueueMicrotask(Job job, String rule) {
        microtasks.add(job, rule);
    }

    public final boolean hasMicrotasks() {
        return !microtasks.isEmpty();
    }

    /** Runs microtasks until there is none, those that they add included. */
    protected final void runMicrotasks(String rule) {
        while (!microtasks.isEmpty()) {
            run.watcher.betweenMicrotasks();
            perform(microtasks.start(rule));
        }
    }

    /** Runs a job whose start has been logged. Returns false if it threw. */
    protected final boolean perform(Job job) {
        try {
            run.perform(job);
            return true;
        } catch (Thrown thrown) {
            reportUncaught(thrown);
            return false;
        }
    }
}
