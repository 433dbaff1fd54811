package predictorder.analyzer.run.access;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Hashes;

/**
 * Records the strands of one run and the places that each uses. Only a run of the reduced search has one.
 *
 * <p>Objects, variables and promises report their own uses. All other state of the model is one place, the host. Every
 * strand reads it, and every native function or job writes it unless it is declared isolated. So what nobody has thought
 * about conflicts with everything.
 */
public final class AccessLog {
    /** The key for what an object holds besides its properties. */
    public static final Object INNER = new Object();

    /** The key for the list of an object's keys. */
    public static final Object KEYS = new Object();

    /** The key for an object's prototype and extensibility, which every use of it reads. */
    public static final Object WHOLE = new Object();

    /** The key for how many inputs of a combination of promises have arrived. */
    public static final Object ARRIVALS = new Object();

    /** An object without a prototype has nothing to take its run's log from. */
    private static final ThreadLocal<@Nullable AccessLog> RUNNING = new ThreadLocal<>();

    private static final int MOST_STRANDS = 12_000;

    private final List<Strand> strands = new ArrayList<>();
    private final PlaceUses places = new PlaceUses();
    private final List<Access> prints = new ArrayList<>();
    private final List<Origin> origins = new ArrayList<>();
    private final List<Strand> hostTasks = new ArrayList<>();
    private Strand current;

    /** Stands for the state of the running loop's host. Each loop has its own. */
    public Object host = this;

    /** Set before the run starts to make ids unknown, which reveals whether they matter. */
    public boolean hidesIds;

    /** Set before the run starts, if its history is wanted. */
    public @Nullable AccessObserver observer;

    /** Set before the run starts, if it belongs to a proof of confluence. */
    public @Nullable UseListener listener;

    /** The latest task that began with no other job due. All else comes before or after it, so it needs no record. */
    private Strand alone;

    private @Nullable Strand ending;
    private long time;
    private int jobsDue;
    private int depth;

    /** What the thing that is being made on demand is a part of. */
    private @Nullable Object lazyWhole;

    private boolean isolated;
    private boolean isUnrecorded;
    private boolean nextIsMicrotask;
    private boolean faithful = true;
    private boolean idsRace;

    /** A strand at the moment when it did its part for a promise. */
    public record HandOver(Strand strand, long time) {}

    /** The holder counts by identity, and the key by equality. */
    public record Place(Object holder, Object key) {}

    public AccessLog() {
        current = add(0, List.of(), new Wait(0, 0, null, -1, null));
        alone = current;
    }

    public static @Nullable AccessLog ofThisThread() {
        return RUNNING.get();
    }

    /** Does some work of a run that has this log, or none. */
    public static <T> T during(@Nullable AccessLog log, Supplier<T> work) {
        AccessLog outer = RUNNING.get();
        RUNNING.set(log);
        try {
            return work.get();
        } finally {
            RUNNING.set(outer);
        }
    }

    public void read(Object holder, Object key) {
        note(holder, key, Use.READ);
    }

    public void write(Object holder, Object key) {
        note(holder, key, Use.WRITE);
    }

    /** The holder counts by identity, and the key by equality. */
    public void note(Object holder, Object key, Use use) {
        record(holder, key, use, null);
    }

    public void store(Object holder, Object key, Object value) {
        record(holder, key, Use.STORE, value);
    }

    private void record(Object holder, Object key, Use use, @Nullable Object stored) {
        if (observer != null && lazyWhole == null) {
            observer.used(holder, key, use);
        }
        if (isUnrecorded || (lazyWhole != null && use != Use.READ)) {
            return;
        }
        if (listener != null) {
            listener.used(holder, key, use, stored);
        } else if (places.isFull()) {
            giveUp();
        } else if (!isAlone()) {
            places.add(holder, key, current, use, ++time).stored = stored;
        }
    }

    public void writeAll(Object holder) {
        write(holder, WHOLE);
    }

    private boolean isAlone() {
        return current == alone;
    }

    /** Runs work whose uses the caller reports in its own terms. */
    public <T> T unrecorded(Supplier<T> work) {
        boolean outer = isUnrecorded;
        isUnrecorded = true;
        try {
            return work.get();
        } finally {
            isUnrecorded = outer;
        }
    }

    /** Adds a step or a test to what the running strand does with a count. Equal details stand for equal behaviour. */
    public void count(Place counter, Use use, Object detail) {
        if (listener != null) {
            listener.counted(counter, use, detail);
            return;
        }
        Access going = places.countOf(counter.holder, counter.key, current);
        if (going == null) {
            note(counter.holder, counter.key, use);
            going = places.countOf(counter.holder, counter.key, current);
        }
        if (going != null) {
            going.use = use == Use.COUNT ? use : going.use;
            going.details = Hashes.mix(going.details, places.numberOf(detail));
            going.time = ++time;
        }
    }

    /** Whether the running strand's step was the last use of the count. */
    public boolean isCounting(Place counter) {
        return places.countOf(counter.holder, counter.key, current) != null;
    }

    /** Notes that a counter has given out an id. As a write, that would make all tasks that set a timer conflict. */
    public void gaveId() {
        idsRace |= !isAlone();
    }

    /** Whether an equivalent run may give out its ids in another order. */
    public boolean idsRace() {
        return idsRace;
    }

    public void printed() {
        if (listener != null) {
            listener.printed();
        }
        prints.add(new Access(current, Use.WRITE, ++time));
    }

    /** The running function or job changes state that nothing keeps track of, and so may the jobs that it starts. */
    public void touchHost() {
        isolated = false;
        write(host, INNER);
    }

    /** The order of tasks may matter in a way that the record does not show, so it proves nothing. */
    public void giveUp() {
        faithful = false;
    }

    /** Runs the body of a native function. */
    public <T> T callNative(boolean isIsolated, Supplier<T> body) {
        boolean outer = isolated;
        isolated = isIsolated;
        if (!isIsolated) {
            touchHost();
        }
        try {
            return body.get();
        } finally {
            isolated = outer;
        }
    }

    /**
     * Makes something that the program takes to have been there from the start, so that making it is no write.
     *
     * @param whole the object or code that it is a part of, or this log for a part of the library
     */
    public <T> T makeLazily(Object whole, Supplier<T> create) {
        Object outer = lazyWhole;
        lazyWhole = whole;
        try {
            return callNative(false, create);
        } finally {
            lazyWhole = outer;
        }
    }

    public void made(Object object) {
        if (listener != null && lazyWhole != null) {
            listener.madeLazily(object, lazyWhole);
        }
    }

    /** For a job that is being made. Unless it only runs the program's code, it is as isolated as what makes it. */
    public Origin newOrigin(boolean runsOnlyTheProgram) {
        return new Origin(current, ++time, runsOnlyTheProgram || isolated);
    }

    /** Notes that the job has to run unless it is cancelled, which a reaction to a pending promise need not. */
    public void expect(Origin job) {
        if (!job.isDue) {
            job.isDue = true;
            jobsDue++;
            origins.add(job);
        }
    }

    public void schedule(Origin job, Wait wait) {
        job.wait = wait;
        expect(job);
    }

    public void cancel(Origin job) {
        write(job, INNER);
        job.cancelled = true;
    }

    public HandOver handOver() {
        return new HandOver(current, ++time);
    }

    /** Decides which strand a reaction belongs to, now that its promise has settled. */
    public void react(Origin reaction, Object promise, HandOver settlement) {
        HandOver subscription = new HandOver(reaction.cause, reaction.time);
        reaction.cause = after(List.of(subscription, settlement), reaction.id);
        if (reaction.cause == settlement.strand && reaction.cause != subscription.strand) {
            // The reactions of one promise run in the order of their subscription.
            read(promise, KEYS);
        }
    }

    /** Runs what follows once all the strands have done their part. The id is for the join, if one is needed. */
    public void afterAll(List<HandOver> parts, long id, Runnable work) {
        Strand outer = current;
        current = after(parts, id);
        try {
            work.run();
        } finally {
            current = outer;
        }
    }

    public long nextId() {
        return current.nextId();
    }

    private Strand after(List<HandOver> parts, long id) {
        Strand latest = parts.get(0).strand;
        for (HandOver part : parts) {
            latest = part.strand.index > latest.index ? part.strand : latest;
        }
        Set<Strand> causes = new LinkedHashSet<>();
        boolean isLast = true;
        for (HandOver part : parts) {
            isLast &= part.strand == latest || part.strand.surelyPrecedes(part.time, latest);
            causes.add(part.strand);
        }
        if (isLast) {
            return latest;
        }
        for (HandOver part : parts) {
            part.strand.firstHandOver = Math.min(part.strand.firstHandOver, part.time);
        }
        return begin(id, List.copyOf(causes), null);
    }

    /** Begins what runs when nothing is left to do, such as the listeners of {@code exit}. */
    public void afterEverything() {
        current = begin(Hashes.mix(alone.id, -1), List.copyOf(strands.subList(alone.index, strands.size())), Wait.ANY);
        alone = current;
        ending = current;
    }

    /** Whether all other strands lead to this one, and no job is left. */
    public boolean isAfterEverything(Strand strand) {
        return jobsDue == 0 && strand.ancestors.cardinality() == strands.size() - 1;
    }

    /** Whether nothing has begun since {@link #afterEverything}, so that a crash would cut no other task short. */
    public boolean isEnding() {
        return ending == strands.get(strands.size() - 1);
    }

    /** How many jobs have yet to run, apart from the reactions to promises. */
    public int jobsLeft() {
        origins.removeIf(job -> !job.isDue);
        int left = 0;
        for (Origin job : origins) {
            left += job.cancelled ? 0 : 1;
        }
        return left;
    }

    /** Whether something is being made that the program takes to have been there from the start. */
    public boolean isMakingLazily() {
        return lazyWhole != null;
    }

    public void nextIsMicrotask() {
        nextIsMicrotask = true;
    }

    public void perform(Origin job, Runnable work) {
        Strand outer = current;
        boolean outerIsolated = isolated;
        boolean isTask = depth == 0 && !nextIsMicrotask;
        jobsDue -= job.isDue ? 1 : 0;
        job.isDue = false;
        if (isTask) {
            outer = startTask(job);
        }
        current = isTask ? outer : nextIsMicrotask ? job.cause : current;
        nextIsMicrotask = false;
        isolated = job.isolated;
        if (job.wait != Wait.ANY) {
            read(job, INNER);
        }
        if (!job.isolated) {
            touchHost();
        }
        depth++;
        try {
            work.run();
        } finally {
            depth--;
            current = outer;
            isolated = outerIsolated;
        }
    }

    private Strand startTask(Origin job) {
        Strand task = begin(job.id, List.of(job.cause), job.wait);
        if (jobsDue == 0 && task.ancestors.cardinality() == task.index) {
            alone = task;
        } else if (!job.isolated) {
            hostTasks.add(task);
        }
        // An interval's next tick is caused by this one.
        job.cause = task;
        job.id = task.nextId();
        return task;
    }

    private Strand begin(long id, List<Strand> causes, @Nullable Wait wait) {
        if (strands.size() == MOST_STRANDS) {
            giveUp();
            return current;
        }
        Strand outer = current;
        Strand strand = add(id, causes, wait);
        current = strand;
        read(host, INNER);
        current = outer;
        return strand;
    }

    private Strand add(long id, List<Strand> causes, @Nullable Wait wait) {
        Strand strand = new Strand(id, strands.size(), causes, wait);
        strands.add(strand);
        return strand;
    }

    /**
     * Ends the record. A cancelled job gets a strand that never ran, since it might have run first. Returns how many
     * strands did run.
     */
    public int close() {
        int ran = strands.size();
        for (Origin job : origins) {
            if (job.isDue && job.cancelled) {
                current = begin(job.id, List.of(job.cause), job.wait);
                read(job, INNER);
            } else if (job.isDue) {
                giveUp();
            }
            job.isDue = false;
        }
        return ran;
    }

    /** Whether every way in which the order of tasks can matter shows as a conflict. */
    public boolean isFaithful() {
        // Whether and how often the host's own tasks run can depend on their timing.
        return faithful && hostTasks.isEmpty();
    }

    public List<Strand> strands() {
        return strands;
    }

    /** The uses of each place, in order. */
    public List<List<Access>> places() {
        return places.all();
    }

    /** One for each entry of the output. */
    public List<Access> prints() {
        return prints;
    }

    /** The uses that have been recorded, as a measure of what that has cost. */
    public int size() {
        return places.size();
    }
}
