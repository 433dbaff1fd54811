package predictorder.analyzer.value.unknown;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;
import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;
import static predictorder.analyzer.run.state.NotCompared.Ground.COMPARED_APART;
import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.run.state.NotCompared;

/** A number between bounds, which choices narrow. It is either free, or follows from others by a {@link NumberDefinition}. */
final class Range implements Variable, ReportsUses {
    private static final int MOST_CONSTRAINTS = 16;

    /** Where the number comes from, as far as that tells something about it. */
    enum Source {
        DATA,
        CHANCE,
        CALENDAR,
        /** It depends on other unknowns in a way that is not kept, so a choice about it may be an impossible one. */
        UNTRACKED
    }

    final @Nullable NumberDefinition definition;

    /** What choices have found out about it that its bounds do not say. Only a free one has any. */
    List<Constraint> constraints = List.of();

    Source source = Source.DATA;

    /** Which part of a date it is, such as "month", if it is one. */
    @Nullable
    String partOfDate;

    /** The latest timers whose delays come from it. Their due times are state of the loop. */
    @NotCompared(COMPARED_APART)
    transient List<TimerDelay> timers = List.of();

    /** How many choices of timing the run had made when the first timer was set whose delay depends on it. */
    @NotCompared(ANALYSIS)
    transient int timingChoicesAtTimer = Integer.MAX_VALUE;

    /** The latest timer whose delay depends on it, perhaps along with other variables. */
    @NotCompared(ANALYSIS)
    transient @Nullable TimerDelay latestTimer;

    /** The unknown that is this very number. */
    @NotCompared(CACHE)
    transient @Nullable Unknown holder;

    /** Whether a key that was made from it has been taken to differ from all others. */
    @NotCompared(ANALYSIS)
    transient boolean sealsKey;

    @NotCompared(TEXTBOOK)
    private final transient double sample;

    private final boolean whole;
    private Interval bounds;

    /** The sample, from 0 to 1, says where between the bounds the textbook run takes it to be. */
    Range(Interval bounds, boolean whole, double sample, @Nullable NumberDefinition definition) {
        double width = bounds.most() - bounds.least();
        this.bounds = bounds;
        this.whole = whole;
        this.definition = definition;
        this.sample = Double.isFinite(width) ? bounds.least() + sample * width : 1;
    }

    @Override
    public Interval bounds() {
        return boundsIn(Map.of());
    }

    /** Its bounds where some free variables have the given ones. */
    Interval boundsIn(Map<Range, Interval> box) {
        if (definition == null) {
            return box.getOrDefault(this, bounds);
        }
        Interval computed = definition.boundsIn(box);
        // With a box, the caller is ConstraintSolver, which applies the earlier choices itself.
        return box.isEmpty() ? (whole ? computed.wholeNumbers() : computed).within(bounds) : computed;
    }

    @Override
    public boolean isWhole() {
        return whole;
    }

    /** Its value on the textbook run. */
    double sample() {
        if (definition != null) {
            return definition.sample();
        }
        return Math.max(bounds.least(), Math.min(bounds.most(), whole ? Math.floor(sample) : sample));
    }

    /** The part of some bounds that is at least the point, or else the part below it. */
    Interval side(Interval all, double point, boolean atLeast) {
        // A free whole number is never minus zero.
        boolean signedZero = !whole || definition != null || source == Source.UNTRACKED;
        double least = whole ? Math.ceil(point) : point;
        double most = whole ? Math.floor(Math.nextDown(point)) : Math.nextDown(point);
        return all.within(
                atLeast
                        ? new Interval(least == 0 ? (signedZero ? -0.0 : 0) : least, Double.POSITIVE_INFINITY, true)
                        : new Interval(Double.NEGATIVE_INFINITY, most + 0.0, true));
    }

    void narrow(Interval limits) {
        bounds = bounds.within(limits);
        noteKnowledge();
    }

    /** Past a few constraints all are dropped, so that a variable which lives long does not collect them for ever. */
    void constrain(Constraint constraint) {
        if (constraints.size() == MOST_CONSTRAINTS) {
            constraints = List.of();
            source = Source.UNTRACKED;
        } else if (source != Source.UNTRACKED) {
            constraints = new ArrayList<>(constraints);
            constraints.add(constraint);
        }
        noteKnowledge();
    }

    private void noteKnowledge() {
        if (holder != null) {
            holder.keep();
            if (sealsKey) {
                Derivations.of(holder.realm).drawsExamined = true;
            }
        }
    }

    /** Adds the free variables that it follows from. */
    void addRootsTo(Set<Range> roots) {
        if (definition == null) {
            roots.add(this);
        } else {
            definition.left().addRootsTo(roots);
            definition.right().addRootsTo(roots);
        }
    }
}
