package predictorder.analyzer.explore.termination;

import java.util.HashMap;
import java.util.Map;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.unknown.Widening;

/** Decides, for one run, whether rounds that compare times do nothing but wait for a deadline. */
final class BusyWaits {
    /** Reading the clock takes at least 10 ns. */
    private static final double MOST_ROUNDS_PER_MILLISECOND = 1e5;

    private final Supervisor supervisor;
    private final Map<Site, Integer> failures = new HashMap<>();

    BusyWaits(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    /** A loop that reads the clock but was no busy-wait is looked at again ever more rarely. */
    boolean isWorthLookingAt(Site loop) {
        boolean due = Integer.bitCount(failures.getOrDefault(loop, 0)) <= 1;
        if (!due) {
            noteFailure(loop);
        }
        return due && supervisor.account.cost() < 2 * supervisor.run.options.maxSteps();
    }

    void noteFailure(Site loop) {
        failures.merge(loop, 1, Integer::sum);
    }

    void noteSuccess(Site loop) {
        failures.remove(loop);
    }

    /**
     * Whether nothing but the first missed deadline can end these rounds, however fast the machine is. If so, what they
     * count is made unknown, since nobody can know how many there will be. The caller then moves the clock.
     */
    boolean spinOut(Round round, AlikeRounds alike, long mostCost) {
        if (alike.standsStill()) {
            return true;
        } else if (!alike.showsTrend() || !supervisor.mayProve()) {
            return false;
        }
        SilentRounds silent = SilentRounds.of(supervisor, round, alike.trend(), true, mostCost);
        if (silent.periods() <= MOST_ROUNDS_PER_MILLISECOND * supervisor.run.clock.untilMissedDeadline()) {
            return false;
        }
        Trend trend = silent.trend();
        double most = Math.floor(Math.min(silent.periods() - 1, trend.mostExactPeriods()));
        supervisor.intervene(
                round,
                at -> trend.advance(at, supervisor.walker, Widening.count(at.realm(), most), " after the busy-wait"));
        return true;
    }
}
