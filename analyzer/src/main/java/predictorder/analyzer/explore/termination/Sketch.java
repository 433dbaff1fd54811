package predictorder.analyzer.explore.termination;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.run.time.Zone;

/**
 * The state of a run between two rounds, with its numbers, strings and times set apart from the rest.
 *
 * @param shape a digest of the rest. Sketches of one shape list the same slots and moments in the same order
 * @param serials a digest of the serial numbers, which the shape leaves out
 * @param ranges what each slot held
 * @param zone null if the times cannot be compared
 * @param isCut whether a long chain of promises was left out
 */
record Sketch(
        long shape,
        long serials,
        List<Slot> slots,
        List<SlotRange> ranges,
        List<Moment> moments,
        @Nullable Zone zone,
        boolean isCut,
        Tally tally) {

    /** How much the run had done. */
    record Tally(long progress, long work, int printed, int choices, int valueChoices, long variedCalls) {
        static Tally of(Round round) {
            Run run = round.run();
            return new Tally(
                    round.progress(),
                    run.budget.work(),
                    run.output.entries().size(),
                    run.chooser.asked(),
                    run.chooser.valueChoices(),
                    run.variedCalls());
        }
    }

    /** Whether each slot holds what it did in an earlier sketch of this shape. */
    boolean repeats(Sketch earlier) {
        return ranges.equals(earlier.ranges);
    }

    /** Whether the run is back where it was by its own doing, so that it can only do the same again. */
    boolean closesCycleWith(Sketch earlier) {
        return repeats(earlier)
                && serials == earlier.serials
                && tally.choices == earlier.tally.choices
                && tally.variedCalls == earlier.tally.variedCalls
                && zone != null
                && earlier.zone != null
                && zone.plainOrder() == earlier.zone.plainOrder()
                && earlier.zone.covers(zone);
    }
}
