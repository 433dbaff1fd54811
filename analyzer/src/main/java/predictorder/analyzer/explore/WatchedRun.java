package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.reduction.Pilot;
import predictorder.analyzer.explore.reduction.Plan;
import predictorder.analyzer.explore.termination.Supervisor;
import predictorder.analyzer.interpreter.CodeWatcher;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.LoopObserver;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;
import predictorder.analyzer.value.ValueNeeded;

/** One run of a program under given choices, with what watches over it. */
final class WatchedRun implements Watcher, CodeWatcher {
    private static final int MOST_STARVED = 100;

    /** A drain this long may be spinning on a choice, so its runs are merged without waiting for the next task. */
    private static final int LONG_DRAIN = 64;

    /** A run that has performed so many jobs when the budget ends is said to be still running. */
    private static final int MANY_JOBS = 10_000;

    final Run run;
    private final Analysis analysis;
    private final @Nullable StateWatch merger;
    private final @Nullable Guide guide;
    private @Nullable EventLoop loop;
    private @Nullable Supervisor supervisor;
    private @Nullable Pilot pilot;
    private @Nullable Function<EventLoop, Watcher> driver;
    private long tasksBegun;
    private long microtasksInTask;

    WatchedRun(Analysis analysis, Run run, @Nullable StateWatch merger, @Nullable Guide guide) {
        this.analysis = analysis;
        this.run = run;
        this.merger = merger;
        this.guide = guide;
    }

    /** Has the run record its accesses and follow the plan. Returns what will know how that went. */
    Pilot follow(Plan plan) {
        run.accesses = new AccessLog();
        pilot = new Pilot(plan, run.accesses);
        return pilot;
    }

    /** Leaves the run to another watcher, which is made once there is a loop. Nothing then looks for cycles. */
    WatchedRun drivenBy(Function<EventLoop, Watcher> other) {
        driver = other;
        return this;
    }

    /** Null if the run was dropped. */
    @Nullable
    Outcome execute() {
        Stop stop = AccessLog.during(run.accesses, this::runToEnd);
        Ending ending = stop.ending();
        if (ending == null) {
            // A steered search drops a run for a line that the replaced bytes may have spoilt.
            analysis.replacedBytes.addGuessesTo(run);
            return null;
        }
        if (ending == Ending.FINISHED || ending == Ending.CRASHED) {
            analysis.prover.noteFinished(run);
        }
        boolean stillRunning =
                ending == Ending.LIMIT && run.budget.remaining() <= 0 && run.jobsPerformed() >= MANY_JOBS;
        Phrase reason = stillRunning ? Phrase.of("explore.still-running", run.jobsPerformed()) : stop.reason();
        Site at = reason == null ? null : run.site;
        run.log.ended(reason != null ? reason : describeEnd(ending, stop.exitCode()), at);
        analysis.replacedBytes.addGuessesTo(run);
        return new Outcome(
                run.chooser.choices(),
                ending,
                stop.exitCode(),
                reason,
                at,
                run.output.entries(),
                run.chooser.conditions(),
                run.assumptions(),
                run.guesses,
                ending == Ending.ENDLESS ? supervisor().endless() : null,
                ending == Ending.ENDLESS ? starved() : List.of(),
                run.log.facts(),
                run.log.events());
    }

    private Stop runToEnd() {
        try {
            loop = analysis.platform().start(run);
            supervisor = new Supervisor(analysis.prover, loop);
            run.watcher = driver == null ? this : driver.apply(loop);
            return loop.runToEnd();
        } catch (Stop stop) {
            return stop;
        } catch (ValueNeeded needed) {
            return Stop.unsupported(
                    Phrase.of("unknown.needed", Marks.excerpt(needed.unknown().toText())));
        } catch (StackOverflowError e) {
            return Stop.limit(Phrase.of("explore.limit-depth"));
        } catch (OutOfMemoryError e) {
            loop = null;
            supervisor = null;
            return Stop.limit(Phrase.of("explore.limit-heap"));
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // Tests run with assertions on, and a bug must not pass there for a partial answer.
            if (WatchedRun.class.desiredAssertionStatus()) {
                throw new AssertionError("internal error at line " + Site.lineOf(run.site), e);
            }
            return Stop.internalError(e);
        }
    }

    private static Phrase describeEnd(Ending ending, @Nullable Integer exitCode) {
        if (exitCode == null) {
            return Phrase.of("explore.page-idle");
        }
        return Phrase.of(ending == Ending.CRASHED ? "explore.crashed" : "explore.exits", Order.shownExitCode(exitCode));
    }

    EventLoop loop() {
        return Objects.requireNonNull(loop);
    }

    private Supervisor supervisor() {
        return Objects.requireNonNull(supervisor);
    }

    private List<Ticket> starved() {
        List<Waiting> waiting = supervisor().starved();
        List<Ticket> starved = new ArrayList<>();
        for (Waiting each : waiting.subList(0, Math.min(waiting.size(), MOST_STARVED))) {
            starved.add(each.job().ticketIn(each.queue()));
        }
        return starved;
    }

    @Override
    public void betweenTasks() {
        tasksBegun++;
        microtasksInTask = 0;
        if (merger != null) {
            merger.look(Objects.requireNonNull(loop), 0);
        }
        supervisor().betweenTasks();
    }

    @Override
    public void betweenMicrotasks() {
        if (run.accesses != null) {
            run.accesses.nextIsMicrotask();
        }
        if (merger != null && ++microtasksInTask > LONG_DRAIN) {
            merger.look(Objects.requireNonNull(loop), tasksBegun + 1);
        }
        supervisor().betweenMicrotasks();
    }

    @Override
    public LoopObserver watchLoop(Frame frame, Site site) {
        return supervisor().watchLoop(frame, site);
    }

    @Override
    public void checkCalls(Frame top) {
        supervisor().checkCalls(top);
    }

    @Override
    public void printed() {
        if (guide != null) {
            guide.printed(run);
        }
    }

    @Override
    public int suggest(List<? extends @Nullable Job> options) {
        if (pilot != null) {
            return pilot.pick(options, Objects.requireNonNull(loop));
        }
        return guide == null ? 0 : guide.suggest(options, run.output.entries());
    }

    @Override
    public boolean isDue(Job timer, boolean textbook) {
        return pilot == null
                ? textbook
                : textbook == (suggest(textbook ? Arrays.asList(timer, null) : Arrays.asList(null, timer)) == 0);
    }

    @Override
    public int answer(@Nullable Phrase question, int options, int textbook) {
        return pilot == null ? textbook : pilot.answer(Objects.hash(run.site, question), options, textbook);
    }
}
