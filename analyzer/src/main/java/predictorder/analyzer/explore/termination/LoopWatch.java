package predictorder.analyzer.explore.termination;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.LoopObserver;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Widening;

/**
 * Looks at one execution of a loop that has been going for a while. It ends the run if the loop is endless, moves the
 * clock if it is a busy-wait, and jumps over rounds in which it only computes.
 */
final class LoopWatch implements LoopObserver {
    private static final long STEPS_BEFORE_PROBING = 1 << 16;

    /** Rounds that lose no value by being skipped are skipped from this many steps on. */
    private static final long LONGEST_IDLING = 1_000_000;

    private final Supervisor supervisor;
    private final Run run;
    private final Frame frame;
    private final Site site;
    private final long startedAt;
    private final int printedAtStart;
    private final EndlessAttempts attempts;
    private long rounds;
    private long looks;
    private long nextProbe = STEPS_BEFORE_PROBING;
    private boolean hasProbed;
    private int printedAtLastProbe;
    private boolean mayBeWait = true;
    private boolean isInLastRoundOfWait;
    private boolean hadLastChance;
    private boolean mayOnlyCompute = true;
    private @Nullable Observation observation;
    private @Nullable Sketch earliest;

    /** Whether the observation began because the loop had compared times. */
    private boolean watchesClock;

    LoopWatch(Supervisor supervisor, Frame frame, Site site) {
        this.supervisor = supervisor;
        this.run = supervisor.run;
        this.frame = frame;
        this.site = site;
        this.attempts = new EndlessAttempts(supervisor);
        this.startedAt = run.budget.spent();
        this.printedAtStart = run.output.entries().size();
        this.printedAtLastProbe = printedAtStart;
        this.looks = run.clock.looks();
    }

    @Override
    public Advice afterRound() {
        Round round = new Round(Round.Cycle.LOOP, supervisor.loop, frame, ++rounds);
        boolean looked = run.clock.looks() != looks;
        looks = run.clock.looks();
        if (isInLastRoundOfWait) {
            isInLastRoundOfWait = false;
            supervisor.intervene(round, at -> at.run().clock.spinToMissedDeadline());
            return Advice.GO_ON;
        }
        if (observation == null) {
            mayBeWait = mayBeWait && (!looked || supervisor.mayBeWait(site));
            watchesClock = looked && mayBeWait;
            if (!watchesClock && !isProbeDue()) {
                return Advice.GO_ON;
            }
            observation = new Observation(supervisor, round);
        }
        return look(observation, round);
    }

    @Override
    public void left(boolean byThrowing) {
        if (isInLastRoundOfWait) {
            run.clock.forgetApproach();
            supervisor.endProofs();
        }
    }

    private long spent() {
        return run.budget.spent() - startedAt;
    }

    private boolean isProbeDue() {
        if (spent() < nextProbe && !isBudgetNearlyGone()) {
            return false;
        }
        nextProbe = Math.min(spent() * 4, spent() < supervisor.longWork() ? supervisor.longWork() : Long.MAX_VALUE);
        concludeIf(attempts.overdue());
        return isBudgetNearlyGone() || (supervisor.mayProve() && allowance() > 0);
    }

    /** A loop that is about to use up the budget gets one attempt at any price. */
    private long allowance() {
        return isLastChance() || isBudgetNearlyGone() ? run.options.maxSteps() : supervisor.spare();
    }

    private boolean isLastChance() {
        return !hadLastChance && spent() >= supervisor.longWork();
    }

    private boolean isBudgetNearlyGone() {
        return mayOnlyCompute && supervisor.isReal() && spent() > (run.options.maxSteps() - startedAt) / 8 * 7;
    }

    private Advice look(Observation current, Round round) {
        // A real run cannot get past a busy-wait in any other way, so its size is all that limits the sketch.
        List<Sketch> alike = current.add(round, watchesClock ? 50_000 + 2 * run.budget.spent() : allowance() / 2);
        Advice advice = alike.size() < 2 ? null : judge(current, round, alike);
        if (advice == null && !current.isOver() && alike.size() < 3) {
            return Advice.ASK_AGAIN;
        }
        observation = null;
        if (advice == null) {
            current.abandon();
            hadLastChance |= isLastChance() || current.sawGrowth();
            mayOnlyCompute &= !isBudgetNearlyGone() && !current.sawGrowth();
            printedAtLastProbe = run.output.entries().size();
            if (watchesClock) {
                mayBeWait = false;
                supervisor.noteFailedWait(site);
            }
        }
        return advice == null ? Advice.GO_ON : advice;
    }

    /** Null if these sketches settle nothing. */
    private @Nullable Advice judge(Observation current, Round round, List<Sketch> alike) {
        Sketch latest = alike.get(alike.size() - 1);
        Sketch repeated = Observation.repeated(alike);
        boolean quiet = latest.isQuietSince(alike.get(0));
        if (watchesClock) {
            return quiet && run.clock.hasMissedDeadline() ? endWait(current, round, alike) : null;
        } else if (supervisor.awaitsOutput(printedAtLastProbe)) {
            return null;
        } else if (repeated != null && latest.closesCycleWith(repeated)) {
            throw conclude(
                    EndlessOutput.ofCycle(run.output.entries(), repeated.tally().printed()), "language.endless-state");
        } else if (alike.size() < 3 || allowance() < run.budget.spent()) {
            return null;
        }
        earliest = earliest != null && earliest.shape() == latest.shape() ? earliest : latest;
        Trend trend = new Trend(alike, current.since);
        if (isBudgetNearlyGone()) {
            return run.output.entries().size() == printedAtStart ? assumeEnd(round, trend) : null;
        }
        boolean silent = latest.tally().printed() == alike.get(0).tally().printed();
        Advice advice = silent ? skip(round, SilentRounds.of(supervisor, round, trend, false, allowance())) : null;
        if (advice == null && (!silent || !mayOnlyCompute || hasProbed)) {
            concludeIf(attempts.next(round, current.since, allowance()));
        }
        hasProbed = true;
        return advice;
    }

    private @Nullable Advice endWait(Observation current, Round round, List<Sketch> alike) {
        if (Observation.repeated(alike) == null) {
            if (alike.size() < 3 || !supervisor.mayProve()) {
                return null;
            }
            Trend trend = new Trend(alike, current.since);
            SilentRounds silent = SilentRounds.of(supervisor, round, trend, true, run.options.maxSteps() / 2);
            if (!silent.outlastsWait(run.clock)) {
                return null;
            }
            silent.forgetCounts(supervisor, round);
        }
        supervisor.noteWait(site);
        note("language.busy-wait");
        // A time that the loop keeps must come from a round near the end of the wait.
        isInLastRoundOfWait =
                !alike.get(0).moments().equals(alike.get(alike.size() - 1).moments());
        if (isInLastRoundOfWait) {
            supervisor.intervene(round, at -> at.run().clock.approachMissedDeadline());
            return Advice.ASK_AGAIN;
        }
        supervisor.intervene(round, at -> at.run().clock.spinToMissedDeadline());
        return Advice.GO_ON;
    }

    private @Nullable Advice skip(Round round, SilentRounds silent) {
        Trend trend = silent.trend();
        double periods = silent.periods();
        mayOnlyCompute &= silent.onlyLeaves();
        if (Double.isInfinite(periods)) {
            throw conclude(new Endless(null, false, false), "language.endless-condition");
        } else if (periods < SilentRounds.FEWEST || periods > trend.mostExactPeriods()) {
            return null;
        }
        double steps = periods * trend.workPerPeriod;
        long affordable = Math.min(supervisor.longWork(), (run.options.maxSteps() - startedAt) / 2);
        if (spent() + steps < (trend.isExact() ? LONGEST_IDLING : affordable)) {
            // Following the rounds keeps their results exact, and nothing is left to find out until they are over.
            nextProbe = spent() + (long) steps + STEPS_BEFORE_PROBING;
            supervisor.waste(silent.cost());
            return Advice.GO_ON;
        }
        note("language.long-loop");
        supervisor.intervene(round, at -> advance(at, trend, JsNumber.of(periods), steps));
        nextProbe = spent() + STEPS_BEFORE_PROBING;
        return Advice.GO_ON;
    }

    /** Nothing could be proven, so the rest of the output is shown on the guess that the loop ends as it began. */
    private Advice assumeEnd(Round round, Trend trend) {
        trend.includeChangesSince(Objects.requireNonNull(earliest));
        note("language.long-loop");
        run.guess(Phrase.of("language.assume-loop-ends"));
        supervisor.endProofs();
        advance(round, trend, Widening.count(round.realm(), Widening.FAR), (double) spent());
        return Advice.STOP;
    }

    private void advance(Round round, Trend trend, Value periods, double steps) {
        round.run().site = site;
        List<String> lost = trend.advance(round, supervisor.walker, periods, " after the long loop");
        if (!lost.isEmpty()) {
            round.run().assume(Phrase.of("language.assume-loop-skipped", String.join(", ", lost)));
        }
        Supervisor.passTime(round.run(), steps);
    }

    private void note(String rule) {
        frame.at(site);
        run.log.note(rule);
    }

    private void concludeIf(EndlessProof.@Nullable Result proven) {
        if (proven != null) {
            throw conclude(proven.endless(), "language.endless-condition");
        }
    }

    private Stop conclude(Endless endless, String rule) {
        frame.at(site);
        return supervisor.conclude(endless, Phrase.of(rule, Site.lineOf(site)), supervisor.loop.waiting());
    }
}
