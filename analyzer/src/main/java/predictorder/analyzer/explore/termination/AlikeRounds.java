package predictorder.analyzer.explore.termination;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Printed;

/**
 * The sketches of an observation that have the shape of its latest one, oldest first.
 *
 * @param since see {@link Sketcher#Sketcher}
 */
record AlikeRounds(List<Sketch> sketches, long since) {
    boolean hasRecurred() {
        return sketches.size() >= 2;
    }

    /** Whether there are enough of them to tell a steady step from any other change. */
    boolean showsTrend() {
        return sketches.size() >= 3;
    }

    /** Whether rounds like these can be skipped without losing a value. */
    boolean isExact() {
        return showsTrend() && trend().isExact();
    }

    Trend trend() {
        return new Trend(sketches, since);
    }

    Sketch latest() {
        return sketches.get(sketches.size() - 1);
    }

    private Sketch first() {
        return sketches.get(0);
    }

    /** The nearest earlier sketch whose slots hold the same as those of the latest; else null. */
    @Nullable
    Sketch repeated() {
        for (int i = sketches.size() - 2; i >= 0; i--) {
            if (latest().repeats(sketches.get(i))) {
                return sketches.get(i);
            }
        }
        return null;
    }

    /** What follows if the run is back in an earlier state by its own doing; else null. */
    @Nullable
    Endless closedCycle(List<Printed> output) {
        Sketch repeated = repeated();
        return repeated != null && latest().closesCycleWith(repeated)
                ? EndlessOutput.ofCycle(output, repeated.tally().printed())
                : null;
    }

    /** Whether the last sketch is of the very next round after the one before it. */
    boolean recursEachRound() {
        return latest().tally().progress() == previous().tally().progress() + 1;
    }

    /** Whether the last two sketches hold the same. */
    boolean standsStill() {
        return latest().repeats(previous());
    }

    private Sketch previous() {
        return sketches.get(sketches.size() - 2);
    }

    boolean printsNothing() {
        return latest().tally().printed() == first().tally().printed();
    }

    /** Whether the rounds have neither printed nor branched on an unknown. */
    boolean isQuiet() {
        return printsNothing()
                && latest().tally().valueChoices() == first().tally().valueChoices();
    }

    /** Whether the rounds use up serial numbers, such as the ids of timers. */
    boolean drawsSerials() {
        return latest().serials() != first().serials();
    }

    /** Whether the rounds keep new readings of the clock, which go stale if rounds are skipped. */
    boolean renewsTimes() {
        return !latest().moments().equals(first().moments());
    }
}
