package predictorder.analyzer.node.loop;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.Wait;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;

/** The requests that have started and not yet come back, with the round trips and the time that each has left. */
final class OpenRequests {
    static final int POOL_THREADS = 4;

    /** The requests that have had enough polls to come back, in the order in which they got there. */
    final Set<Request> ready = new LinkedHashSet<>();

    /** The requests that need more polls. */
    private final Set<Request> young = new LinkedHashSet<>();

    private final Run run;
    private final Clock clock;
    private int referenced;

    OpenRequests(Run run) {
        this.run = run;
        this.clock = run.clock;
    }

    void add(Request request) {
        if (request.latency.bounded()) {
            request.deadline = clock.hold(request.start).plus(allowanceFor(request.latency.roundTrips()));
        }
        young.add(request);
        referenced++;
    }

    void prolong(Request request, int roundTrips) {
        if (request.deadline != null) {
            request.deadline = request.deadline.plus(allowanceFor(roundTrips));
        }
    }

    void setReferenced(Request request, boolean value) {
        if (!request.over && request.referenced != value) {
            request.referenced = value;
            referenced += value ? 1 : -1;
        }
    }

    void finish(Request request) {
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

    boolean keepLoopAlive() {
        return referenced > 0;
    }

    boolean isEmpty() {
        return young.isEmpty() && ready.isEmpty();
    }

    void listInto(List<Job> jobs) {
        for (Set<Request> requests : List.of(ready, young)) {
            for (Request request : requests) {
                jobs.add(request.job);
            }
        }
    }

    /** When each can come back. */
    List<TimeWindow> windows() {
        List<TimeWindow> windows = new ArrayList<>();
        for (Set<Request> requests : List.of(ready, young)) {
            for (Request request : requests) {
                windows.add(new TimeWindow(request.start, request.deadline, request.nominalEnd));
            }
        }
        return windows;
    }

    @Nullable
    Request find(Job job) {
        for (Set<Request> requests : List.of(ready, young)) {
            for (Request request : requests) {
                if (request.job == job) {
                    return request;
                }
            }
        }
        return null;
    }

    /** Counts a poll phase. Returns whether a request is still between round trips, each of which wakes the loop. */
    boolean countRoundTrip() {
        if (young.isEmpty()) {
            return false;
        }
        Moment now = clock.read();
        boolean few = young.size() <= POOL_THREADS;
        for (Iterator<Request> each = young.iterator(); each.hasNext(); ) {
            Request request = each.next();
            run.budget.chargeOverhead(1);
            if (--request.pollsLeft <= 0) {
                each.remove();
                ready.add(request);
            } else if (request.deadline != null) {
                // The remaining round trips cannot start before now. With more requests than threads, some may still
                // be waiting for their first, so each gets its whole allowance again.
                Moment ifRestarted = now.plus(allowanceFor(few ? request.pollsLeft : request.latency.roundTrips()));
                setDeadline(request, few ? clock.later(request.deadline, ifRestarted) : clock.hold(ifRestarted));
            }
        }
        clock.release(now);
        return !young.isEmpty();
    }

    /** Records that the request had not come back by that time. */
    void noteStillOut(Request request, Moment time) {
        Moment deadline = request.deadline;
        if (deadline != null && request.grace > 0 && !clock.canBeNotAfter(time, deadline)) {
            request.grace--;
            setDeadline(request, clock.hold(time).plus(allowanceFor(1)));
        } else if (deadline != null && request.grace == 0 && clock.canBeNotAfter(time, deadline)) {
            clock.requireNotAfter(time, deadline);
        }
    }

    private long allowanceFor(int roundTrips) {
        return clock.scaled((long) Clock.IO * roundTrips);
    }

    /** When a request that has just been added can come back. */
    Wait waitOf(Latency latency) {
        if (!latency.bounded()) {
            return Wait.OUTSIDE;
        }
        long allowed = allowanceFor(latency.roundTrips());
        boolean mayWaitForThread = latency.roundTrips() == 1 && young.size() + ready.size() > POOL_THREADS;
        // Each poll that it meets can start its allowance again.
        return new Wait(0, allowed * 2 * latency.roundTrips(), null, mayWaitForThread ? -1 : allowed, null);
    }
}
