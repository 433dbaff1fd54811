package predictorder.analyzer.explore.confluence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.budget.Stop;

/**
 * Proves that a program has one order, with runs that grow with the square of its tasks where the schedules grow
 * exponentially. It goes through the program {@link Stage} by stage, sees every {@link Chain} at every turn with all
 * its answers, and has the {@link Ledger} show that all other schedules are put together from those.
 *
 * <p>It forgets time, so it covers more schedules than are real. If one of those differs, it shows nothing.
 */
public final class ConfluenceProof {
    /** The most chains that become one because they share a place. */
    private static final int LARGEST_MERGER = 4;

    private static final int MOST_RESTARTS = 8;

    /** What refutes a stage may come from a conflict that only further runs show, and that can be resolved. */
    private static final int RUNS_TO_SHOW_CONFLICTS = 4;

    final StateWalker walker;
    final Map<Object, Integer> details = new HashMap<>();
    final List<Stage> proven = new ArrayList<>();
    Stage stage = new Stage(Set.of(), Map.of());

    /** The places whose values after the proven stages depend on the schedule or on answers. */
    private final Map<NamedPlace, Change> unsettled = new HashMap<>();

    private boolean isHostUnsettled;
    private @Nullable ChainRunner runner;
    private boolean isThrough;
    private int largestMerger = LARGEST_MERGER;
    private int restarts;
    private int runs;

    /** How far the proof has come. */
    public enum Verdict {
        OPEN,
        PROVEN,
        FAILED
    }

    public ConfluenceProof(StateWalker walker) {
        this.walker = walker;
    }

    /** The watcher for the next run, which must record its accesses and ignore time. */
    public Watcher drive(EventLoop loop) {
        isThrough = false;
        runner = new ChainRunner(this, loop);
        return runner;
    }

    void noteRunIsThrough() {
        isThrough = true;
    }

    /** Takes in the run that has just ended, either as the one order does or by being dropped. */
    public Verdict judge(boolean hasEnded) {
        try {
            if (hasEnded) {
                Objects.requireNonNull(runner).finish();
            }
        } catch (Stop refused) {
            isThrough = false;
        }
        if (!isThrough) {
            return giveUpStage();
        }
        boolean isSeen = stage.nextGoal() == null;
        // A conflict stays one whatever else is seen, so early checks end most hopeless attempts. The first run
        // alone shows no conflict of its last chain.
        runs++;
        return isSeen || (runs > 1 && Integer.bitCount(runs) == 1) ? check(isSeen) : Verdict.OPEN;
    }

    /** Takes in a run that shows another order or something that the proof cannot cover. */
    public Verdict refute() {
        return giveUpStage();
    }

    private Verdict check(boolean isSeen) {
        Ledger ledger = stage.check();
        if (!ledger.conflicts.isEmpty()) {
            Stage other = restarts++ < MOST_RESTARTS ? stage.resolving(ledger.conflicts, largestMerger) : null;
            return other == null ? giveUpStage() : begin(other);
        } else if (ledger.isRefuted
                || (ledger.hasStragglers && stage.result().sequel() != null)
                || ledger.readsAny(unsettled)
                || (ledger.touchesHost && isHostUnsettled)
                || stage.hasTooManyVariants()) {
            return isSeen || runs >= RUNS_TO_SHOW_CONFLICTS ? giveUpStage() : Verdict.OPEN;
        } else if (!isSeen) {
            return Verdict.OPEN;
        } else if (stage.result().sequel() == null) {
            return Verdict.PROVEN;
        }
        List<NamedPlace> open = ledger.unsettled();
        open.addAll(stage.differing);
        open.forEach(place -> unsettled.merge(place, ledger.changeOf(place), Change::deeperOf));
        isHostUnsettled |= ledger.writesHost;
        proven.add(stage);
        restarts = 0;
        largestMerger = LARGEST_MERGER;
        return begin(new Stage(Set.of(), Map.of()));
    }

    /** Chains that were merged may do better by taking turns. */
    private Verdict giveUpStage() {
        if (stage.leaders.isEmpty()) {
            return Verdict.FAILED;
        }
        largestMerger = 0;
        restarts = 0;
        return begin(new Stage(Set.of(), Map.of()));
    }

    private Verdict begin(Stage next) {
        stage = next;
        runs = 0;
        return Verdict.OPEN;
    }

    /** About how many more runs the present stage needs at least. It is 0 until that can be told. */
    public long runsLeft() {
        return runs < 16 || Integer.bitCount(runs) > 1 ? 0 : (long) stage.missing() * runs / stage.seen;
    }
}
