package predictorder.analyzer.browser.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.loop.DueQueue;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps */
public final class Timers {
    private static final int CLAMPED_DELAY = 4;

    private final BrowserLoop loop;
    private final Run run;
    private final Profile profile;
    private final TaskTime time;
    private final DueQueue<BrowserTimer> queue;
    private final Ids<BrowserTimer> ids;

    @NotCompared(CACHE)
    private final transient Map<Object, BrowserTimer> lastOfDelay = new HashMap<>();

    /** The nesting level of the running timer. Browsers keep it through the microtasks that follow the callback. */
    private int runningLevel;

    Timers(BrowserLoop loop, Run run, Profile profile, TaskTime time) {
        this.loop = loop;
        this.ids = new Ids<>(loop);
        this.run = run;
        this.profile = profile;
        this.time = time;
        this.queue = new DueQueue<>(run);
    }

    /** Starts a timer with the delay as the program gave it, and returns its id. */
    public Value start(Job job, Value requested, boolean repeats) {
        Delay asked = delayOf(requested);
        BrowserTimer timer = new BrowserTimer(job, Queues.TIMERS, asked, repeats);
        setNestingLevel(timer, runningLevel + 1);
        Value id = ids.add(timer);
        timer.id = ids.last();
        schedule(timer);
        if (run.log.isRecording()) {
            String rule = timer.delay != asked
                    ? "browser.timer-clamped"
                    : asked.most() == 0 ? "browser.timer-zero" : "browser.timer-started";
            run.log.timerStarted(job, timer.shownDue(), rule, timer.delay.describe(), profile.firstClampedLevel());
        }
        return id;
    }

    /** Starts a timer of the browser's own, which has no id and no clamp. Returns what cancels it. */
    public Runnable startOwn(Job job, Value requested) {
        if (requested instanceof JsNumber known && known.value > Integer.MAX_VALUE) {
            run.assume(Phrase.of("browser.assume-page-closed"));
            return () -> {};
        }
        BrowserTimer timer = new BrowserTimer(job, Queues.TIMERS, delayOf(requested), false);
        schedule(timer);
        run.log.timerStarted(job, timer.shownDue(), "browser.timer-started", timer.delay.describe());
        return () -> cancel(timer);
    }

    /** Queues a task that keeps its place among the 0 ms timers. */
    void queueInLine(Job job, String rule) {
        schedule(new BrowserTimer(job, Queues.TASK, Delay.of(0), false));
        run.log.queued(job, Queues.TASK, rule);
    }

    public void clear(Value id) {
        BrowserTimer timer = ids.take(id);
        if (timer != null) {
            cancel(timer);
        }
    }

    private void cancel(BrowserTimer timer) {
        run.log.cancelled(timer.job, "browser.cancelled");
        queue.remove(timer);
    }

    /** The delay is a signed 32-bit integer, and a negative one counts as 0. */
    private static Delay delayOf(Value requested) {
        Value number = requested.toNumeric();
        return number instanceof Unknown unknown
                ? Delay.of(unknown, 0, Integer.MAX_VALUE)
                : Delay.of(Math.max(0, number.toInt32()));
    }

    private void setNestingLevel(BrowserTimer timer, int level) {
        timer.nestingLevel = Math.min(level, profile.firstClampedLevel());
        Delay delay = timer.delay;
        if (level >= profile.firstClampedLevel() && delay.least() < CLAMPED_DELAY) {
            timer.delay = delay.most() <= CLAMPED_DELAY
                    ? Delay.of(CLAMPED_DELAY)
                    : new Delay(CLAMPED_DELAY, delay.most(), delay.key());
        }
    }

    private void schedule(BrowserTimer timer) {
        Delay delay = timer.delay;
        Moment call = delay.most() == 0 && profile.queuesAtOnce() ? run.clock.hold(time.start()) : time.ofCall();
        add(timer, delay.after(run.clock, call));
    }

    /** Queues the timer, and releases the due time for the caller. */
    private void add(BrowserTimer timer, Moment due) {
        run.schedule(timer.job, () -> timer.delay.asWait(CLAMPED_DELAY + 1, false));
        run.budget.allocateObject(128);
        timer.age = time.nextAge();
        long load = run.clock.scaled(BrowserTiming.LOAD);
        long lateness =
                loop.noteQueued() ? load - timer.delay.least() : profile.defersTimers() ? load - due.earliest() : 0;
        timer.lateness = Math.max(0, lateness);
        queue.add(timer, due, lastOfDelay.put(timer.delay.key(), timer));
        run.clock.release(due);
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    BrowserTimer first() {
        return queue.first();
    }

    Collection<BrowserTimer> all() {
        return queue.entries();
    }

    /** Runs a timer whose time has come. */
    void fire(BrowserTimer timer) {
        String rule = timer.queue.equals(Queues.TASK) ? "browser.task-runs" : "browser.timer-runs";
        run.log.starting(timer.job, timer.queue, rule);
        runningLevel = timer.nestingLevel;
        if (timer.repeats) {
            setNestingLevel(timer, timer.nestingLevel + 1);
            tick(timer);
        } else {
            queue.remove(timer);
            ids.remove(timer);
            run.perform(timer.job);
        }
        runningLevel = 0;
    }

    private void tick(BrowserTimer interval) {
        run.site = interval.job.site();
        if (profile.keepsIntervalGrid()) {
            keepOnGrid(interval);
            run.log.timerStarted(
                    interval.job, interval.shownDue(), "browser.interval-on-grid", interval.delay.describe());
            run.perform(interval.job);
            return;
        }
        queue.remove(interval);
        add(interval, interval.delay.after(run.clock, run.clock.hold(time.start())));
        run.log.timerStarted(interval.job, interval.shownDue(), "browser.interval-again", interval.delay.describe());
        run.perform(interval.job);
        if (ids.has(interval)) {
            // A tick that is overdue by the end of the callback goes behind the timers that the callback set.
            Moment now = run.clock.read();
            if (run.clock.mustBeNotAfter(interval.due(), now)) {
                queue.remove(interval);
                add(interval, run.clock.hold(now));
            }
            run.clock.release(now);
        }
    }

    /** The next tick is the next whole number of periods after the interval's start, so missed ticks are dropped. */
    private void keepOnGrid(BrowserTimer interval) {
        Moment now = time.start();
        long period = interval.delay.least();
        if (period == 0 || !interval.delay.isKnown()) {
            queue.remove(interval);
            add(interval, interval.delay.after(run.clock, run.clock.hold(now)));
            return;
        }
        Moment due = interval.due();
        long surelyLate = Math.max(0, -run.clock.mostBetween(now, due));
        Moment next = due.plus((surelyLate / period + 1) * period);
        if (run.clock.mustBeNotAfter(now.plus(1), next)) {
            run.clock.hold(next);
        } else {
            Moment earliest = next;
            next = run.clock.after(now, 1, period, period - Math.max(0, now.nominal() - due.nominal()) % period);
            run.clock.requireNotAfter(earliest, next);
        }
        interval.age = time.nextAge();
        interval.lateness = 0;
        queue.postpone(interval, next, lastOfDelay.put(interval.delay.key(), interval));
        run.clock.release(next);
    }
}
