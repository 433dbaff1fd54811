package predictorder.analyzer.loop;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;

/** A task that another loop has caused. That loop has its own clock, so its time may still lie ahead of the receiver. */
public abstract class Arrival extends Job {
    /** The rank of what keeps no order with the receiver's ports, such as data on a pipe. */
    public static final int UNRANKED = -1;

    public final TimeWindow window;

    protected Arrival(Run run, String label, @Nullable Site site, TimeWindow window) {
        super(run, label, site);
        this.window = window;
    }

    /** Whether it only marks the time of another loop's step, so that the trace leaves it out. */
    public boolean isSilent() {
        return false;
    }

    /** Whether an earlier message of its sender goes first, given the rank of the port that has just had its turn. */
    public boolean isHeldBack(int lastRank) {
        return false;
    }

    /** The place of its port among the receiver's, which Node visits in order of creation. */
    public int rank() {
        return UNRANKED;
    }

    @Override
    protected final boolean runsOnlyTheProgram() {
        return true;
    }
}
