package predictorder.analyzer.explore.termination;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Site;

/** Decides how much of an endless output to show, and which part of it repeats. */
public final class EndlessOutput {
    static final int LEAST_LINES = 20;
    private static final int LONGEST_PERIOD = 200;
    private static final int LEAST_ROUNDS = 3;

    private EndlessOutput() {}

    /** What follows for a run that is back in the state that it had when it had printed so many entries. */
    static Endless ofCycle(List<Printed> output, int printedBefore) {
        int length = output.size() - printedBefore;
        Order.Repeat repeat = length == 0 ? null : repeatOf(output);
        boolean fits = repeat != null && repeat.start() <= printedBefore && length % repeat.length() == 0;
        return new Endless(fits ? repeat : null, length > 0, false);
    }

    /** The cycle that the printed text seems to have settled into, or null. */
    static Order.@Nullable Repeat repeatOf(List<Printed> output) {
        return output.size() < LEAST_LINES ? null : cycleOf(output, true);
    }

    /** Enough entries for twenty lines, for all that happens once, and for two rounds of what repeats. */
    public static int lengthToShow(List<Printed> output) {
        int length = 0;
        for (int lines = 0; length < output.size() && lines < LEAST_LINES && length < 2 * LEAST_LINES; length++) {
            lines += output.get(length).stream() == Stream.STDOUT ? 1 : 0;
        }
        Order.Repeat cycle = repeatOf(output);
        cycle = cycle != null ? cycle : cycleOf(output, false);
        return Math.max(length, cycle != null ? cycle.start() + 2 * cycle.length() : lastNewSite(output) + 1);
    }

    private static int lastNewSite(List<Printed> output) {
        Set<@Nullable Site> seen = new HashSet<>();
        int last = -1;
        for (int i = 0; i < output.size(); i++) {
            last = seen.add(output.get(i).at()) ? i : last;
        }
        return last;
    }

    /** The cycle that explains the longest tail, comparing either the text or the calls that printed it. */
    private static Order.@Nullable Repeat cycleOf(List<Printed> output, boolean byText) {
        Order.Repeat best = null;
        int size = output.size();
        for (int period = 1; period <= LONGEST_PERIOD && period * LEAST_ROUNDS <= size; period++) {
            int start = size - period;
            while (start > 0 && areAlike(output.get(start - 1), output.get(start - 1 + period), byText)) {
                start--;
            }
            boolean convincing = size - start >= Math.max(period * LEAST_ROUNDS, LEAST_LINES / 2);
            if (convincing && (best == null || start < best.start())) {
                best = new Order.Repeat(start, period);
            }
        }
        return best;
    }

    private static boolean areAlike(Printed a, Printed b, boolean byText) {
        return byText ? a.printsTheSameAs(b) : Objects.equals(a.at(), b.at());
    }
}
