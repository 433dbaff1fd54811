package predictorder.analyzer.explore.termination;

import org.jspecify.annotations.Nullable;

/** The attempts to prove one cycle endless, at ever longer intervals. */
final class EndlessAttempts {
    private final Supervisor supervisor;
    private int attempts;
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
            EndlessProof.Result proven = EndlessProof.attempt(supervisor, round, since, attempts++, mostCost);
            if (proven != null && !proven.willChange()) {
                return proven;
            }
            reserve = proven != null ? proven : reserve;
        }
        return overdue();
    }

    /** The proof that was held back, once the run has been followed for long enough. */
    EndlessProof.@Nullable Result overdue() {
        return supervisor.isPatient() ? null : reserve;
    }
}
