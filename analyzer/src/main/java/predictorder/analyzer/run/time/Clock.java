package predictorder.analyzer.run.time;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;
import static predictorder.analyzer.run.state.NotCompared.Ground.COMPARED_APART;
import static predictorder.analyzer.run.state.NotCompared.Ground.FIXED;
import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;
import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Hashes;
import predictorder.analyzer.run.state.NotCompared;

/**
 * Symbolic time. Each task takes from 0 to {@link #STEP} ms, spread anywhere among its readings, and more if it works
 * hard or warms something up. A question about time is a choice only when both answers are consistent with what is
 * known, and the answer is then kept. Beside this runs the nominal clock, which says which answer is the textbook one.
 *
 * <p>Whoever takes a {@link Moment} should {@link #release} it when done, since only a few are tracked exactly.
 */
public final class Clock {
    /** The longest that a task takes, with the loop's way to it and a late wake-up. */
    public static final int STEP = 3;

    /** The most that one-off work adds, such as opening standard output. */
    public static final int WARM_UP = 20;

    /** The longest that one round trip to the operating system takes. */
    public static final int IO = 10;

    public static final long UNBOUNDED = Bounds.UNBOUNDED;

    private static final int STEPS_PER_MILLISECOND = 20_000;
    private static final int CHARACTERS_COMPILED_PER_MILLISECOND = 10_000;
    private static final int STEPS_PER_PRINT = 1_000;
    private static final int NOMINAL_MICROSECONDS_PER_TASK = 20;
    private static final int NOMINAL_MICROSECONDS_PER_LOOK = 10;

    @NotCompared(ANALYSIS)
    private final transient TimingChoices chooser;

    private final transient Budget budget;

    @NotCompared(FIXED)
    private final transient double slowdown;

    @NotCompared(FIXED)
    private final transient long step;

    @NotCompared(COMPARED_APART)
    private final transient Reading origin = new Reading(0, 0);

    @NotCompared(COMPARED_APART)
    final transient Bounds bounds = new Bounds(origin);

    @NotCompared(COMPARED_APART)
    private transient long sequence;

    @NotCompared(TEXTBOOK)
    transient long nominalMicroseconds;

    @NotCompared(COMPARED_APART)
    transient long workBefore;

    @NotCompared(COMPARED_APART)
    transient long extraWork;

    @NotCompared(ANALYSIS)
    private transient long looks;

    @NotCompared(ANALYSIS)
    private transient @Nullable Moment missed;

    @NotCompared(ANALYSIS)
    private transient long wallReads;

    @NotCompared(ANALYSIS)
    private transient long busy;

    /** Set by {@link #approachMissedDeadline}: the deadline at which the busy-wait ends after one more round. */
    @NotCompared(WITHIN_TASK)
    private transient @Nullable Moment approached;

    /** When the present stretch of work began. It ends at most {@link #slack()} later. */
    Reading anchor;

    Reading last;

    @Nullable
    Reading lastWall;

    private boolean startInUse;

    /** The loop that is running; see {@link Timeline}. */
    int timeline;

    public Clock(TimingChoices chooser, Budget budget, double slowdown) {
        this.chooser = chooser;
        this.budget = budget;
        this.slowdown = slowdown;
        this.step = scaled(STEP);
        anchor = new Reading(0, ++sequence);
        anchor.latest = 0;
        bounds.place(anchor);
        last = hold(anchor);
    }

    /** A duration multiplied by the slowdown that the user asked for. */
    public long scaled(long milliseconds) {
        return milliseconds >= UNBOUNDED ? UNBOUNDED : (long) Math.ceil(milliseconds * slowdown);
    }

    /** Milliseconds since the start on the nominal clock. */
    public long nominal() {
        return nominalMicroseconds / 1000;
    }

    /** The start of the run. */
    public Moment start() {
        startInUse = true;
        return new Moment(hold(origin), 0);
    }

    /** Reads the loop's clock. */
    public Moment read() {
        budget.chargeOverhead(bounds.takeWork());
        Reading reading = nextReading();
        bounds.refresh(last);
        bounds.refresh(anchor);
        reading.anchor = hold(anchor);
        reading.slack = slack();
        reading.earliest = last.earliest;
        reading.latest = Bounds.sum(anchor.latest, reading.slack);
        if (bounds.size() < Bounds.CAPACITY / 3 && isSymbolic()) {
            bounds.place(reading);
        }
        bounds.release(last);
        last = hold(reading);
        return new Moment(reading, 0);
    }

    /** Reads the clock that programs see. It ticks at another point of the millisecond, so it can be 1 ms ahead. */
    public Moment readWall() {
        // Each reading moves the nominal clock a little, or a loop that waits for the clock would never end.
        nominalMicroseconds += NOMINAL_MICROSECONDS_PER_LOOK;
        extraWork += STEPS_PER_MILLISECOND / 1000 * NOMINAL_MICROSECONDS_PER_LOOK;
        wallReads++;
        return wallAt(read());
    }

    private Moment wallAt(Moment loopTime) {
        Moment wall = after(loopTime, 0, 1, 0);
        release(loopTime);
        if (lastWall != null) {
            requireNotAfter(new Moment(lastWall, 0), wall);
            bounds.release(lastWall);
        }
        lastWall = hold(wall.reading);
        return wall;
    }

    /** A time at an unknown distance from another, such as the due time of a random delay. */
    public Moment after(Moment from, long least, long most, long nominal) {
        Reading reading = new Reading(from.nominal() + nominal, 0);
        reading.birth = sequence;
        reading.earliest = from.earliest() + least;
        reading.latest = Bounds.sum(from.latest(), most);
        if (isSymbolic()) {
            bounds.constrain(from.reading, reading, -from.offset - least);
            bounds.constrain(reading, from.reading, Bounds.sum(from.offset, most));
        }
        return new Moment(reading, 0);
    }

    /** The later of two moments. */
    public Moment later(Moment a, Moment b) {
        if (mustBeNotAfter(b, a) || mustBeNotAfter(a, b)) {
            return hold(mustBeNotAfter(b, a) ? a : b);
        }
        Moment later = after(a, 0, UNBOUNDED, Math.max(0, b.nominal() - a.nominal()));
        requireNotAfter(b, later);
        bounds.constrainByLater(later.reading, a, b);
        bounds.refresh(later.reading);
        return later;
    }

    /** Some time that is not before either moment, and not after the present. */
    public Moment sometimeSince(Moment a, Moment b) {
        Moment present = read();
        Moment time = after(a, 0, UNBOUNDED, Math.max(0, b.nominal() - a.nominal()));
        requireNotAfter(b, time);
        requireNotAfter(time, present);
        bounds.refresh(time.reading);
        release(present);
        return time;
    }

    /** Whether the clock has ticked since then for certain, as after a sleep or a busy-wait. */
    public boolean hasSurelyMovedSince(Moment moment) {
        return !canBeNotAfter(new Moment(last, 0), moment);
    }

    /** Whether nothing has read or moved the clock since the moment was read. */
    public boolean isLatest(Moment moment) {
        return moment.reading == last;
    }

    /** Keeps a moment tracked for one more holder, who must {@link #release} it too. */
    public Moment hold(Moment moment) {
        moment.reading.holders++;
        return moment;
    }

    public void release(Moment moment) {
        bounds.release(moment.reading);
    }

    /** The most that can pass from one moment to another; negative if the second is surely earlier. */
    public long mostBetween(Moment from, Moment to) {
        if (!isSymbolic()) {
            return to.nominal() - from.nominal();
        }
        return Bounds.sum(bounds.most(to.reading, from.reading), to.offset - from.offset);
    }

    /** The same as the program can know it. A run that ignores time stands for all timings. */
    public long mostElapsed(Moment from, Moment to) {
        return chooser.ignoresTime() ? UNBOUNDED : mostBetween(from, to);
    }

    public boolean canBeNotAfter(Moment a, Moment b) {
        if (isSymbolic() && (a.plainlyPrecedes(b) || a.latest() <= b.earliest())) {
            return true;
        }
        if (isSymbolic() && (b.plus(1).plainlyPrecedes(a) || a.earliest() > b.latest())) {
            return false;
        }
        return mostBetween(a, b) >= 0;
    }

    public boolean mustBeNotAfter(Moment a, Moment b) {
        return !canBeNotAfter(b.plus(1), a);
    }

    /** Keeps a ≤ b from now on. It must be possible. */
    public void requireNotAfter(Moment a, Moment b) {
        if (isSymbolic() && !a.plainlyPrecedes(b)) {
            bounds.constrain(a.reading, b.reading, b.offset - a.offset);
        }
    }

    /** Like {@link #requireNotAfter}, for two due times of one unknown delay, of which the first also wins a tie. */
    public void requireInOrder(Moment first, Moment second) {
        requireNotAfter(first, second);
        second.reading.leader = first.reading;
    }

    /** Whether the deadline has come by the given time. The clauses, for yes and no, can follow "when". */
    public boolean hasCome(Moment deadline, Moment now, Phrase yes, Phrase no, @Nullable Site at) {
        boolean come = canBeNotAfter(deadline, now);
        if (come && !mustBeNotAfter(deadline, now)) {
            boolean textbook = deadline.nominal() <= now.nominal();
            come = (approached == null || deadline.nominal() < approached.nominal())
                    && chooser.decideTiming(textbook, yes, no, at);
            if (come) {
                requireNotAfter(deadline, now);
            } else {
                requireNotAfter(now.plus(1), deadline);
            }
        }
        if (!come) {
            noteMissed(deadline);
        }
        return come;
    }

    /** Notes a deadline that something may be waiting for. */
    public void noteMissed(Moment deadline) {
        if (missed == null || deadline.nominal() < missed.nominal()) {
            missed = deadline;
        }
    }

    /** Notes that the program itself compared times, so that a loop around it gets to ask whether it is a busy-wait. */
    public void noteLook() {
        looks++;
        budget.requestCheckpoint();
    }

    /** How often the program has compared times. */
    public long looks() {
        return looks;
    }

    /** Whether a deadline has been found not to have come since {@link #forgetMissedDeadline}. */
    public boolean hasMissedDeadline() {
        return missed != null;
    }

    /** The milliseconds until the first missed deadline, on the nominal clock; 0 if there is none. */
    public long untilMissedDeadline() {
        return missed == null ? 0 : missed.nominal() - nominal();
    }

    public long wallReads() {
        return wallReads;
    }

    public void forgetMissedDeadline() {
        missed = null;
    }

    /** Moves to the last round of a busy-wait, in which the first missed deadline is about to come but has not. */
    public void approachMissedDeadline() {
        Moment deadline = Objects.requireNonNull(missed);
        approached = deadline;
        waitBetween(deadline.plus(-1 - step), deadline.plus(-1), deadline.nominal() - 1);
    }

    /** Undoes what is left of {@link #approachMissedDeadline}, for a loop that ended for another reason. */
    public void forgetApproach() {
        approached = null;
    }

    /** Ends a busy-wait: the program's clock shows the first missed deadline, or up to a step more. */
    public void spinToMissedDeadline() {
        Moment deadline = Objects.requireNonNull(approached != null ? approached : missed);
        if (approached != null && lastWall != null && canBeNotAfter(new Moment(lastWall, 1), deadline)) {
            requireNotAfter(new Moment(lastWall, 1), deadline);
        }
        approached = null;
        missed = null;
        waitBetween(deadline.plus(-1), deadline, deadline.nominal());
        requireNotAfter(deadline, wallAt(read()));
    }

    /** Skips turns of a loop that changes nothing: any time up to the first missed deadline may pass. */
    public void driftToMissedDeadline() {
        Moment deadline = Objects.requireNonNull(missed);
        missed = null;
        waitBetween(null, deadline, deadline.nominal());
    }

    /** Ends the running task. The next one may take its own {@link #STEP} ms on top of what this one took. */
    public void endTask() {
        nominalMicroseconds += NOMINAL_MICROSECONDS_PER_TASK;
        moveAnchor(slack());
    }

    /** The running task takes up to this much longer, before scaling; or {@link #UNBOUNDED}. */
    public void allow(long milliseconds) {
        moveAnchor(Bounds.sum(slack() - step, scaled(milliseconds)));
    }

    /** The running task reads and compiles a file of this many characters. */
    public void allowToLoad(int characters) {
        allow(IO + characters / CHARACTERS_COMPILED_PER_MILLISECOND);
    }

    /** The textbook run spends this long here. It must fit in what is allowed. */
    public void passNominally(long milliseconds) {
        nominalMicroseconds += milliseconds * 1000;
    }

    /** Sleeps until a moment, unless it has passed. */
    public void waitUntil(Moment moment) {
        waitBetween(moment, moment, moment.nominal());
    }

    /** Sleeps until some time between two moments, unless that has passed. Null leaves a side open. */
    public void waitBetween(@Nullable Moment earliest, @Nullable Moment latest, long nominal) {
        sleep(earliest, latest == null ? List.of() : List.of(latest), nominal);
    }

    /** Sleeps for any time up to the first of some moments. */
    public void waitUpTo(List<Moment> limits, long nominal) {
        sleep(null, limits, nominal);
    }

    private void sleep(@Nullable Moment earliest, List<Moment> limits, long nominal) {
        nominalMicroseconds = Math.max(nominalMicroseconds, nominal * 1000);
        Reading wake = nextReading();
        if (isSymbolic()) {
            bounds.constrain(last, wake, 0);
            for (Moment limit : limits) {
                bounds.constrainByLater(wake, new Moment(last, 0), limit);
            }
            if (earliest != null) {
                requireNotAfter(earliest, new Moment(wake, 0));
            }
        }
        setAnchor(wake);
    }

    /** The bounds among the given readings. A row that is nowhere larger than another allows nothing new. */
    public long[] project(List<Reading> readings) {
        return bounds.project(readings, startInUse);
    }

    /** What {@link #project} leaves out about a reading. */
    public long digest(Reading reading) {
        if (reading.slot != Reading.NO_SLOT) {
            return 0;
        }
        return Hashes.mix(Hashes.mix(Hashes.mix(reading.sequence, reading.slack), reading.earliest), reading.latest);
    }

    /** False once the run has stopped asking and follows the nominal clock. */
    public boolean isSymbolic() {
        return chooser.mayAskAboutTime();
    }

    /** Whether more readings have mattered at once than are tracked exactly, so that it may allow too much. */
    public boolean hasLostBounds() {
        return bounds.hasLostBounds();
    }

    public void printed() {
        extraWork += STEPS_PER_PRINT;
    }

    /** The moments that the clock itself holds. If the program refers to the start of the run, that comes first. */
    List<Moment> ownMoments() {
        List<Moment> own = new ArrayList<>();
        for (Reading reading : Arrays.asList(startInUse ? origin : null, anchor, last, lastWall)) {
            if (reading != null) {
                own.add(new Moment(reading, 0));
            }
        }
        return own;
    }

    /** Replaces the clock's own readings by the first moments of the list, in the order of {@link #ownMoments}. */
    void takeOwnMoments(List<Moment> moments) {
        int first = startInUse ? 1 : 0;
        anchor = moments.get(first).reading;
        last = moments.get(first + 1).reading;
        lastWall = lastWall == null ? null : moments.get(first + 2).reading;
    }

    boolean isOrigin(Reading reading) {
        return reading == origin;
    }

    /** How long the running task may have taken so far. */
    public long slack() {
        return step + scaled((budget.work() - workBefore + extraWork) / STEPS_PER_MILLISECOND);
    }

    /** The most that all tasks so far can have taken together. */
    public long busy() {
        return Bounds.sum(busy, slack());
    }

    private void moveAnchor(long most) {
        busy = Math.min(Bounds.sum(busy, most), UNBOUNDED);
        Reading next = nextReading();
        if (isSymbolic()) {
            bounds.constrain(last, next, 0);
            bounds.constrain(next, anchor, most);
        }
        setAnchor(next);
    }

    private void setAnchor(Reading next) {
        bounds.release(anchor);
        bounds.release(last);
        anchor = next;
        last = hold(next);
        workBefore = budget.work();
        extraWork = 0;
    }

    Reading nextReading() {
        Reading reading = new Reading(nominal(), ++sequence);
        reading.timeline = timeline;
        return reading;
    }

    private static Reading hold(Reading reading) {
        reading.holders++;
        return reading;
    }
}
