package predictorder.analyzer.node.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;
import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;

/** Something from outside whose callback will run in a poll phase. */
public final class Request {
    final Job job;
    final Latency latency;
    final Moment start;

    @NotCompared(TEXTBOOK)
    final transient long nominalEnd;

    /** The latest time by which it comes back; null if there is no bound. */
    @Nullable
    Moment deadline;

    /** The request that has to come first, as earlier data on the same socket does. */
    @Nullable
    Request predecessor;

    int pollsLeft;

    /** How many polls it may still miss past its deadline: a blocked loop cannot start its next round trip. */
    int grace;

    boolean referenced = true;
    boolean over;

    /** Whether, when last looked at, four earlier jobs still held the threads of the default pool. */
    @NotCompared(REPORTS)
    transient boolean needsLargerPool;

    /** Its place among the events of sockets on the textbook run. */
    @NotCompared(TEXTBOOK)
    transient ReadyList.@Nullable Place place;

    /** Set if another loop has sent it. Its start may then lie ahead. */
    @Nullable
    PollInlet inlet;

    Request(Job job, Latency latency, Moment start) {
        this(job, latency, start, start.nominal() + latency.nominal());
    }

    Request(Job job, Latency latency, Moment start, long nominalEnd) {
        this.job = job;
        this.latency = latency;
        this.start = start;
        this.nominalEnd = nominalEnd;
        this.pollsLeft = latency.roundTrips();
        this.grace = latency.roundTrips() - 1;
    }

    /** Whether a poll phase has begun since it started, so that a second round trip can be under way. */
    public boolean hasMetPoll() {
        return pollsLeft < latency.roundTrips();
    }

    boolean isUsuallyBefore(Request other) {
        if (place == null || other.place == null || !latency.bounded() || !other.latency.bounded()) {
            return nominalEnd < other.nominalEnd;
        }
        return place.isBefore(other.place);
    }

    boolean waitsForPredecessor() {
        if (predecessor != null && predecessor.over) {
            predecessor = null;
        }
        return predecessor != null;
    }

    public Job job() {
        return job;
    }
}
