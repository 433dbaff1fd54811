package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.explore.state.Fingerprint;
import predictorder.analyzer.run.state.Hashes;

/** The states that the runs of one search have been in, with the output that led there. */
final class VisitedStates {
    static final int NEW = -1;

    /** Another run has been in the state, but with other serial numbers. */
    static final int RENUMBERED = -2;

    private final Map<Long, List<Visit>> visits = new HashMap<>();

    private record Visit(long[] timeBounds, long serials, int run) {
        boolean covers(long[] other) {
            for (int i = 0; i < other.length; i++) {
                if (other[i] > timeBounds[i]) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Returns the first run that was in this state with at least as much freedom in time, or else records it. */
    int visit(Fingerprint state, long outputHash, int run) {
        long key = Hashes.mix(Hashes.mix(state.heap(), outputHash), state.timeBounds().length);
        List<Visit> earlier = visits.get(key);
        if (earlier == null) {
            earlier = new ArrayList<>(2);
            visits.put(key, earlier);
        }
        for (Visit visit : earlier) {
            if (visit.covers(state.timeBounds())) {
                return visit.run == run || visit.serials == state.serials() ? visit.run : RENUMBERED;
            }
        }
        earlier.add(new Visit(state.timeBounds(), state.serials(), run));
        return NEW;
    }
}
