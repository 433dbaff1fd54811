package predictorder.analyzer.explore.termination;

import java.util.ArrayList;
import java.util.List;

/** The sketches of a few successive rounds of a real run, which tell whether a proof is worth trying. */
final class Observation {
    static final int MOST_SKETCHES = 13;

    /** From this many steps on, sketches are taken only while their shape repeats. */
    private static final long COSTLY = 200_000;

    private final long since;
    private final Supervisor supervisor;
    private final Sketcher sketcher;
    private final List<Sketch> sketches = new ArrayList<>();
    private final long costAtStart;
    private boolean over;
    private boolean shapeRepeated;

    /** Begins here. From now on the clock notes which deadlines the rounds wait for. */
    Observation(Supervisor supervisor, Round round) {
        this.supervisor = supervisor;
        this.since = round.run().budget.work();
        this.sketcher = new Sketcher(supervisor.walker, since, round.cycle() != Round.Cycle.LOOP);
        this.costAtStart = supervisor.account.cost();
        supervisor.intervene(round, at -> at.run().clock.forgetMissedDeadline());
    }

    /** Sketches one more round. */
    AlikeRounds add(Round round, long mostSteps) {
        Sketch latest = supervisor.account.sketch(sketcher, round, mostSteps);
        List<Sketch> alike = new ArrayList<>();
        if (latest != null) {
            for (Sketch earlier : sketches) {
                if (earlier.shape() == latest.shape() && earlier.tally().progress() < round.progress()) {
                    alike.add(earlier);
                }
            }
            sketches.add(latest);
            alike.add(latest);
        }
        shapeRepeated |= alike.size() >= 2;
        boolean isCostly = supervisor.account.cost() - costAtStart > COSTLY && sketches.size() >= 3;
        over = latest == null
                || sketches.size() == MOST_SKETCHES
                || alike.size() >= 3
                || (isCostly && alike.size() < 2);
        return new AlikeRounds(alike, since);
    }

    /** Whether it has just got as many sketches as a trend needs. */
    boolean isThirdRound() {
        return sketches.size() == 3;
    }

    /** Whether no more rounds should be added. */
    boolean isOver() {
        return over;
    }

    /** Whether the state had another shape in each of several rounds, as it does while it grows. */
    boolean sawGrowth() {
        return sketches.size() >= 3 && !shapeRepeated;
    }

    /** Gives up, and counts what the observation and its proofs have cost as wasted. */
    void abandon() {
        supervisor.account.waste(supervisor.account.cost() - costAtStart);
    }
}
