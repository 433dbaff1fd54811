package predictorder.analyzer.node.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;

/**
 * Chooses which requests a poll phase finds finished, and in which order. A phase sees a snapshot: what had come back
 * at one moment.
 */
final class RequestChooser {
    private static final int MOST_CANDIDATES = 64;
    private static final int LARGEST_BATCH_ON_DEFAULT_POOL = 8;

    private final NodeLoop loop;
    private final Run run;
    private final Clock clock;
    private final OpenRequests requests;

    @NotCompared(TEXTBOOK)
    private transient @Nullable ReadyList readyList;

    /**
     * Whether so many requests are ready that the program is likely to run with a larger thread pool. Orders that need
     * one are then offered, under that condition.
     */
    private boolean crowded;

    /** When the running phase took its snapshot; null before that. */
    private @Nullable Moment snapshot;

    /** The rank of the port whose message the running phase has run last. */
    private int lastRank = Arrival.UNRANKED;

    RequestChooser(NodeLoop loop, Run run, OpenRequests requests) {
        this.loop = loop;
        this.run = run;
        this.clock = run.clock;
        this.requests = requests;
    }

    ReadyList readyList() {
        if (readyList == null) {
            readyList = new ReadyList();
        }
        return readyList;
    }

    /** Notes a poll phase in which no request is ready. */
    void passPoll() {
        if (readyList != null) {
            readyList.passPoll();
        }
    }

    /** The time of the snapshot, which the first call in a phase fixes. */
    Moment takeSnapshotTime() {
        if (snapshot == null) {
            snapshot = clock.read();
        }
        return snapshot;
    }

    /** Whether a message can go ahead of an earlier one only if this phase goes on. */
    boolean mayOvertake() {
        for (Request request : lastRank == Arrival.UNRANKED ? Set.<Request>of() : requests.ready) {
            if (request.job instanceof Arrival arrival
                    && arrival.isHeldBack(Arrival.UNRANKED)
                    && !arrival.isHeldBack(lastRank)) {
                return true;
            }
        }
        return false;
    }

    void endSnapshot() {
        lastRank = Arrival.UNRANKED;
        if (snapshot != null) {
            clock.release(snapshot);
            snapshot = null;
        }
    }

    /** The next request in the snapshot, or null to end it. Midway means that one of its requests has already run. */
    @Nullable
    Request chooseInSnapshot(boolean midway) {
        Moment time = takeSnapshotTime();
        List<Request> candidates = candidates(false);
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
                requests.noteStillOut(request, time);
            }
        } else if (chosen.inlet != null) {
            reach(chosen);
        }
        return chosen;
    }

    /** The request that wakes the sleeping loop, or null if a timer does. The clock moves on to that moment. */
    @Nullable
    Request chooseWhileAsleep() {
        Moment expiry = loop.timers.nextExpiry();
        Moment now = clock.read();
        boolean timerDue = expiry != null && clock.mustBeNotAfter(expiry, now);
        clock.release(now);
        if (timerDue) {
            return chooseInSnapshot(false);
        }
        List<Request> candidates = candidates(true);
        if (candidates.isEmpty()) {
            loop.timers.sleepUntilExpiry();
            return null;
        }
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
            loop.timers.sleepUntilExpiry();
            return null;
        }
        List<Moment> wakers = new ArrayList<>(limits.subList(0, Math.min(2, limits.size())));
        if (expiry != null) {
            wakers.add(expiry);
        }
        clock.waitUpTo(wakers, expiry == null ? nominal : Math.min(nominal, expiry.nominal()));
        if (chosen.inlet != null) {
            reach(chosen);
        }
        return chosen;
    }

    /** The present is not before the time at which the request was sent. */
    private void reach(Request sent) {
        Moment now = clock.read();
        if (clock.canBeNotAfter(sent.start, now)) {
            clock.requireNotAfter(sent.start, now);
        } else {
            clock.waitUntil(sent.start);
        }
        clock.passNominally(Math.max(0, sent.start.nominal() - clock.nominal()));
        clock.release(now);
    }

    /** Whether what another loop sends can be there now, or by the time that something else wakes a sleeping loop. */
    private boolean canArrive(Arrival arrival, boolean asleep) {
        if (arrival.isHeldBack(lastRank)) {
            return false;
        }
        Moment sent = arrival.window.earliest;
        Moment now = clock.read();
        boolean isThere = clock.canBeNotAfter(sent, now);
        clock.release(now);
        if (isThere || !asleep) {
            return isThere;
        }
        Moment expiry = loop.timers.nextExpiry();
        boolean inTime = expiry == null || clock.canBeNotAfter(sent, expiry);
        for (Request other : requests.ready) {
            inTime = inTime && (other.deadline == null || other.grace > 0 || clock.canBeNotAfter(sent, other.deadline));
        }
        return inTime;
    }

    /** The requests that can come back next, the textbook one first. */
    private List<Request> candidates(boolean asleep) {
        List<Request> candidates = new ArrayList<>();
        Moment firstDeadline = null;
        int busyThreads = 0;
        int seen = 0;
        Set<Request> ready = requests.ready;
        crowded = ready.size() > LARGEST_BATCH_ON_DEFAULT_POOL || (crowded && ready.size() > OpenRequests.POOL_THREADS);
        for (Request request : ready) {
            boolean oneJob = request.latency.pooled() && request.latency.roundTrips() == 1;
            if (++seen > MOST_CANDIDATES && !candidates.isEmpty()) {
                run.chooser.leaveTimingsOut();
                break;
            }
            if (request.job instanceof Arrival arrival) {
                if (canArrive(arrival, asleep)) {
                    candidates.add(
                            !candidates.isEmpty() && request.isUsuallyBefore(candidates.get(0)) ? 0 : candidates.size(),
                            request);
                }
                continue;
            }
            request.needsLargerPool = oneJob && ++busyThreads > OpenRequests.POOL_THREADS;
            boolean hasThread = !request.needsLargerPool || crowded;
            if (hasThread
                    && !request.waitsForPredecessor()
                    && (firstDeadline == null || clock.canBeNotAfter(request.start, firstDeadline))) {
                boolean textbook = !candidates.isEmpty() && request.isUsuallyBefore(candidates.get(0));
                candidates.add(textbook ? 0 : candidates.size(), request);
                firstDeadline = firstDeadline == null && request.grace == 0 ? request.deadline : firstDeadline;
            }
        }
        run.budget.chargeOverhead(seen);
        return candidates;
    }

    /** Chooses a candidate, or null for the option that none comes back, which {@code noneRule} words. */
    private @Nullable Request choose(
            List<Request> candidates, boolean mayBeNone, boolean noneIsTextbook, String noneRule) {
        List<@Nullable Request> options = new ArrayList<>(candidates);
        if (mayBeNone) {
            options.add(noneIsTextbook ? 0 : options.size(), null);
        }
        List<@Nullable Job> jobs = new ArrayList<>();
        for (Request request : options) {
            jobs.add(request == null ? null : request.job);
        }
        int option = run.chooser.chooseAmong(jobs);
        Request chosen = options.get(option);
        lastRank = chosen != null && chosen.job instanceof Arrival arrival ? arrival.rank() : Arrival.UNRANKED;
        if (options.size() > 1) {
            Job job = (chosen == null ? candidates.get(0) : chosen).job;
            String rule = chosen == null
                    ? noneRule
                    : candidates.size() > 1 ? "nodeloop.when-back-first" : "nodeloop.when-back";
            if (job instanceof Arrival) {
                rule = chosen == null ? "threads.when-not-yet" : "threads.when-first";
            }
            run.chooser.because(
                    option,
                    Condition.Kind.TIMING,
                    Phrase.of(rule, job.distinctLabel(run), Site.lineOf(job.site())),
                    job.site());
        }
        if (chosen != null && chosen.needsLargerPool) {
            run.chooser.because(option, Condition.Kind.ASSUMED, Phrase.of("nodeloop.when-larger-pool"), null);
            run.doubt(Phrase.of("nodeloop.when-larger-pool"));
        }
        return chosen;
    }
}
