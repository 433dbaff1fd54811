package predictorder.analyzer.explore.termination;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.LoopObserver;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;

/**
 * Looks at one execution of a loop that has been going for a while. It ends the run if the loop is endless, moves the
 * clock if it is a busy-wait, and jumps over rounds in which it only computes.
 */
final class LoopWatch implements LoopObserver {
    private static final long STEPS_BEFORE_PROBING = 1 << 16;

    /** Rounds that lose no value by being skipped are skipped from this many steps on. */
    private static final long LONGEST_IDLING = 1_000_000;

    private static final double ALLOWANCE_FOR_SLOWER_ROUNDS = 2;

    /** The share of the budget that a loop may take, although it could be skipped. */
    private static final double AFFORDABLE = 0.5;

    /** The share of the budget up to which the last attempt at a proof can be put off. */
    private static final double LATEST_CHANCE = 0.75;

    /** The share of the budget after which a loop's end is guessed. */
    private static final double NEARLY_GONE = 0.875;

    /** The times that a loop keeps must come from its last rounds, so a jump leaves those to be followed. */
    private static final int PERIODS_TO_RENEW_TIMES = 4;

    private final Supervisor supervisor;
    private final Run run;
    private final Frame frame;
    private final Site site;
    private final long startedAt;
    private final int printedAtStart;
    private final EndlessAttempts attempts;
    private long rounds;
    private long looks;
    private long nextProbe;
    private boolean hasLookedInVain;
    private boolean hasProbed;
    private int printedAtLastProbe;
    private boolean mayBeWait = true;
    private boolean hadLastChance;
    private @Nullable Observation observation;
    private @Nullable Sketch earliest;

    /** Whether one more round is followed at the end of a busy-wait, to renew the times that it keeps. */
    private boolean isInLastRoundOfWait;

    /** False once the loop is known to grow the state, or to print or throw some day. No end is then guessed. */
    private boolean mayOnlyCompute = true;

    /** Whether the observation began because the loop had compared times. */
    private boolean watchesClock;

    private DoubleSupplier distance = () -> Double.NaN;

    private double distanceAtStart = Double.NaN;

    /** The largest bound that {@link #awaitsEndWithin} has waited for. It does not wait for the same one twice. */
    private long expectedWithin;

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
        // An inner loop would else pay for the same vain looks each time that it runs.
        this.nextProbe = Math.max(STEPS_BEFORE_PROBING, 2 * supervisor.endedUnaided.getOrDefault(site, 0L));
    }

    @Override
    public void measureBy(DoubleSupplier measure) {
        distance = measure;
        distanceAtStart = measure.getAsDouble();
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
            mayBeWait = mayBeWait && (!looked || supervisor.waits.isWorthLookingAt(site));
            watchesClock = looked && mayBeWait;
            if (!watchesClock && (!isProbeDue() || awaitsEndWithin(patience()))) {
                return Advice.GO_ON;
            }
            observation = new Observation(supervisor, round);
        }
        return look(observation, round);
    }

    @Override
    public void left(boolean byThrowing) {
        if (hasLookedInVain && spent() < LONGEST_IDLING) {
            supervisor.endedUnaided.merge(site, spent(), Math::max);
        }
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

    /** The most steps for which a loop is followed, since skipping it would lose some of its results. */
    private long affordable() {
        return Math.min(supervisor.longWork(), shareOfBudget(AFFORDABLE));
    }

    /**
     * The steps within which a loop's end is awaited without a look. The last chance replays all that has run, which
     * costs more than any end within the budget.
     */
    private long patience() {
        return isLastChance() ? shareOfBudget(LATEST_CHANCE) : Math.min(LONGEST_IDLING, affordable());
    }

    /** Of what was left when the loop began. */
    private long shareOfBudget(double share) {
        return (long) ((run.options.maxSteps() - startedAt) * share);
    }

    /**
     * Leaves the loop alone if its test is on course to end it within so many steps. It is then neither endless nor
     * worth skipping. One that is still going after that is watched like any other.
     */
    private boolean awaitsEndWithin(long steps) {
        double left = steps <= expectedWithin ? Double.NaN : distance.getAsDouble();
        double total = spent() * distanceAtStart / (distanceAtStart - left);
        if (!(left < distanceAtStart && total < steps)) {
            return false;
        }
        expectedWithin = steps;
        nextProbe = Math.min((long) (total * ALLOWANCE_FOR_SLOWER_ROUNDS), Math.max(steps, affordable()));
        return true;
    }

    /**
     * A loop that is about to use up the budget gets one attempt at any price. An attempt replays what has run, so one
     * that was put off gets more steps in proportion.
     */
    private long allowance() {
        if (isLastChance()) {
            return (long) ((double) run.options.maxSteps() * spent() / supervisor.longWork());
        }
        return isBudgetNearlyGone() ? run.options.maxSteps() : supervisor.account.spare();
    }

    private boolean isLastChance() {
        return !hadLastChance && spent() >= supervisor.longWork();
    }

    private boolean isBudgetNearlyGone() {
        return mayOnlyCompute && supervisor.isReal() && spent() > shareOfBudget(NEARLY_GONE);
    }

    private Advice look(Observation current, Round round) {
        // A real run cannot get past a busy-wait in any other way, so its size is all that limits the sketch.
        AlikeRounds alike = current.add(round, watchesClock ? 50_000 + 2 * run.budget.spent() : allowance() / 2);
        if (!watchesClock && current.isThirdRound() && !alike.isExact() && awaitsEndWithin(affordable())) {
            hasLookedInVain = true;
            current.abandon();
            observation = null;
            return Advice.GO_ON;
        }
        Advice advice = !alike.hasRecurred() ? null : watchesClock ? endWait(round, alike) : judge(round, alike);
        if (advice == null && !current.isOver()) {
            return Advice.ASK_AGAIN;
        }
        observation = null;
        if (advice == null) {
            abandon(current);
        }
        return advice == null ? Advice.GO_ON : advice;
    }

    private void abandon(Observation current) {
        current.abandon();
        hasLookedInVain = true;
        hadLastChance |= isLastChance() || current.sawGrowth();
        mayOnlyCompute &= !isBudgetNearlyGone() && !current.sawGrowth();
        printedAtLastProbe = run.output.entries().size();
        if (watchesClock) {
            mayBeWait = false;
            supervisor.waits.noteFailure(site);
        }
    }

    /** Null unless the loop is a busy-wait. */
    private @Nullable Advice endWait(Round round, AlikeRounds alike) {
        // A wait can end in any round, so a flag that flips from one to the next would be left with a false value.
        boolean waits = alike.isQuiet() && alike.recursEachRound() && run.clock.hasMissedDeadline();
        if (!waits || !supervisor.waits.spinOut(round, alike, run.options.maxSteps() / 2)) {
            return null;
        }
        supervisor.waits.noteSuccess(site);
        note("language.busy-wait");
        isInLastRoundOfWait = alike.renewsTimes();
        if (isInLastRoundOfWait) {
            supervisor.intervene(round, at -> at.run().clock.approachMissedDeadline());
            return Advice.ASK_AGAIN;
        }
        supervisor.intervene(round, at -> at.run().clock.spinToMissedDeadline());
        return Advice.GO_ON;
    }

    /** Null if these rounds settle nothing. */
    private @Nullable Advice judge(Round round, AlikeRounds alike) {
        if (supervisor.awaitsOutput(printedAtLastProbe)) {
            return null;
        }
        Endless closed = alike.closedCycle(run.output.entries());
        if (closed != null) {
            throw conclude(closed, "language.endless-state");
        } else if (!alike.showsTrend() || allowance() < run.budget.spent()) {
            return null;
        }
        earliest = earliest != null && earliest.shape() == alike.latest().shape() ? earliest : alike.latest();
        if (isBudgetNearlyGone()) {
            return run.output.entries().size() == printedAtStart ? guessEnd(round, alike.trend(), earliest) : null;
        }
        boolean silent = alike.printsNothing() && !alike.drawsSerials();
        Advice advice = silent ? skip(round, alike) : null;
        if (advice == null && (!silent || !mayOnlyCompute || hasProbed)) {
            concludeIf(attempts.next(round, alike.since(), allowance()));
        }
        hasProbed = true;
        return advice;
    }

    private @Nullable Advice skip(Round round, AlikeRounds alike) {
        SilentRounds silent = SilentRounds.of(supervisor, round, alike.trend(), false, allowance());
        Trend trend = silent.trend();
        double periods = silent.periods();
        mayOnlyCompute &= silent.onlyLeaves();
        if (Double.isInfinite(periods)) {
            throw conclude(new Endless(null, false, false), "language.endless-condition");
        } else if (periods < SilentRounds.FEWEST || periods > trend.mostExactPeriods()) {
            return null;
        }
        double steps = periods * trend.workPerPeriod;
        if (spent() + steps < (trend.isExact() ? LONGEST_IDLING : affordable())) {
            // Following the rounds keeps their results exact, and nothing is left to find out until they are over.
            nextProbe = spent() + (long) steps + STEPS_BEFORE_PROBING;
            supervisor.account.waste(silent.cost());
            return Advice.GO_ON;
        }
        note("language.long-loop");
        SkippedWork.jump(supervisor, round, site, trend, periods - (alike.renewsTimes() ? PERIODS_TO_RENEW_TIMES : 0));
        nextProbe = spent() + STEPS_BEFORE_PROBING;
        return Advice.GO_ON;
    }

    private Advice guessEnd(Round round, Trend trend, Sketch longAgo) {
        trend.includeChangesSince(longAgo);
        note("language.long-loop");
        SkippedWork.guessEnd(supervisor, round, site, trend, spent());
        return Advice.STOP;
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
