package predictorder.analyzer.explore.confluence;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one run of a chain did. It holds nothing of the run's heap. */
final class Footprint {
    final Chain chain;
    final int turn;

    /** Whether no other chain was left. */
    final boolean isLast;

    final Map<NamedPlace, Touch> touches = new LinkedHashMap<>();
    final List<Chain> started = new ArrayList<>();
    int tasks;
    boolean hasTakenTurn;

    /** Whether it was the last to arrive at a combination of promises that is older than the stage. */
    boolean hasJoined;

    boolean touchesHost;

    /** Whether it changed a young object or job that another chain can reach, which no place stands for. */
    boolean changesOthers;

    Footprint(Chain chain, int turn, boolean isLast) {
        this.chain = chain;
        this.turn = turn;
        this.isLast = isLast;
    }

    Touch touch(NamedPlace place) {
        return touches.computeIfAbsent(place, unused -> new Touch(place, this));
    }
}
