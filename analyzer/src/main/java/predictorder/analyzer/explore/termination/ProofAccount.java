package predictorder.analyzer.explore.termination;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Budget;

/** What the sketches and proofs of one run have cost, in steps. */
final class ProofAccount {
    /** What one run may spend on attempts that prove nothing; and the share of its own steps besides. */
    private static final long FREE_WASTE = 1_500_000;

    /** A proof that has begun may cost this much, since breaking it off wastes all its paths. */
    private static final long COST_OF_FINISHING = 8_000_000;

    private static final int STEPS_PER_WASTED_STEP = 64;
    private static final int VISITS_PER_STEP = 2;
    private static final long MOST_VISITS = 3_000_000;

    private final Budget budget;
    private final long maxSteps;
    private final StateWalker walker;
    private long cost;
    private long wasted;

    ProofAccount(Run run, StateWalker walker) {
        this.budget = run.budget;
        this.maxSteps = run.options.maxSteps();
        this.walker = walker;
    }

    long cost() {
        return cost;
    }

    /** What may still be spent on attempts that could come to nothing. */
    long spare() {
        return FREE_WASTE + budget.spent() / STEPS_PER_WASTED_STEP - wasted;
    }

    /** The cost at which a proof that begins here with this allowance has to give up. */
    long limitFor(long allowance) {
        return cost + Math.max(allowance, Math.min(COST_OF_FINISHING, maxSteps));
    }

    void charge(long steps) {
        cost += steps;
    }

    void chargeLastWalk() {
        charge(walker.lastWork() / VISITS_PER_STEP);
    }

    /** Notes that steps which have been charged were of no use. */
    void waste(long steps) {
        wasted += steps;
    }

    /** Takes a sketch and pays for it. Null as for {@link Sketcher#take}. */
    @Nullable
    Sketch sketch(Sketcher sketcher, Round round, long mostSteps) {
        Sketch sketch = sketcher.take(round, Math.min(mostSteps * VISITS_PER_STEP, MOST_VISITS));
        chargeLastWalk();
        return sketch;
    }
}
