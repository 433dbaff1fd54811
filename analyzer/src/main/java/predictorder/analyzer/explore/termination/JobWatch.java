package predictorder.analyzer.explore.termination;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;

/**
 * Finds out that the tasks of a run, or the microtasks after one task, never end or only spin until a deadline. It
 * looks after 128 jobs, then after 256 and so on, so that a long run that does end pays little.
 */
final class JobWatch {
    private static final int FIRST_PROBE = 128;

    /** Microtasks that neither print nor compare times cost less to follow than to look at. */
    private static final int FIRST_PROBE_OF_SILENT_DRAIN = 1_024;

    /** While little of the budget is spent, looks that promise nothing come this many times as late, and not twice. */
    private static final int LONG_STRIDE = 8;

    /** Jobs that take time are followed to a deadline that is no more than so many of them away. */
    private static final int MOST_JOBS_FOLLOWED = 4_000;

    private final Supervisor supervisor;
    private final Run run;
    private final Round.Cycle cycle;
    private long jobs;
    private int milestones;
    private long actsAtReset;
    private long nextProbe = FIRST_PROBE;
    private EndlessAttempts attempts;
    private int printedAtLastProbe;
    private long performedAtProbe;
    private long timeAtProbe;
    private long millisecondsPerJob;
    private boolean hadLastChance;
    private boolean grows;
    private @Nullable Observation observation;

    /** Where the last job came from when the observation began. Only rounds that end there again are sketched. */
    private @Nullable Site site;

    JobWatch(Supervisor supervisor, Round.Cycle cycle) {
        this.supervisor = supervisor;
        this.run = supervisor.run;
        this.cycle = cycle;
        this.attempts = new EndlessAttempts(supervisor);
    }

    void reset() {
        if (observation != null) {
            abandon(observation);
        }
        if (jobs >= FIRST_PROBE) {
            attempts = new EndlessAttempts(supervisor);
        }
        timeAtProbe = run.clock.nominal();
        performedAtProbe = run.jobsPerformed();
        actsAtReset = outwardActs();
        jobs = 0;
        nextProbe = FIRST_PROBE;
    }

    private long outwardActs() {
        return run.output.entries().size() + run.clock.looks();
    }

    void beforeJob() {
        if (milestones != run.milestones()) {
            milestones = run.milestones();
            reset();
        }
        if (++jobs == nextProbe) {
            nextProbe *= isUnpromising() && supervisor.isPatient() ? LONG_STRIDE : 2;
            if (cycle == Round.Cycle.TASKS || jobs >= FIRST_PROBE_OF_SILENT_DRAIN || outwardActs() != actsAtReset) {
                begin();
            }
        }
        if (observation != null && Objects.equals(run.site, site)) {
            look(observation, Round.betweenJobs(cycle, supervisor.loop));
        }
    }

    /** Whether the state keeps changing its shape, or several looks at jobs that show nothing have failed. */
    private boolean isUnpromising() {
        return grows || (jobs >= 8 * FIRST_PROBE_OF_SILENT_DRAIN && outwardActs() == actsAtReset);
    }

    private void begin() {
        if (observation != null) {
            abandon(observation);
        }
        concludeIf(attempts.overdue());
        if (allowance() > 0) {
            observation = new Observation(supervisor, Round.betweenJobs(cycle, supervisor.loop));
            site = run.site;
            millisecondsPerJob =
                    (run.clock.nominal() - timeAtProbe) / Math.max(1, run.jobsPerformed() - performedAtProbe);
            timeAtProbe = run.clock.nominal();
            performedAtProbe = run.jobsPerformed();
        }
    }

    /** A run that is about to use up the budget gets one attempt at any price. */
    private long allowance() {
        return isLastChance() ? run.options.maxSteps() : supervisor.account.spare();
    }

    private boolean isLastChance() {
        return !hadLastChance && !grows && run.budget.spent() >= supervisor.longWork();
    }

    private void abandon(Observation current) {
        current.abandon();
        observation = null;
        hadLastChance |= isLastChance();
        grows |= current.sawGrowth() && jobs > 16 * FIRST_PROBE;
        printedAtLastProbe = run.output.entries().size();
    }

    private void look(Observation current, Round round) {
        AlikeRounds alike = current.add(round, allowance() / 2);
        if (alike.hasRecurred() && isSpinning(alike)) {
            if (supervisor.waits.spinOut(round, alike, allowance())) {
                supervisor.intervene(round, at -> at.run().clock.driftToMissedDeadline());
                observation = null;
                reset();
                return;
            }
        } else if (alike.hasRecurred() && !supervisor.awaitsOutput(printedAtLastProbe)) {
            tryToConclude(round, alike);
        }
        if (current.isOver()) {
            abandon(current);
        }
    }

    /** Whether the rounds have done nothing but find that some deadline is still far ahead. */
    private boolean isSpinning(AlikeRounds alike) {
        return run.clock.untilMissedDeadline() > millisecondsPerJob * MOST_JOBS_FOLLOWED
                && alike.isQuiet()
                && !alike.latest().isCut();
    }

    private void tryToConclude(Round round, AlikeRounds alike) {
        Endless closed = alike.closedCycle(run.output.entries());
        if (closed != null) {
            throw conclude(closed, "explore.endless-state", alike.latest().isCut());
        }
        // The run that this one departs from has already failed to prove anything before the departure.
        boolean isNewGround = run.chooser.asked() >= run.chooser.firstFree() && supervisor.prover.isUnusuallyLong(run);
        if (alike.showsTrend() && isNewGround) {
            concludeIf(attempts.next(round, alike.since(), allowance()));
        }
    }

    private void concludeIf(EndlessProof.@Nullable Result proven) {
        if (proven != null) {
            throw conclude(proven.endless(), "explore.endless-widened", proven.grows());
        }
    }

    private Stop conclude(Endless endless, String rule, boolean grows) {
        List<Waiting> starved = new ArrayList<>();
        for (Waiting waiting : cycle == Round.Cycle.DRAIN ? supervisor.loop.waiting() : List.<Waiting>of()) {
            if (waiting.job().hasWaitedSince(performedAtProbe)) {
                starved.add(waiting);
            }
        }
        Phrase why = Phrase.of(cycle == Round.Cycle.DRAIN ? "explore.endless-drain" : rule);
        return supervisor.conclude(endless, grows ? Phrase.of("explore.endless-growing", why) : why, starved);
    }
}
