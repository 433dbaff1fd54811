package predictorder.analyzer.explore.termination;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.CodeWatcher;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.LoopObserver;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Site;

/**
 * One replay for a proof. It repeats the real run up to where that stands, and hands each round of the cycle from there
 * on to the proof, which may put unknown values in the state. The replay is then thrown away.
 */
final class ProofPath implements Watcher, CodeWatcher {
    private static final int STEPS_PER_REALM = 2_000;

    /** How a path ended. */
    enum End {
        /** In a state that the proof already covers. */
        COVERED,
        /** The cycle was left in an ordinary way. */
        LEFT,
        /** It did what the proof has to rule out, such as throwing or printing something new. */
        REFUTED,
        /** It could not be followed to any other end. */
        LOST
    }

    /** The proof's side of a path. Each method gives the end of the path, or null to go on. */
    interface Visitor {
        @Nullable
        End atRound(ProofPath path, Round round);

        @Nullable
        End printed(Printed line);
    }

    final Run run;

    private final Supervisor real;
    private final Supervisor own;
    private final Round.Cycle cycle;
    private final Visitor visitor;
    private final long start;
    private final Map<Integer, Condition.Kind> kinds = new HashMap<>();
    private int interventionsDone;
    private boolean begun;
    private @Nullable End end;

    ProofPath(Supervisor real, Round.Cycle cycle, Choices choices, long stepsBeyond, Visitor visitor) {
        Replayer replayer = real.prover.replayer;
        this.real = real;
        this.cycle = cycle;
        this.visitor = visitor;
        this.start = real.position();
        this.run = replayer.newRun(choices, real.run.budget.spent() + stepsBeyond, real.run.log.isRecorded());
        this.own = new Supervisor(real.prover, AccessLog.during(null, () -> replayer.start(run)), false);
    }

    End follow() {
        run.watcher = this;
        Ending ending = null;
        try {
            ending = AccessLog.during(null, own.loop::runToEnd).ending();
        } catch (CancellationException e) {
            throw e;
        } catch (Stop stop) {
            ending = stop.ending();
        } catch (RuntimeException | StackOverflowError e) {
            // Such as ValueNeeded: the model may need the exact value of something that was widened.
            end = End.LOST;
        }
        long steps = STEPS_PER_REALM + run.budget.spent();
        real.prover.charge(steps);
        real.account.charge(steps + own.account.cost());
        if (end == End.COVERED && takesMoreOnTrust()) {
            return End.LOST;
        }
        return end != null ? end : ending == Ending.FINISHED || ending == Ending.CRASHED ? End.REFUTED : End.LOST;
    }

    /** Whether the path rests on something that the report of the real run would not own up to. */
    private boolean takesMoreOnTrust() {
        return (!run.guesses.isEmpty() && real.run.guesses.isEmpty())
                || run.openings().size() > real.run.openings().size()
                || run.isLaxerThan(real.run);
    }

    @Nullable
    Sketch sketch(Sketcher sketcher, Round round) {
        return own.account.sketch(sketcher, round, run.options.maxSteps());
    }

    /** What the choice at a position was about. */
    Condition.Kind kindAt(int position) {
        return kinds.getOrDefault(position, Condition.Kind.VALUE);
    }

    @Override
    public void chose(Condition.Kind kind) {
        if (begun) {
            kinds.putIfAbsent(run.chooser.asked() - 1, kind);
        }
    }

    @Override
    public void betweenTasks() {
        finish(begun && cycle != Round.Cycle.TASKS ? End.LEFT : null);
        betweenJobs(Round.Cycle.TASKS);
    }

    @Override
    public void betweenMicrotasks() {
        betweenJobs(Round.Cycle.DRAIN);
    }

    private void betweenJobs(Round.Cycle kind) {
        own.countBoundary();
        Round round = Round.betweenJobs(kind, own.loop);
        if (!begun) {
            catchUp(round);
        }
        if (begun && kind == cycle) {
            finish(visitor.atRound(this, round));
        }
    }

    /** Repeats what was done to the real run at this position. Returns whether anything was. */
    private boolean catchUp(Round round) {
        List<Supervisor.Intervention> all = real.interventions();
        long position = own.position();
        int before = interventionsDone;
        while (interventionsDone < all.size() && all.get(interventionsDone).position() <= position) {
            Supervisor.Intervention next = all.get(interventionsDone++);
            finish(next.position() < position ? End.LOST : null);
            next.action().accept(round);
        }
        finish(position > start ? End.LOST : null);
        begun = position == start;
        return interventionsDone > before;
    }

    @Override
    public void printed() {
        if (begun) {
            List<Printed> output = run.output.entries();
            finish(visitor.printed(output.get(output.size() - 1)));
        }
    }

    @Override
    public LoopObserver watchLoop(Frame frame, Site site) {
        return begun ? own.watchLoop(frame, site) : new EarlierLoop(frame);
    }

    @Override
    public void checkCalls(Frame top) {
        own.checkCalls(top);
    }

    private void finish(@Nullable End how) {
        if (how != null) {
            end = how;
            throw Stop.dropped();
        }
    }

    /** A loop that began before the proof's own part of the run. It may be the one that the proof is about. */
    private final class EarlierLoop implements LoopObserver {
        private final Frame frame;
        private boolean isTheCycle;
        private long rounds;

        /** The real run looks at a few rounds in a row after it has intervened, and so must this. */
        private long watchedUntil;

        EarlierLoop(Frame frame) {
            this.frame = frame;
        }

        @Override
        public Advice afterRound() {
            Round round = new Round(Round.Cycle.LOOP, own.loop, frame, ++rounds);
            if (!begun) {
                watchedUntil = catchUp(round) ? rounds + Observation.MOST_SKETCHES : watchedUntil;
                isTheCycle = begun;
            }
            if (isTheCycle) {
                finish(visitor.atRound(ProofPath.this, round));
            }
            return isTheCycle || rounds < watchedUntil ? Advice.ASK_AGAIN : Advice.GO_ON;
        }

        @Override
        public void left(boolean byThrowing) {
            finish(!isTheCycle ? null : byThrowing ? End.REFUTED : End.LEFT);
        }
    }
}
