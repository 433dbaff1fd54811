package predictorder.analyzer.value.unknown;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One value for each call of {@code Math.random} in a finished run, and what follows from those values. */
public final class DrawSample {
    private final Map<Range, Interval> points = new HashMap<>();

    /** Puts a draw somewhere between the bounds that the run has left it. The share is from 0 to 1. */
    public void place(Unknown draw, double share) {
        Range range = rangeOf(draw);
        Interval bounds = range.bounds();
        double point = bounds.least() + share * (bounds.most() - bounds.least());
        points.put(range, Interval.of(Math.min(point, bounds.most())));
    }

    /** Its value, or the least one where other unknowns go into it too. */
    public double valueOf(Unknown number) {
        return number.quantity().boundsIn(points).least();
    }

    /** Whether the value is a number that nothing but the draws decides. */
    public boolean decides(@Nullable Object value) {
        Set<Range> roots = new LinkedHashSet<>();
        if (value instanceof Unknown number && number.quantity != null) {
            number.quantity.addRootsTo(roots);
        }
        return !roots.isEmpty()
                && points.keySet().containsAll(roots)
                && roots.stream().noneMatch(root -> root.source == Range.Source.UNTRACKED);
    }

    /** How many of the run's findings about the draw these values contradict. */
    public int conflictsOf(Unknown draw) {
        int conflicts = 0;
        for (Constraint constraint : rangeOf(draw).constraints) {
            conflicts += Boolean.TRUE.equals(constraint.isMetIn(points)) ? 0 : 1;
        }
        return conflicts;
    }

    private static Range rangeOf(Unknown draw) {
        return (Range) draw.quantity().variable;
    }
}
