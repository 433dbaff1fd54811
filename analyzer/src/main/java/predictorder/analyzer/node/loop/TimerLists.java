package predictorder.analyzer.node.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;
import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.loop.DueQueue;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * The timers phase. Node keeps one first-in, first-out list for each duration, and the lists in order of expiry, so
 * when several timers are overdue they do not run by due time.
 */
final class TimerLists {
    private static final long LONGEST_DELAY = Integer.MAX_VALUE;

    private final NodeLoop loop;
    private final Run run;
    private final Clock clock;
    private final DueQueue<TimerList> queue;

    @NotCompared(CACHE)
    private final transient Map<Object, TimerList> byDuration = new HashMap<>();

    private int referenced;
    private boolean warnedOfNegative;
    private boolean warnedOfNan;

    /** The time with which the running timers phase compares due times; null outside that phase. */
    private @Nullable Moment now;

    private @Nullable TimerList running;

    /** Node picks the next timer of the running list before it drains, and then runs it even if it was refreshed. */
    private @Nullable NodeTimer picked;

    private boolean pickedIsDue;

    /** The last clock reading within the phase. An older libuv repeats the phase if a timer is due by then. */
    private @Nullable Moment lateReading;

    private static final class TimerList extends DueQueue.Entry {
        final Object duration;
        final Set<NodeTimer> timers = new LinkedHashSet<>();

        /** The job that gave the list its expiry. */
        @NotCompared(REPORTS)
        transient Job opener;

        TimerList(NodeTimer first) {
            duration = first.delay.key();
            opener = first.job;
        }

        NodeTimer head() {
            return timers.iterator().next();
        }

        @Override
        protected Job job() {
            return timers.isEmpty() ? opener : head().job;
        }
    }

    TimerLists(NodeLoop loop, Run run) {
        this.loop = loop;
        this.run = run;
        this.clock = run.clock;
        this.queue = new DueQueue<>(run);
    }

    /** A delay outside 1 to 2^31-1 ms becomes 1 ms. */
    Delay delayOf(Value given) {
        Value number = given.toNumeric();
        if (number instanceof Unknown unknown) {
            return Delay.of(unknown, 1, LONGEST_DELAY);
        }
        double delay = number.toNumber();
        if (delay >= 1 && delay <= LONGEST_DELAY) {
            boolean ownList = !loop.has(LoopChange.ONE_TIMER_HANDLE) && delay != Math.floor(delay);
            return ownList ? new Delay((long) delay + 1, (long) delay + 1, delay) : Delay.of((long) delay);
        }
        warnOf(given, delay);
        return Delay.of(1);
    }

    private void warnOf(Value given, double delay) {
        String outcome = "\nTimeout duration was set to 1.";
        String number = NumberText.format(delay);
        if (delay > LONGEST_DELAY) {
            loop.program()
                    .warn("TimeoutOverflowWarning", number + " does not fit into a 32-bit signed integer." + outcome);
        } else if (!given.isUndefined() && loop.has(LoopChange.ODD_DELAY_WARNINGS)) {
            if (delay < 0 && !warnedOfNegative) {
                warnedOfNegative = true;
                loop.program().warn("TimeoutNegativeWarning", number + " is a negative number." + outcome);
            } else if (Double.isNaN(delay) && !warnedOfNan) {
                warnedOfNan = true;
                loop.program().warn("TimeoutNaNWarning", number + " is not a number." + outcome);
            }
        }
    }

    /** Starts or restarts a timer. Each start reads the clock anew. */
    void start(NodeTimer timer) {
        if (timer == picked && running != null && !pickedIsDue) {
            pickedIsDue = hasCome(timer.due(), now(), timer.job);
            if (!pickedIsDue) {
                leave(running);
            }
        }
        timer.destroyed = false;
        unlink(timer);
        insert(timer, readClock());
    }

    private Moment readClock() {
        Moment reading = clock.read();
        if (now != null && !loop.has(LoopChange.SINGLE_TIMERS_PASS)) {
            forgetLateReading();
            lateReading = clock.hold(reading);
        }
        return reading;
    }

    private void forgetLateReading() {
        if (lateReading != null) {
            clock.release(lateReading);
            lateReading = null;
        }
    }

    private void insert(NodeTimer timer, Moment start) {
        run.budget.allocateObject(192);
        timer.job.number(run);
        if (run.itinerary != null) {
            run.itinerary.counts(timer.job, timer.delay.key());
        }
        run.schedule(timer.job, () -> timer.delay.asWait(0, true));
        timer.due = timer.delay.after(clock, start);
        TimerList list = byDuration.get(timer.delay.key());
        if (list == null) {
            list = new TimerList(timer);
            byDuration.put(list.duration, list);
            queue.add(list, timer.due);
        }
        list.timers.add(timer);
        referenced += timer.referenced ? 1 : 0;
    }

    /**
     * Cancels a timer. Its list keeps its expiry, even if that came from this timer. A list that is left empty is
     * discarded, except that since Node 11 the list of an unreferenced timer stays.
     */
    void clear(NodeTimer timer) {
        timer.muted = true;
        timer.stopped |= !timer.destroyed || !loop.has(LoopChange.ONE_TIMER_HANDLE);
        timer.destroyed = true;
        TimerList list = unlink(timer);
        boolean leavesList = !timer.referenced && loop.has(LoopChange.ONE_TIMER_HANDLE);
        if (list != null && list.timers.isEmpty() && list != running && !leavesList) {
            discard(list);
        }
    }

    private @Nullable TimerList unlink(NodeTimer timer) {
        TimerList list = timer.due == null ? null : byDuration.get(timer.delay.key());
        if (list != null) {
            list.timers.remove(timer);
            clock.release(timer.due());
            timer.due = null;
            referenced -= timer.referenced ? 1 : 0;
        }
        return list;
    }

    private void discard(TimerList list) {
        byDuration.remove(list.duration);
        queue.remove(list);
    }

    void setReferenced(NodeTimer timer, boolean value) {
        // Whether an unreferenced timer runs at all depends on how long everything else takes.
        if (!value) {
            run.endReduction();
        }
        if (timer.due != null && timer.referenced != value) {
            referenced += value ? 1 : -1;
        }
        timer.referenced = value;
    }

    boolean keepLoopAlive() {
        return referenced > 0;
    }

    /** When the poll phase has to wake up for a timer; null if there is none. */
    @Nullable
    Moment nextExpiry() {
        return queue.isEmpty() ? null : queue.first().due();
    }

    Job nextJob() {
        return queue.first().job();
    }

    List<NodeTimer> all() {
        List<NodeTimer> all = new ArrayList<>();
        for (TimerList list : queue.entries()) {
            all.addAll(list.timers);
        }
        return all;
    }

    /** Removes the timer with this job as if it had fired, unless there is none or it would fire again. */
    boolean takeOut(Job job) {
        for (NodeTimer timer : all()) {
            if (timer.job == job && !timer.repeats() && !timer.muted) {
                TimerList list = Objects.requireNonNull(unlink(timer));
                if (list.timers.isEmpty()) {
                    discard(list);
                }
                timer.destroyed = true;
                return true;
            }
        }
        return false;
    }

    /** The phase reads the clock once, so a timer that falls due meanwhile waits for the next turn. */
    void runPhase() {
        if (queue.isEmpty()) {
            return;
        }
        setNow(clock.read());
        do {
            runDueLists();
        } while (repeatsPhase());
        forgetLateReading();
        setNow(null);
    }

    private void runDueLists() {
        while (!queue.isEmpty()) {
            run.watcher.betweenTasks();
            TimerList list = queue.first();
            if (!isDue(list.due(), list.job(), loop.hasOnlyTimers())) {
                return;
            }
            if (!loop.has(LoopChange.ONE_TIMER_HANDLE)) {
                setNow(readClock());
            }
            runList(list);
        }
    }

    private boolean repeatsPhase() {
        Moment late = lateReading;
        if (late == null
                || queue.isEmpty()
                || loop.hasOnlyTimers()
                || !hasCome(queue.first().due(), late, nextJob())) {
            return false;
        }
        forgetLateReading();
        setNow(clock.read());
        return true;
    }

    private void runList(TimerList list) {
        running = list;
        boolean drainOwed = false;
        while (running != null) {
            if (picked != null && pickedIsDue) {
                drainOwed = runTimer(list, picked);
            } else if (list.timers.isEmpty() || !isHeadDue(list)) {
                leave(list);
            } else {
                drainOwed = runTimer(list, list.head());
            }
        }
        if (drainOwed) {
            loop.drain();
        }
    }

    private boolean isHeadDue(TimerList list) {
        NodeTimer head = list.head();
        boolean runsNextAnyway = loop.hasOnlyTimers() && !queue.anyOtherCanBeDueBy(head.due(), list);
        return isDue(head.due(), head.job, runsNextAnyway);
    }

    /** Runs a timer of the list. Returns whether the ticks and microtasks after it have yet to run. */
    private boolean runTimer(TimerList list, NodeTimer timer) {
        picked = null;
        pickedIsDue = false;
        unlink(timer);
        boolean returned = timer.muted || fire(timer);
        timer.destroyed |= timer.due == null;
        if (list.timers.isEmpty() || !clock.canBeNotAfter(list.head().due(), now())) {
            leave(list);
        } else {
            picked = list.head();
        }
        boolean drains = returned && loop.has(LoopChange.DRAIN_AFTER_EACH_CALLBACK);
        if (loop.has(LoopChange.ONE_TIMER_HANDLE)) {
            forgetLateReading();
        }
        if (drains) {
            loop.drain();
        }
        picked = pickedIsDue ? picked : null;
        clock.endTask();
        if (running != null) {
            run.watcher.betweenTasks();
        }
        return !drains;
    }

    /** Calls the callback, and starts the next round of an interval. Returns false if the callback threw. */
    private boolean fire(NodeTimer timer) {
        run.log.starting(timer.job, Queues.TIMERS, timer.repeats() ? "nodeloop.interval-runs" : "nodeloop.timer-runs");
        // An interval counts from before its callback, so it drifts and never catches up.
        Moment start = timer.repeats() ? readClock() : null;
        boolean returned = loop.call(timer.job);
        if (timer.period != null && !timer.stopped && (returned || loop.has(LoopChange.ONE_TIMER_HANDLE))) {
            unlink(timer);
            timer.delay = timer.period;
            insert(timer, start != null ? start : readClock());
            if (!loop.has(LoopChange.CONTEXT_IN_FRAMES)) {
                timer.job.adoptContext(run);
            }
            run.site = timer.job.site();
            run.log.timerStarted(timer.job, timer.shownDue(), "nodeloop.interval-again", timer.delay.describe());
        } else if (start != null) {
            clock.release(start);
        }
        return returned;
    }

    private void leave(TimerList list) {
        running = null;
        picked = null;
        if (list.timers.isEmpty()) {
            discard(list);
        } else {
            queue.remove(list);
            queue.add(list, list.head().due());
        }
    }

    /**
     * Whether a timer is due in this phase. If it would run next either way, no choice is made: the phase's time
     * becomes any time from its due time to the present, which covers both answers. So many equal timers do not cost as
     * many choices.
     */
    private boolean isDue(Moment due, Job job, boolean runsNextAnyway) {
        if (clock.mustBeNotAfter(due, now())) {
            return true;
        }
        if (runsNextAnyway && clock.canBeNotAfter(due, now()) && !clock.hasSurelyMovedSince(now())) {
            sleepUntil(due);
            setNow(clock.sometimeSince(now(), due));
            return true;
        }
        return hasCome(due, now(), job);
    }

    /** Lets the loop sleep until the next list expires. With no timer to wake it, the program never ends. */
    void sleepUntilExpiry() {
        Moment expiry = nextExpiry();
        if (expiry == null) {
            throw Stop.endless(Phrase.of("nodeloop.waits-for-ever"));
        }
        sleepUntil(expiry);
    }

    private void sleepUntil(Moment time) {
        long nominalBefore = clock.nominal();
        clock.waitUntil(time);
        if (clock.nominal() > nominalBefore) {
            run.log.waited("nodeloop.sleeps", clock.nominal() - nominalBefore);
        }
    }

    private boolean hasCome(Moment due, Moment time, Job job) {
        Object line = Site.lineOf(job.site());
        Phrase yes = Phrase.of("nodeloop.when-due", job.distinctLabel(run), line);
        return run.chooser.askWhetherDue(
                job,
                () -> clock.hasCome(
                        due, time, yes, Phrase.of("nodeloop.when-not-due", job.distinctLabel(run), line), job.site()));
    }

    private Moment now() {
        return Objects.requireNonNull(now);
    }

    private void setNow(@Nullable Moment next) {
        if (now != null) {
            clock.release(now);
        }
        now = next;
    }
}
