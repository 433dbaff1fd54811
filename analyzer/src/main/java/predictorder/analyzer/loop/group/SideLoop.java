package predictorder.analyzer.loop.group;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.compile.Engine;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.CallStack;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.run.time.Timeline;
import predictorder.analyzer.value.JsBoolean;

/**
 * A worker or a child process. It steps without a choice while nothing that is yet to be sent could come before that
 * step. Otherwise it waits for a wake-up: an arrival in the main loop, which stands for the time of its next step.
 */
public final class SideLoop extends Participant {
    /** The rule of the step at which another loop stops one. Its argument is the name. */
    public static final String STOPPED = "threads.stopped";

    /** How far a loop that listens to nobody runs ahead: in turns, and in things that it has sent. */
    private static final int MOST_TURNS_AHEAD = 32;

    private static final int MOST_SENT_AHEAD = 8;

    private static final List<String> SILENT_PROOFS = List.of("language.endless-state", "language.endless-condition");

    /** The number in its name. */
    public final int number;

    /** Where its lines go; null if it writes to the console itself. */
    @Nullable
    Consumer<Printed> output;

    boolean outlivesMain;

    private final Participant parent;
    private final List<Runnable> farewells = new ArrayList<>();
    private @Nullable Timeline timeline;

    /** When its entry runs; null before it is launched, and once it has begun. */
    private @Nullable TimeWindow start;

    /** The window of the start lasts so many times the longest start of a loop on its own. */
    private int turnsToStart = 1;

    private long longestStart;

    private @Nullable WakeUp wakeUp;
    private boolean begun;
    private boolean stirred;
    private boolean woken;
    private boolean stopped;

    /** Whether one of its tasks never ends. */
    private boolean stuck;

    /** When its entry began, until something that it has sent arrives. */
    private @Nullable Moment unconfirmedStart;

    private @Nullable Integer exitCode;

    @NotCompared(REPORTS)
    private transient EventLog.Standpoint standpoint;

    @NotCompared(REPORTS)
    private transient @Nullable CallStack callStack;

    /** Its entry, as a job that the parent has caused. */
    private @Nullable Job entry;

    private @Nullable Runnable greeting;

    SideLoop(Participant parent, String kind, int number, Timeline timeline) {
        super(parent.group, parent.run, kind + " " + number);
        this.parent = parent;
        this.number = number;
        this.timeline = timeline;
        this.standpoint = EventLog.Standpoint.atStartOf(kind + " " + number);
    }

    /** Makes its loop and its realm. Nothing runs before {@link #launch}. */
    public <T extends EventLoop> T create(Supplier<T> factory) {
        CallStack outer = run.callStack;
        T made = factory.get();
        made.realm().addPart(Participant.class, this);
        callStack = Engine.interpreterOf(made.realm());
        run.callStack = outer;
        loop = made;
        return made;
    }

    public void sendOutputTo(Consumer<Printed> sink) {
        output = sink;
    }

    /** Notes that it is a process that writes to the console, and so would go on printing after the program's end. */
    public void shareConsole() {
        outlivesMain = true;
    }

    /** For the sink of a loop that {@linkplain #shareConsole shares the console}. */
    public void writeToConsole(Printed line) {
        group.console.takes(line);
    }

    boolean writesToConsole() {
        return output == null || outlivesMain;
    }

    /** Has its entry run within so many milliseconds. */
    public void launch(int least, int usual, int most) {
        if (loop == null) {
            return;
        }
        Moment now = run.clock.read();
        start = new TimeWindow(
                now.plus(least), run.clock.hold(now).plus(run.clock.scaled(most)), now.nominal() + usual);
        longestStart = run.clock.scaled(most);
        allowForCrowd();
        SharedConsole.addAll(parent.precedingLines, precedingLines);
        entry = new Job(run, "threads.label-entry", site) {
            @Override
            protected void execute() {
                if (greeting != null) {
                    greeting.run();
                }
            }

            @Override
            protected boolean runsOnlyTheProgram() {
                return true;
            }
        };
        run.log.sent(entry, name, Queues.SCRIPT, "threads.started", title());
        stirred = true;
    }

    /** Loops that start together share the processors, so from the third on each one makes all of them slower. */
    private void allowForCrowd() {
        List<SideLoop> starting = new ArrayList<>(group.sides);
        starting.removeIf(side -> side.start == null);
        int turns = Math.max(1, starting.size() * 2 / 3);
        for (SideLoop side : starting) {
            TimeWindow window = Objects.requireNonNull(side.start);
            long more = Math.max(0, turns - side.turnsToStart);
            side.start = new TimeWindow(
                    window.earliest,
                    Objects.requireNonNull(window.latest).plus(more * side.longestStart),
                    window.usual);
            side.turnsToStart = Math.max(turns, side.turnsToStart);
        }
    }

    /** Runs the action in this loop, just before its entry. */
    public void whenBegun(Runnable action) {
        greeting = action;
    }

    @Override
    public void whenEnded(Runnable farewell) {
        farewells.add(farewell);
    }

    /** Null unless it has ended of its own accord. */
    public @Nullable Integer exitCode() {
        return exitCode;
    }

    @Override
    void stir() {
        stirred |= begun;
    }

    boolean isStirred() {
        return stirred && loop != null && !stuck;
    }

    /** Whether it will take a step without being sent anything more. */
    boolean isAtWork() {
        return isStirred() || wakeUp != null;
    }

    boolean isListening() {
        for (Lane lane : inbound) {
            if (lane.heed() != Lane.Heed.NONE && !stuck) {
                return true;
            }
        }
        return false;
    }

    /** The earliest time of its next step; null if only a message can bring that about. */
    @Nullable
    Moment nextStep() {
        return wakeUp == null ? null : wakeUp.window.earliest;
    }

    /** Takes the steps that need no choice, and leaves a wake-up for the next one. */
    void proceed() {
        cancelWakeUp();
        within(() -> {
            if (!begun) {
                begin();
            }
            for (int turns = 0; loop != null && (woken || mayStep(turns)); turns++) {
                int opened = group.lettersOpened;
                woken = false;
                endIf(loop.advance());
                turns = opened == group.lettersOpened ? turns : 0;
            }
            wakeUp = WakeUp.plan(this);
        });
        stirred = false;
    }

    private void begin() {
        TimeWindow window = Objects.requireNonNull(start);
        Job first = Objects.requireNonNull(entry);
        begun = true;
        start = null;
        entry = null;
        run.clock.waitBetween(window.earliest, window.latest, window.usual);
        window.release(run.clock);
        unconfirmedStart = run.clock.read();
        run.log.starting(first, Queues.SCRIPT, "threads.begins", title());
        run.perform(first);
        endIf(Objects.requireNonNull(loop).begin());
    }

    /** Whether more than one of its tasks may be the next. */
    boolean hasRivalTasks() {
        Set<Object> sources = new HashSet<>();
        for (Waiting waiting : loop == null ? List.<Waiting>of() : loop.waiting()) {
            sources.add(waiting.job() instanceof Lane.Letter letter ? letter.lane() : waiting.job());
        }
        return sources.size() > 1;
    }

    private boolean hasWork() {
        Moment now = run.clock.read();
        boolean hasWork = loop != null && !loop.outlook(now).isEmpty();
        run.clock.release(now);
        return hasWork;
    }

    private boolean mayStep(int turns) {
        if (turns >= MOST_TURNS_AHEAD) {
            return false;
        }
        for (Lane lane : inbound) {
            if (!lane.isEmpty() && lane.from == group.main && lane.precedesAllElse()) {
                return true;
            }
        }
        return !isListening() && inTransit.size() < MOST_SENT_AHEAD && hasWork();
    }

    private void cancelWakeUp() {
        if (wakeUp != null) {
            wakeUp.cancel();
            wakeUp = null;
        }
    }

    /** The main loop has come to the time of its wake-up. */
    void wake() {
        wakeUp = null;
        woken = true;
        stirred = true;
    }

    /** Runs the work with this loop's clock, stack and place in the trace. */
    private void within(Runnable work) {
        Timeline own = Objects.requireNonNull(timeline);
        Suspension outer = new Suspension(run, group.running);
        own.exchange(run.clock, run.budget);
        EventLog.Standpoint left = run.log.moveTo(standpoint);
        group.running = this;
        outer.replaceWith(this, callStack);
        try {
            work.run();
        } catch (Stop stop) {
            if (stop.ending() == Ending.ENDLESS) {
                getStuck(stop);
            } else if (stop.ending() == Ending.FINISHED || stop.ending() == Ending.CRASHED) {
                endIf(stop);
            } else {
                throw stop;
            }
        } finally {
            own.exchange(run.clock, run.budget);
            group.running = outer.participant;
        }
        standpoint = run.log.moveTo(left);
        outer.resume();
        if (loop == null) {
            releaseTimeline();
        }
    }

    /** The other loops can go on only if the proof shows that the endless task sends nothing more. */
    private void getStuck(Stop endless) {
        if (!SILENT_PROOFS.contains(Objects.requireNonNull(endless.reason()).key())) {
            throw Stop.unsupported(Phrase.of("threads.endless", title()));
        }
        stuck = true;
        run.endReduction();
        run.log.note("threads.stuck", title());
    }

    private void releaseTimeline() {
        if (timeline != null) {
            timeline.release(run.clock);
            timeline = null;
        }
    }

    private void endIf(@Nullable Stop stop) {
        if (stop != null) {
            exitCode = Objects.requireNonNullElse(stop.exitCode(), 0);
            run.site = site;
            run.log.note("threads.ends", title());
            end();
        }
    }

    private void end() {
        cancelWakeUp();
        if (run.listener() != null && run.accesses != null) {
            run.accesses.store(this, AccessLog.KEYS, JsBoolean.TRUE);
        }
        for (Lane lane : inbound) {
            lane.discard();
        }
        inbound.clear();
        for (Waiting waiting : loop == null ? List.<Waiting>of() : loop.waiting()) {
            run.log.cancelled(waiting.job(), "threads.lost");
        }
        loop = null;
        group.sides.remove(this);
        for (SideLoop side : List.copyOf(group.sides)) {
            if (side.parent == this && side.outlivesMain) {
                run.guess(Phrase.of("threads.guess-outlives", side.title()));
            } else if (side.parent == this) {
                side.stop();
            }
        }
        farewells.forEach(Runnable::run);
    }

    /** Ends it from outside, at about the present time of the running loop. It may have ended by itself before. */
    public void stop() {
        stop(null);
    }

    /** The same, where all that it has sent on one lane is lost however far it has come. */
    public void stop(@Nullable Lane dropped) {
        if (stopped) {
            return;
        }
        stopped = true;
        if (run.accesses != null) {
            run.accesses.store(this, AccessLog.KEYS, JsBoolean.TRUE);
        }
        Moment now = run.clock.read();
        Moment effect = now.plus(run.clock.scaled(Clock.STEP));
        catchUp();
        if (dropped != null) {
            dropped.discard();
        }
        boolean cut = Interruption.cut(this, now, effect);
        run.clock.release(now);
        if (loop != null || cut) {
            exitCode = null;
            run.log.note(STOPPED, title());
            if (entry != null) {
                run.log.cancelled(entry, "threads.lost");
            }
            end();
            releaseTimeline();
        }
    }

    /** Takes every step that can fall before the running loop's present, so that the choice is only how many have. */
    public void catchUp() {
        Moment now = run.clock.read();
        catchUpTo(now.plus(run.clock.scaled(Clock.STEP)));
        run.clock.release(now);
    }

    private void catchUpTo(Moment moment) {
        for (int rounds = 0; isAtWork(); rounds++) {
            Moment next = start != null ? start.earliest : stirred ? null : nextStep();
            if (next != null && !run.clock.canBeNotAfter(next, moment)) {
                return;
            }
            if (rounds == MOST_TURNS_AHEAD) {
                run.chooser.leaveOptionsOut();
                return;
            }
            run.endReduction();
            woken |= !stirred;
            proceed();
        }
    }

    /** When its entry began; null before that, and once it has been heard from. */
    public @Nullable Moment unconfirmedStart() {
        return unconfirmedStart;
    }

    @Override
    void noteArrival(InTransit arrived) {
        super.noteArrival(arrived);
        if (unconfirmedStart != null) {
            run.clock.release(unconfirmedStart);
            unconfirmedStart = null;
        }
    }

    public boolean isStopped() {
        return stopped;
    }

    /** Whether its entry has run, if only ahead of time. */
    public boolean hasBegun() {
        return begun;
    }

    /** Runs it to its end while the running loop is blocked. */
    public void awaitEnd() {
        run.endReduction();
        Moment[] ended = new Moment[1];
        whenEnded(() -> ended[0] = run.clock.read());
        while (isAtWork()) {
            woken |= !stirred;
            proceed();
        }
        if (ended[0] == null) {
            throw Stop.unsupported(Phrase.of("threads.blocks-for-ever", title()));
        }
        run.clock.waitBetween(ended[0], ended[0].plus(run.clock.scaled(Lane.HOP)), ended[0].nominal());
        run.clock.release(ended[0]);
        SharedConsole.addAll(precedingLines, group.running.precedingLines);
    }
}
