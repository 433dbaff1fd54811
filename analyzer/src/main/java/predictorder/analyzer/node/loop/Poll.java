package predictorder.analyzer.node.loop;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.JobQueue;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;

/**
 * The poll phase. It sleeps if there is nothing else to do, then runs one snapshot of what has come back, then the
 * messages of ports. Which requests are in the snapshot, and in which order, are choices.
 */
public final class Poll {
    private static final int POOL_THREADS = 4;
    private static final int MOST_CANDIDATES = 64;
    private static final int LARGEST_BATCH_ON_DEFAULT_POOL = 8;

    private final NodeLoop loop;
    private final Run run;
    private final Clock clock;
    private final Ports ports;
    private final JobQueue followUps;
    private final JobQueue unnoticed;

    /** Requests that need more polls before they can come back. */
    private final Set<Request> young = new LinkedHashSet<>();

    private final Set<Request> ready = new LinkedHashSet<>();
    private int referenced;
    private transient @Nullable ReadyList readyList;

    /** A batch this large is often given more threads, so orders that need them are offered, under that condition. */
    private boolean crowded;

    /** When the running phase took its snapshot; null before that. */
    private @Nullable Moment snapshot;

    Poll(NodeLoop loop, Run run) {
        this.loop = loop;
        this.run = run;
        this.clock = run.clock;
        this.ports = new Ports(loop, run);
        this.followUps = new JobQueue(run, Queues.POLL);
        this.unnoticed = new JobQueue(run, Queues.POLL);
    }

    public Ports ports() {
        return ports;
    }

    public ReadyList readyList() {
        if (readyList == null) {
            readyList = new ReadyList();
        }
        return readyList;
    }

    /** Starts something that comes back in a later poll phase. */
    public Request submit(Job job, Latency latency) {
        return submitAfter(null, job, latency);
    }

    /** Like {@link #submit}, but it cannot overtake the given request. */
    public Request submitAfter(@Nullable Request predecessor, Job job, Latency latency) {
        run.budget.allocate(256);
        Request request = new Request(job, latency, clock.read());
        request.predecessor = predecessor;
        if (latency.bounded()) {
            request.deadline = clock.hold(request.start).plus(allowanceFor(latency.roundTrips()));
        }
        job.number(run);
        young.add(request);
        referenced++;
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
        if (request.deadline != null) {
            request.deadline = request.deadline.plus(allowanceFor(roundTrips));
        }
    }

    /** Runs the job straight after the running poll callback and its drain, as one event may call JavaScript twice. */
    public void followUp(Job job) {
        followUps.add(job, "io.follows-up");
    }

    /** Its callback will not run. */
    public void cancel(Request request) {
        if (!request.over) {
            run.log.cancelled(request.job, "nodeloop.cleared");
            finish(request);
        }
    }

    /** Whether the request keeps the loop alive, as it does at first. */
    public void setReferenced(Request request, boolean value) {
        if (!request.over && request.referenced != value) {
            request.referenced = value;
            referenced += value ? 1 : -1;
        }
    }

    private void finish(Request request) {
        setReferenced(request, false);
        request.over = true;
        young.remove(request);
        ready.remove(request);
        clock.release(request.start);
        setDeadline(request, null);
    }

    private void setDeadline(Request request, @Nullable Moment deadline) {
        if (request.deadline != null) {
            clock.release(request.deadline);
        }
        request.deadline = deadline;
    }

    boolean keepsLoopAlive() {
        return referenced > 0 || !unnoticed.isEmpty();
    }

    boolean isEmpty() {
        return young.isEmpty() && ready.isEmpty() && unnoticed.isEmpty() && ports.isEmpty();
    }

    List<Job> jobs() {
        List<Job> jobs = ports.jobs();
        for (Set<Request> requests : List.of(ready, young)) {
            for (Request request : requests) {
                jobs.add(request.job);
            }
        }
        return jobs;
    }

    void runPhase() {
        boolean midway = countRoundTrip() || !unnoticed.isEmpty();
        if (readyList != null && ready.isEmpty()) {
            readyList.passPoll();
        }
        for (int due = unnoticed.size(); due > 0; due--) {
            loop.call(unnoticed.start("nodeloop.request-runs"));
            loop.drain();
        }
        boolean blocks = !midway && loop.mayBlock() && ports.isEmpty();
        if (!ready.isEmpty()) {
            run.watcher.betweenTasks();
            runSnapshot(blocks);
        } else if (blocks) {
            sleepUntilTimer();
        }
        ports.deliver();
    }

    /** Returns whether a request is still between round trips, each of which wakes the loop. */
    private boolean countRoundTrip() {
        if (young.isEmpty()) {
            return false;
        }
        Moment now = clock.read();
        boolean few = young.size() <= POOL_THREADS;
        for (Iterator<Request> each = young.iterator(); each.hasNext(); ) {
            Request request = each.next();
            run.budget.charge(1);
            if (--request.pollsLeft <= 0) {
                each.remove();
                ready.add(request);
            } else if (request.deadline != null) {
                // The trips that are left cannot start before now. Many requests wait for threads, and share one bound.
                Moment ifRestarted = now.plus(allowanceFor(few ? request.pollsLeft : request.latency.roundTrips()));
                setDeadline(request, few ? clock.later(request.deadline, ifRestarted) : clock.hold(ifRestarted));
            }
        }
        clock.release(now);
        return !young.isEmpty();
    }

    private long allowanceFor(int roundTrips) {
        return clock.scaled((long) Clock.IO * roundTrips);
    }

    private void runSnapshot(boolean blocks) {
        Request next = blocks ? chooseWhileAsleep() : chooseInSnapshot(false);
        while (next != null) {
            finish(next);
            if (next.place != null) {
                readyList().report(next.place);
            }
            run.log.starting(next.job, Queues.POLL, "nodeloop.request-runs");
            takeSnapshotTime();
            loop.runCallback(next.job);
            while (!followUps.isEmpty()) {
                loop.runCallback(followUps.start("nodeloop.request-runs"));
            }
            if (ready.isEmpty() || isNextPollTheSame()) {
                break;
            }
            run.watcher.betweenTasks();
            next = chooseInSnapshot(true);
        }
        if (snapshot != null) {
            clock.release(snapshot);
            snapshot = null;
        }
    }

    private Moment takeSnapshotTime() {
        if (snapshot == null) {
            snapshot = clock.read();
        }
        return snapshot;
    }

    /** If nothing could run before the next poll, ending this one loses no order and saves a choice. */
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

    /** Null ends the snapshot. */
    private @Nullable Request chooseInSnapshot(boolean midway) {
        Moment time = takeSnapshotTime();
        List<Request> candidates = candidates();
        if (candidates.isEmpty()) {
            return null;
        }
        boolean mayEnd = true;
        for (Request request : candidates) {
            mayEnd &= request.grace > 0 || request.deadline == null || clock.canBeNotAfter(time, request.deadline);
        }
        Request usual = candidates.get(0);
        boolean usuallyEnds = usual.nominalEnd > time.nominal()
                || (midway && usual.place != null && readyList().isAhead(usual.place));
        Request chosen = choose(candidates, mayEnd, usuallyEnds, "nodeloop.when-not-back");
        if (chosen == null) {
            for (Request request : candidates) {
                noteStillOut(request, time);
            }
        }
        return chosen;
    }

    private void noteStillOut(Request request, Moment time) {
        Moment deadline = request.deadline;
        if (deadline != null && request.grace > 0 && !clock.canBeNotAfter(time, deadline)) {
            request.grace--;
            setDeadline(request, clock.hold(time).plus(allowanceFor(1)));
        } else if (deadline != null && request.grace == 0 && clock.canBeNotAfter(time, deadline)) {
            clock.requireNotAfter(time, deadline);
        }
    }

    /** Null means that a timer wakes the loop first. */
    private @Nullable Request chooseWhileAsleep() {
        Moment expiry = loop.timers.nextExpiry();
        Moment now = clock.read();
        boolean timerDue = expiry != null && clock.mustBeNotAfter(expiry, now);
        clock.release(now);
        if (timerDue) {
            return chooseInSnapshot(false);
        }
        List<Request> candidates = candidates();
        List<Moment> limits = new ArrayList<>();
        boolean timerFirst = expiry != null;
        for (Request request : candidates) {
            if (request.deadline != null) {
                timerFirst = timerFirst && clock.canBeNotAfter(Objects.requireNonNull(expiry), request.deadline);
                limits.add(request.deadline);
            }
        }
        long nominal = candidates.get(0).nominalEnd;
        Request chosen = choose(
                candidates, timerFirst, expiry != null && expiry.nominal() < nominal, "nodeloop.when-timer-first");
        if (chosen == null) {
            for (Moment limit : limits) {
                clock.requireNotAfter(Objects.requireNonNull(expiry), limit);
            }
            sleepUntilTimer();
            return null;
        }
        List<Moment> wakers = new ArrayList<>(limits.subList(0, Math.min(2, limits.size())));
        if (expiry != null) {
            wakers.add(expiry);
        }
        clock.waitUpTo(wakers, expiry == null ? nominal : Math.min(nominal, expiry.nominal()));
        return chosen;
    }

    /** The requests that can come back next, the textbook one first. */
    private List<Request> candidates() {
        List<Request> candidates = new ArrayList<>();
        Moment firstDeadline = null;
        int busyThreads = 0;
        int seen = 0;
        crowded = ready.size() > LARGEST_BATCH_ON_DEFAULT_POOL || (crowded && ready.size() > POOL_THREADS);
        for (Request request : ready) {
            boolean oneJob = request.latency.pooled() && request.latency.roundTrips() == 1;
            if (++seen > MOST_CANDIDATES && !candidates.isEmpty()) {
                run.chooser.leaveOptionsOut();
                break;
            }
            request.needsLargerPool = oneJob && ++busyThreads > POOL_THREADS;
            boolean hasThread = !request.needsLargerPool || crowded;
            if (hasThread
                    && !request.waitsForPredecessor()
                    && (firstDeadline == null || clock.canBeNotAfter(request.start, firstDeadline))) {
                boolean textbook = !candidates.isEmpty() && request.isUsuallyBefore(candidates.get(0));
                candidates.add(textbook ? 0 : candidates.size(), request);
                firstDeadline = firstDeadline == null && request.grace == 0 ? request.deadline : firstDeadline;
            }
        }
        run.budget.charge(seen);
        return candidates;
    }

    /** Chooses a request, or null for the other option, which has the given rule. */
    private @Nullable Request choose(
            List<Request> candidates, boolean hasOther, boolean otherIsTextbook, String otherRule) {
        List<@Nullable Request> options = new ArrayList<>(candidates);
        if (hasOther) {
            options.add(otherIsTextbook ? 0 : options.size(), null);
        }
        List<@Nullable Job> jobs = new ArrayList<>();
        for (Request request : options) {
            jobs.add(request == null ? null : request.job);
        }
        int option = run.chooser.chooseAmong(jobs);
        Request chosen = options.get(option);
        if (options.size() > 1) {
            Job job = (chosen == null ? candidates.get(0) : chosen).job;
            String rule = chosen == null
                    ? otherRule
                    : candidates.size() > 1 ? "nodeloop.when-back-first" : "nodeloop.when-back";
            run.chooser.because(
                    option,
                    Condition.Kind.TIMING,
                    Phrase.of(rule, job.distinctLabel(run), Site.lineOf(job.site())),
                    job.site());
        }
        if (chosen != null && chosen.needsLargerPool) {
            run.chooser.because(option, Condition.Kind.ASSUMED, Phrase.of("nodeloop.when-larger-pool"), null);
        }
        return chosen;
    }

    private void sleepUntilTimer() {
        Moment expiry = loop.timers.nextExpiry();
        if (expiry == null) {
            throw Stop.endless(Phrase.of("nodeloop.waits-for-ever"));
        }
        long before = clock.nominal();
        clock.waitUntil(expiry);
        loop.timers.noteSleep(before);
    }
}
