package predictorder.analyzer.interpreter.termination;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.node.Iterations;
import predictorder.analyzer.interpreter.node.Loop;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Statement;

/**
 * Looks at one execution of a loop that has been going for a while, between two of its rounds. It ends the run if the
 * loop is endless, moves the clock if it is a busy-wait, and skips the rest if it only computes and is too long.
 */
public final class LoopWatch implements Loop.Watch {

    private static final long STEPS_BEFORE_JUDGING = 50_000;
    private static final long STEPS_BEFORE_COMPARING = 1 << 20;

    /**
     * How long a loop that is not understood must have run without a branch or an error before it counts as endless.
     */
    private static final long STEPS_BEFORE_TRUSTING = 1 << 22;

    private static final int COMPARISONS = 8;
    private static final int LINES_OF_AN_ENDLESS_LOOP = 40;

    /** A loop that leaves nothing behind but its counter is skipped from this many steps on. */
    private static final long LONGEST_IDLING = 1_000_000;

    private final Frame frame;
    private final Run run;
    private final Statement statement;
    private final Scope scope;
    private final @Nullable Expr test;
    private final long startedAt;
    private final long workAtStart;
    private final long branchingCalls;
    private long looks;
    private boolean cannotBeBusyWait;
    private long nextJudgement = STEPS_BEFORE_JUDGING;
    private long judgedAt;
    private double roundsLeftThen = Double.NaN;
    private long nextComparison = STEPS_BEFORE_COMPARING;
    private int comparisonsLeft;
    private long numbers;
    private @Nullable Long state;

    public LoopWatch(Frame frame, Statement statement, Scope scope, @Nullable Expr test) {
        this.frame = frame;
        this.run = frame.interpreter.run;
        this.statement = statement;
        this.scope = scope;
        this.test = test;
        this.startedAt = run.budget.spent();
        this.workAtStart = run.budget.work();
        this.branchingCalls = run.branchingCalls;
        this.looks = run.clock.looks();
        run.clock.forgetMissedDeadline();
    }

    @Override
    public Advice advise() {
        frame.at(frame.function.code.unit.siteOf(statement));
        long spent = run.budget.spent() - startedAt;
        if (spent >= STEPS_BEFORE_TRUSTING && run.branchingCalls == branchingCalls && isStraightAndExitless()) {
            throw endless("language.endless-exitless");
        }
        if (!(statement instanceof Statement.Loop loop)) {
            return Advice.GO_ON;
        }
        if (run.clock.looks() != looks) {
            looks = run.clock.looks();
            comparisonsLeft = 0;
            cannotBeBusyWait = cannotBeBusyWait || (run.clock.hasMissedDeadline() && !endBusyWait(loop));
            return Advice.GO_ON;
        }
        if (spent >= nextJudgement) {
            long allowance = LongWork.of(frame.realm()).allowance();
            nextJudgement = spent < allowance ? Math.min(spent * 2, allowance) : spent * 2;
            if (judge(loop, spent, allowance)) {
                return Advice.STOP;
            }
        }
        return compareStates(spent);
    }

    /** With no branch here or in what it calls, only an error that the language raises could end the loop. */
    private boolean isStraightAndExitless() {
        if (statement instanceof Statement.ForEach each) {
            return test instanceof Iterations.Advance advance
                    && advance.drawsOnGenerator(frame)
                    && !Branching.inAny(List.of(each.target(), each.body()));
        }
        return Branching.isStraightAndExitless((Statement.Loop) statement);
    }

    private static Effects effects(Statement.Loop loop, Surroundings surroundings) {
        Effects effects = new Effects(surroundings);
        effects.add(loop.test());
        effects.add(loop.body());
        effects.addForEffect(loop.update());
        return effects;
    }

    /** How often a busy-wait goes round cannot be known, and so neither can what it counts. */
    private boolean endBusyWait(Statement.Loop loop) {
        Effects effects = effects(loop, new Surroundings(frame, scope));
        if (!effects.isUnderstood() || effects.actsOutwardly) {
            return false;
        }
        effects.written.keySet().removeIf(LoopWatch::holdsTime);
        if (!Collections.disjoint(effects.steering, effects.written.keySet())) {
            return false;
        }
        LongWork.of(frame.realm()).forget(effects, " after the busy-wait");
        run.log.note("language.busy-wait");
        run.clock.spinToMissedDeadline();
        return true;
    }

    private static boolean holdsTime(ValueLocation location) {
        Value value = location.get();
        return value instanceof JsObject object
                ? Effects.isDate(object)
                : value instanceof Unknown time && time.isTime();
    }

    /** Returns whether the rest of the loop has been skipped. */
    private boolean judge(Statement.Loop loop, long spent, long allowance) {
        Surroundings surroundings = new Surroundings(frame, scope);
        Effects effects = effects(loop, surroundings);
        if (!effects.isUnderstood()) {
            return false;
        }
        boolean leaves = effects.breaks || effects.escapes;
        Counter counter = leaves ? null : Counter.of(loop, test, surroundings, effects);
        double roundsLeft = counter == null ? Double.NaN : counter.roundsLeft(frame);
        Effects condition = new Effects(surroundings);
        condition.add(loop.test());
        if (Double.isInfinite(roundsLeft) || (leaves ? effects : condition).isSteadyUnder(effects)) {
            if (!effects.actsOutwardly
                    || spent >= allowance
                    || run.output.entries().size() >= LINES_OF_AN_ENDLESS_LOOP) {
                boolean exitless = !leaves && Branching.alwaysContinues(loop);
                throw endless(exitless ? "language.endless-exitless" : "language.endless-condition");
            }
            return false;
        }
        double stepsLeft = roundsLeft * (double) (spent - judgedAt) / (roundsLeftThen - roundsLeft);
        judgedAt = spent;
        roundsLeftThen = roundsLeft;
        boolean idles = counter != null && effects.written.size() == 1;
        boolean tooLong = (double) spent + (Double.isNaN(stepsLeft) ? 0 : stepsLeft)
                >= (double) (idles ? LONGEST_IDLING : allowance);
        if (!tooLong || !effects.onlyComputes()) {
            return false;
        }
        skip(effects, Double.isNaN(stepsLeft) ? null : counter, roundsLeft, spent, stepsLeft);
        return true;
    }

    private void skip(Effects effects, @Nullable Counter counter, double roundsLeft, long spent, double stepsLeft) {
        LongWork work = LongWork.of(frame.realm());
        long worked = run.budget.work() - workAtStart;
        if (counter == null) {
            run.assume(Phrase.of("language.assume-loop-ends"));
            work.passUnfinished(worked);
        } else {
            counter.location.set(counter.valueAfter(roundsLeft));
            effects.written.remove(counter.location);
            if (!effects.written.isEmpty()) {
                run.assume(Phrase.of("language.assume-loop-skipped", String.join(", ", effects.written.values())));
            }
            work.pass((double) worked + stepsLeft * ((double) worked / (double) spent));
        }
        work.forget(effects, " after the long loop");
        run.log.note("language.long-loop");
    }

    /**
     * Whatever the loop does, it is endless if the whole state of the run comes back. That is costly to see, so it is
     * looked at only when the numbers in the frame have come back.
     */
    private Advice compareStates(long spent) {
        if (comparisonsLeft > 0) {
            comparisonsLeft--;
            if (numbers == frame.digestOfNumbers()) {
                compareWholeState();
            }
        } else if (spent >= nextComparison) {
            nextComparison = spent * 8;
            numbers = frame.digestOfNumbers();
            state = null;
            comparisonsLeft = COMPARISONS;
        }
        return comparisonsLeft > 0 ? Advice.ASK_AGAIN : Advice.GO_ON;
    }

    private void compareWholeState() {
        Long now = frame.interpreter.digestWith(frame);
        if (state == null) {
            state = now;
            comparisonsLeft = now == null ? 0 : COMPARISONS;
        } else if (state.equals(now)) {
            throw endless("language.endless-state");
        }
    }

    private Stop endless(String why) {
        return Stop.endless(Phrase.of(why, Site.lineOf(run.site)));
    }
}
