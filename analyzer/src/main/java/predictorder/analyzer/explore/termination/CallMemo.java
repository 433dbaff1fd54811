package predictorder.analyzer.explore.termination;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.state.StateLens;
import predictorder.analyzer.interpreter.CallShortcut;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Reading;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * Shortens a recursion that is too long to follow, such as {@code fib(45)}. A call that left the whole state as it found
 * it gives the same result whenever that state comes back, so it need not be made again.
 */
final class CallMemo implements CallShortcut {
    /** Each call costs a walk over the state, which must have paid off after so many steps. */
    private static final long FREE_COST = 4_000_000;

    private final Supervisor supervisor;
    private final Run run;
    private final Map<Long, Known> results = new HashMap<>();
    private final Set<Code> recursive = new HashSet<>();
    private long stepsBeforeLooking;
    private long costAtStart;
    private double skippedSteps;
    private @Nullable Frame outermost;

    private record Known(Value result, double steps) {}

    CallMemo(Supervisor supervisor) {
        this.supervisor = supervisor;
        this.run = supervisor.run;
        this.stepsBeforeLooking = supervisor.longWork() / 2;
    }

    /** Begins to remember the results of the functions that have been calling themselves for long. */
    void checkCalls(Frame top) {
        if (outermost != null && isOnStack(top)) {
            return;
        }
        stop(top);
        Map<Code, Frame> inner = new HashMap<>();
        for (Frame frame = top; frame != null; frame = frame.caller) {
            if (inner.put(frame.function.code, frame) != null
                    && run.budget.spent() - frame.startedAt >= stepsBeforeLooking) {
                recursive.add(frame.function.code);
                outermost = frame;
            }
        }
        if (outermost != null) {
            // What is left of the budget has to do for every later recursion.
            stepsBeforeLooking = Math.max(stepsBeforeLooking / 4, 200_000);
            costAtStart = supervisor.account.cost();
            run.site = outermost.function.code.site;
            run.log.note("language.long-call", outermost.function.code.label());
            top.interpreter.shortcut = this;
        }
    }

    private boolean isOnStack(Frame top) {
        Frame frame = top;
        while (frame != null && frame != outermost) {
            frame = frame.caller;
        }
        return frame != null;
    }

    private void stop(Frame frame) {
        frame.interpreter.shortcut = null;
        recursive.clear();
        outermost = null;
    }

    @Override
    public Value call(Frame frame, Supplier<Value> execution) {
        if (supervisor.account.cost() - costAtStart > FREE_COST) {
            // The outermost frame stays set, so that this recursion is not tried again.
            frame.interpreter.shortcut = null;
        }
        if (!recursive.contains(frame.function.code)) {
            return execution.get();
        }
        Object[] inputs = frame.locals.clone();
        Long state = digest(frame, inputs);
        Known known = state == null ? null : results.get(state);
        if (known != null) {
            skippedSteps += known.steps;
            SkippedWork.passTime(run, known.steps);
            return known.result;
        }
        List<Number> before = outwardActs();
        double stepsBefore = run.budget.work() + skippedSteps;
        Value result = execution.get();
        boolean plain = !(result instanceof JsObject || result instanceof Unknown || result instanceof JsSymbol);
        if (state != null && plain && before.equals(outwardActs()) && state.equals(digest(frame, inputs))) {
            results.put(state, new Known(result, run.budget.work() + skippedSteps - stepsBefore));
        }
        return result;
    }

    private List<Number> outwardActs() {
        return List.of(run.output.entries().size(), run.chooser.asked(), run.variedCalls());
    }

    private @Nullable Long digest(Frame frame, Object[] inputs) {
        if (frame.interpreter.shortcut == null) {
            return null;
        }
        Long digest = supervisor.walker.digest(
                List.of(supervisor.loop, frame.function, inputs), FREE_COST, new WithoutTime());
        supervisor.account.chargeLastWalk();
        return digest;
    }

    /** Skipping a call moves the clock, which a call that never reads it cannot notice. */
    private static final class WithoutTime implements StateLens {
        @Override
        public long tokenFor(Object value, @Nullable Object holder, @Nullable Field field, int index) {
            return value instanceof Reading ? 1 : NOT_TAKEN;
        }

        @Override
        public List<?> moreRoots() {
            return List.of();
        }
    }
}
