package predictorder.analyzer.explore.termination;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.termination.WidenedStates.Precision;
import predictorder.analyzer.report.Order;

/** The attempts to prove one cycle endless, at ever longer intervals. */
final class EndlessAttempts {
    private static final int[] PATIENCE = {1, 12, 48};

    private final Supervisor supervisor;
    private int attempts;
    private boolean wasExhausted;
    private int printedAtLastAttempt;

    /** A proof that stays true, and is held back in case the run prints something that tells more. */
    private EndlessProof.@Nullable Result reserve;

    EndlessAttempts(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    /** Null if the run should go on. */
    EndlessProof.@Nullable Result next(Round round, long since, long mostCost) {
        int printed = supervisor.run.output.entries().size();
        boolean canImprove = reserve == null || printed == printedAtLastAttempt;
        printedAtLastAttempt = printed;
        if (canImprove && supervisor.mayProve() && mostCost > supervisor.run.budget.spent()) {
            EndlessProof.Result proven = attempt(round, since, mostCost);
            if (proven != null && !proven.willChange()) {
                return proven;
            }
            reserve = proven != null ? proven : reserve;
        }
        return overdue();
    }

    /** Each attempt follows more rounds exactly before it widens. */
    private EndlessProof.@Nullable Result attempt(Round round, long since, long mostCost) {
        int patience = PATIENCE[Math.min(attempts++, PATIENCE.length - 1)];
        EndlessProof.Result proven = prove(round, since, new Precision(patience, false), mostCost);
        if (proven == null && wasExhausted) {
            // Values that branch too much as ranges may come round exactly, as those of a bouncing ball do.
            return prove(round, since, new Precision(EndlessProof.MOST_ROUNDS_PER_PATH, false), mostCost);
        }
        if (proven != null && proven.endless().mayBranch() && supervisor.run.chooser.timingChoices() == 0) {
            // The real run has met no race, so those of the proof may come from forgetting how its timers interlock.
            EndlessProof.Result finer = prove(round, since, new Precision(patience, true), mostCost);
            return finer != null && !finer.endless().mayBranch() ? finer : proven;
        }
        return proven;
    }

    /** Tries first to show that exactly the lines repeat which seem to. */
    private EndlessProof.@Nullable Result prove(Round round, long since, Precision precision, long mostCost) {
        long lastCost = supervisor.account.limitFor(mostCost);
        Order.Repeat repeat = EndlessOutput.repeatOf(supervisor.run.output.entries());
        EndlessProof.Result proven =
                repeat == null ? null : new EndlessProof(supervisor, round, since, precision, repeat).prove(lastCost);
        if (proven == null) {
            EndlessProof proof = new EndlessProof(supervisor, round, since, precision, null);
            proven = proof.prove(lastCost);
            wasExhausted = proof.wasExhausted();
        }
        return proven;
    }

    /** The proof that was held back, once the run has been followed for long enough. */
    EndlessProof.@Nullable Result overdue() {
        return supervisor.isPatient() ? null : reserve;
    }
}
