package predictorder.analyzer.node.loop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Inlet;
import predictorder.analyzer.loop.JobQueue;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;

/**
 * The poll phase. It sleeps if there is nothing else to do, then runs the callbacks of the requests that
 * {@link RequestChooser} finds finished, then the messages of ports.
 */
public final class Poll {
    private final NodeLoop loop;
    private final Run run;
    private final Clock clock;
    private final Ports ports;
    private final JobQueue followUps;
    private final JobQueue unnoticed;
    private final OpenRequests requests;
    private final RequestChooser chooser;
    private boolean paused;

    Poll(NodeLoop loop, Run run) {
        this.loop = loop;
        this.run = run;
        this.clock = run.clock;
        this.ports = new Ports(loop, run);
        this.followUps = new JobQueue(run, Queues.POLL);
        this.unnoticed = new JobQueue(run, Queues.POLL);
        this.requests = new OpenRequests(run);
        this.chooser = new RequestChooser(loop, run, requests);
    }

    public Ports ports() {
        return ports;
    }

    public ReadyList readyList() {
        return chooser.readyList();
    }

    /** Starts something that comes back in a later poll phase. */
    public Request submit(Job job, Latency latency) {
        return submitAfter(null, job, latency);
    }

    /** Like {@link #submit}, but it cannot overtake the given request. */
    public Request submitAfter(@Nullable Request predecessor, Job job, Latency latency) {
        run.budget.allocateObject(256);
        Request request = new Request(job, latency, clock.read());
        request.predecessor = predecessor;
        requests.add(request);
        job.number(run);
        run.schedule(job, () -> requests.waitOf(latency));
        String rule = latency.roundTrips() > 1 ? "nodeloop.request-round-trips" : "nodeloop.request-started";
        run.log.queued(job, Queues.POLL, rule, latency.roundTrips());
        return request;
    }

    /**
     * Starts a step that the program cannot notice, such as accepting a connection for an HTTP server. It takes exactly
     * one poll and costs no choice. The next step that can be noticed must {@link #prolong} itself in its place.
     */
    public void submitUnnoticed(Job job) {
        unnoticed.add(job, "nodeloop.request-started");
    }

    /** Gives a request the time of that many more round trips. */
    public void prolong(Request request, int roundTrips) {
        requests.prolong(request, roundTrips);
    }

    /** Runs the job straight after the running poll callback and its drain, as one event may call JavaScript twice. */
    public void followUp(Job job) {
        followUps.add(job, "io.follows-up");
    }

    /** Drops a request, so that its callback never runs. */
    public void cancel(Request request) {
        if (!request.over) {
            run.log.cancelled(request.job, "nodeloop.cleared");
            requests.finish(request);
        }
    }

    /** Sets whether the request keeps the loop alive, as it does at first. */
    public void setReferenced(Request request, boolean value) {
        if (!value) {
            run.endReduction();
        }
        requests.setReferenced(request, value);
    }

    boolean keepsLoopAlive() {
        return requests.keepLoopAlive() || !unnoticed.isEmpty();
    }

    boolean isEmpty() {
        return requests.isEmpty() && unnoticed.isEmpty() && ports.isEmpty();
    }

    List<Job> jobs() {
        List<Job> jobs = ports.jobs();
        requests.listInto(jobs);
        return jobs;
    }

    /** Removes the request with this job as if it had come back, if there is one. */
    boolean takeOut(Job job) {
        Request request = requests.find(job);
        if (request != null) {
            requests.finish(request);
            if (request.inlet != null) {
                request.inlet.start();
            }
        }
        return request != null;
    }

    Inlet openInlet() {
        return PollInlet.open(run, requests);
    }

    /** When each thing can happen that this phase may run. */
    List<TimeWindow> outlook(Moment now) {
        List<TimeWindow> windows = requests.windows();
        if (paused || !unnoticed.isEmpty() || !ports.isEmpty()) {
            windows.add(TimeWindow.promptlyAt(clock, now));
        }
        return windows;
    }

    /** Returns false if it has paused before its end. The next call then goes on from there. */
    boolean runPhase() {
        loop.hearFromOthers();
        if (paused) {
            paused = false;
            runSnapshot(chooser.chooseInSnapshot(true));
        } else {
            begin();
        }
        if (!paused) {
            ports.deliver();
        }
        return !paused;
    }

    private void begin() {
        boolean midway = requests.countRoundTrip() || !unnoticed.isEmpty();
        if (requests.ready.isEmpty()) {
            chooser.passPoll();
        }
        for (int due = unnoticed.size(); due > 0; due--) {
            loop.call(unnoticed.start("nodeloop.request-runs"));
            loop.drain();
            loop.hearFromOthers();
        }
        boolean blocks = !midway && loop.mayBlock() && ports.isEmpty();
        if (!requests.ready.isEmpty()) {
            run.watcher.betweenTasks();
            runSnapshot(blocks ? chooser.chooseWhileAsleep() : chooser.chooseInSnapshot(false));
        } else if (blocks) {
            loop.timers.sleepUntilExpiry();
        }
    }

    private void runSnapshot(@Nullable Request first) {
        Request next = first;
        while (next != null) {
            requests.finish(next);
            if (next.place != null) {
                readyList().report(next.place);
            }
            start(next);
            chooser.takeSnapshotTime();
            loop.runCallback(next.job);
            while (!followUps.isEmpty()) {
                loop.runCallback(followUps.start("nodeloop.request-runs"));
            }
            loop.hearFromOthers();
            // A port runs the messages that reach it during its turn too, and these may not have been sent yet.
            if (next.inlet != null && run.isInSideLoop() && !isNextPollTheSame()) {
                paused = true;
                return;
            }
            if (requests.ready.isEmpty() || (isNextPollTheSame() && !chooser.mayOvertake())) {
                break;
            }
            run.watcher.betweenTasks();
            next = chooser.chooseInSnapshot(true);
        }
        chooser.endSnapshot();
    }

    private void start(Request request) {
        if (request.inlet == null) {
            run.log.starting(request.job, Queues.POLL, "nodeloop.request-runs");
        } else {
            request.inlet.start();
        }
    }

    /** Whether nothing could run before the next poll phase. Ending this one then loses no order and saves a choice. */
    private boolean isNextPollTheSame() {
        if (!loop.mayBlock() || !loop.immediates.isEmpty() || !ports.isEmpty()) {
            return false;
        }
        Moment expiry = loop.timers.nextExpiry();
        Moment now = clock.read();
        boolean noTimer = expiry == null || !clock.canBeNotAfter(expiry, now);
        clock.release(now);
        return noTimer;
    }
}
