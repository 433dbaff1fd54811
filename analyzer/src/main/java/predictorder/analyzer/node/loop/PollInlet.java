package predictorder.analyzer.node.loop;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.Inlet;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;

/** What another loop sends to one port or pipe. The first of its arrivals is a request that the poll phase may find. */
final class PollInlet implements Inlet {
    private static final Latency AT_ONCE = new Latency(0, false, false, 0);

    private final Run run;
    private final OpenRequests requests;
    private final Deque<Arrival> arrivals = new ArrayDeque<>();
    private @Nullable Request first;

    private PollInlet(Run run, OpenRequests requests) {
        this.run = run;
        this.requests = requests;
    }

    static Inlet open(Run run, OpenRequests requests) {
        return new PollInlet(run, requests);
    }

    @Override
    public void admit(Arrival arrival) {
        arrivals.add(arrival);
        offerFirst();
    }

    @Override
    public void withdraw(Arrival arrival) {
        arrivals.remove(arrival);
        if (first != null && first.job == arrival) {
            requests.finish(first);
            first = null;
            offerFirst();
        }
    }

    @Override
    public String queue() {
        return Queues.POLL;
    }

    /** Takes off the first arrival, whose request has been chosen. */
    void start() {
        Arrival arrival = arrivals.remove();
        first = null;
        offerFirst();
        if (!arrival.isSilent()) {
            run.log.starting(arrival, Queues.POLL, "threads.arrives-in-poll");
        }
    }

    private void offerFirst() {
        if (first != null || arrivals.isEmpty()) {
            return;
        }
        TimeWindow window = arrivals.element().window;
        first = new Request(arrivals.element(), AT_ONCE, run.clock.hold(window.earliest), window.usual);
        first.deadline = window.latest == null ? null : run.clock.hold(window.latest);
        first.inlet = this;
        first.grace = 0;
        first.referenced = false;
        requests.ready.add(first);
    }
}
