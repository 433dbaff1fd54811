package predictorder.analyzer.interpreter.termination;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.CallWatch;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.scope.Binding;

/** Skips computations that are too long to follow: what they give becomes unknown, and their time unbounded. */
public final class LongWork implements CallWatch {
    /** The part of the step budget that the first long computation of a run gets. Each later one gets less. */
    private static final double SHARE = 0.4;

    private static final long LEAST_ALLOWANCE = 200_000;

    /** No machine does more steps in a millisecond, even in optimized code. */
    private static final double MOST_STEPS_PER_MILLISECOND = 5e6;

    private static final double USUAL_STEPS_PER_MILLISECOND = 1e6;
    private static final double LONGEST_MILLISECONDS = 1e9;

    private final Realm realm;
    private final Run run;

    @NotCompared(ANALYSIS)
    private transient long allowance;

    public static LongWork of(Realm realm) {
        return realm.part(LongWork.class, LongWork::new);
    }

    private LongWork(Realm realm) {
        this.realm = realm;
        this.run = realm.run;
        this.allowance = (long) ((double) run.options.maxSteps() * SHARE);
    }

    /** How many steps a loop or call that only computes may take. */
    long allowance() {
        return allowance;
    }

    /** Abandons the outermost call on the stack that has used up the allowance and only computes, if there is one. */
    @Override
    public void checkCalls(@Nullable Frame top) {
        if (run.budget.spent() < allowance) {
            return;
        }
        Deque<Frame> overdue = new ArrayDeque<>();
        for (Frame frame = top; frame != null; frame = frame.caller) {
            if (run.budget.spent() - frame.startedAt >= allowance) {
                overdue.push(frame);
            }
        }
        Set<Code> judged = new HashSet<>();
        for (Frame frame : overdue) {
            long spent = run.budget.spent() - frame.startedAt;
            frame.startedAt = Long.MAX_VALUE;
            if (judged.add(frame.function.code)) {
                abandonIfPure(frame, spent);
            }
        }
    }

    private void abandonIfPure(Frame frame, long spent) {
        Code code = frame.function.code;
        Effects effects = new Effects(new Surroundings(frame.interpreter, code, frame.captured, Undefined.VALUE));
        effects.addCall();
        boolean plain =
                code.scope.head().own(Binding.THIS) == null && code.scope.head().own(Binding.NEW_TARGET) == null;
        for (int slot = 0; slot < code.compiled().parameterCount; slot++) {
            Value argument = frame.locals[slot] instanceof Cell cell ? cell.value : (Value) frame.locals[slot];
            plain &= Effects.isInert(argument);
            effects.numeric &= argument instanceof JsNumber;
        }
        if (!plain || !effects.onlyComputes()) {
            return;
        }
        frame.at(code.site);
        run.assume(Phrase.of("language.assume-call-returns", code.label()));
        run.log.note("language.long-call", code.label());
        passUnfinished(spent);
        forget(effects, " after the long call");
        throw new Abandonment(frame, unknown(effects.numeric, "result of " + code.label() + "()"));
    }

    /** Makes unknown whatever the code writes. */
    void forget(Effects effects, String when) {
        for (Map.Entry<ValueLocation, String> place : effects.written.entrySet()) {
            Value before = place.getKey().get();
            boolean number = before instanceof JsNumber
                    || (before instanceof Unknown unknown && unknown.type() == UnknownType.NUMBER);
            place.getKey().set(unknown(effects.numeric && number, place.getValue() + when));
        }
    }

    private Value unknown(boolean number, String what) {
        return Unknown.of(realm, number ? UnknownType.NUMBER : UnknownType.ANY, what);
    }

    /** Lets the time pass of a computation that was followed for a whole allowance. */
    void passUnfinished(long steps) {
        allowance = Math.min(allowance, Math.max(allowance / 4, LEAST_ALLOWANCE));
        pass((double) steps);
    }

    /** Lets at least the time pass that so many steps take. */
    void pass(double steps) {
        Clock clock = run.clock;
        Moment now = clock.read();
        long least = (long) Math.min(steps / MOST_STEPS_PER_MILLISECOND, LONGEST_MILLISECONDS);
        long usual = (long) Math.min(steps / USUAL_STEPS_PER_MILLISECOND, LONGEST_MILLISECONDS);
        clock.waitBetween(now.plus(least), null, now.nominal() + usual);
        clock.release(now);
    }
}
