package predictorder.analyzer.run;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Moment;

/** What a real machine must do to repeat a run of Node: the order of its timers, I/O and random draws. */
public final class Itinerary {
    private static final List<String> RACING_QUEUES = List.of(Queues.TIMERS, Queues.POLL, Queues.CHECK);

    /** The families of functions that a script can get between. */
    public enum Api {
        TIMER,
        IMMEDIATE,
        IO,
        RANDOM,
        CLOCK
    }

    public enum Stage {
        /** The program asks for it. */
        CALL,
        /** A timer starts to count, for the first time or again. */
        COUNT,
        /** A file operation opens its file. */
        OPEN,
        /** A file operation takes effect. */
        ACT,
        /** The program gets its callback or result. */
        RUN,
        CANCEL
    }

    /** Something that the program asks of the machine. */
    public static final class Errand {
        public final Phrase label;
        public final @Nullable Site site;

        /** Null if Node's own code asked, out of a script's reach. */
        public @Nullable Api api;

        public boolean isPolled;

        /** Whether it matters when it reaches the disk, as another operation uses its path meanwhile. */
        public boolean isContested;

        /** For a reading of the clock: the least milliseconds since each of some earlier readings. */
        public final Map<Errand, Long> gaps = new LinkedHashMap<>();

        Errand(Phrase label, @Nullable Site site) {
            this.label = label;
            this.site = site;
        }
    }

    /** The amount is a timer's delay, as a {@code Long} or an unknown, or the unknown that a draw gives. */
    public record Leg(Stage stage, Errand errand, @Nullable Object amount) {}

    private final List<Leg> legs = new ArrayList<>();
    private final IdentityHashMap<Object, Errand> errands = new IdentityHashMap<>();
    private final IdentityHashMap<Remark, Object> subjects = new IdentityHashMap<>();
    private final List<Phrase> needs = new ArrayList<>();
    private @Nullable Errand latest;
    private @Nullable Object lastQuestion;
    private @Nullable Phrase lastNeed;
    private int tasks;
    private boolean skipsDrain;

    void queued(Job job, String queue) {
        if (RACING_QUEUES.contains(queue)) {
            errandOf(job, job.label(), job.site()).isPolled = queue.equals(Queues.POLL);
        }
    }

    private Errand errandOf(Object key, Phrase label, @Nullable Site site) {
        Errand errand = errands.get(key);
        if (errand == null) {
            errand = new Errand(label, site);
            errands.put(key, errand);
            legs.add(new Leg(Stage.CALL, errand, null));
        }
        latest = errand;
        return errand;
    }

    /** Says which function the program called to queue the latest job. */
    public void attribute(Api api) {
        if (latest != null) {
            latest.api = api;
        }
    }

    /** Makes a job that was just queued part of a file operation, which reports its stages itself. */
    public void merge(Job job, Object operation) {
        Errand errand = errands.remove(job);
        if (errands.putIfAbsent(operation, errand) != null) {
            legs.remove(legs.size() - 1);
        }
    }

    public void counts(Job timer, Object delay) {
        legs.add(new Leg(Stage.COUNT, errandOf(timer, timer.label(), timer.site()), delay));
    }

    public void drew(Object number, @Nullable Site site) {
        Errand draw = new Errand(Phrase.of("reproduce.label-draw"), site);
        draw.api = Api.RANDOM;
        legs.add(new Leg(Stage.CALL, draw, number));
    }

    public void read(Moment time, @Nullable Site site) {
        Errand reading = new Errand(Phrase.of("reproduce.label-reading"), site);
        reading.api = Api.CLOCK;
        errands.put(time.reading(), reading);
        legs.add(new Leg(Stage.CALL, reading, null));
    }

    public void reach(Stage stage, Object jobOrOperation) {
        Errand errand = errands.get(jobOrOperation);
        if (errand != null) {
            legs.add(new Leg(stage, errand, null));
            tasks += stage == Stage.RUN ? 1 : 0;
        }
    }

    public void contest(Object operation) {
        Errand errand = errands.get(operation);
        if (errand != null) {
            errand.isContested = true;
        }
    }

    /** Notes which unknown a condition of the run is about. */
    public void tested(Remark condition, Object subject) {
        subjects.put(condition, subject);
    }

    public @Nullable Object subjectOf(Remark condition) {
        return subjects.get(condition);
    }

    /** Notes that an exception leaves ticks or microtasks waiting. When they run then depends on the loop's phase. */
    public void skipDrain() {
        skipsDrain = true;
    }

    public boolean skipsDrain() {
        return skipsDrain;
    }

    public List<Leg> legs() {
        return legs;
    }

    /** Notes something that no script can arrange, as a clause that can follow "when". */
    public void needs(Phrase clause) {
        needs.add(clause);
    }

    /**
     * Notes whether a deadline had come. Where the clock left that open, a script can spend the time for a yes. It cannot
     * make a machine fast enough for a no, but need not if the task asks again: a busy-wait ends on any machine.
     */
    public void compared(Moment deadline, Moment now, boolean hasCome, @Nullable Phrase openAnswer) {
        List<Object> question = List.of(deadline.reading(), deadline.offset(), tasks);
        Errand earlier = errands.get(deadline.reading());
        Errand later = errands.get(now.reading());
        if (question.equals(lastQuestion)) {
            needs.remove(lastNeed);
            lastNeed = null;
            return;
        }
        lastQuestion = question;
        lastNeed = null;
        if (openAnswer != null && hasCome && earlier != null && later != null) {
            later.gaps.merge(earlier, deadline.offset() - now.offset(), Math::max);
        } else if (openAnswer != null) {
            lastNeed = openAnswer;
            needs.add(openAnswer);
        }
    }

    public List<Phrase> needs() {
        return needs;
    }
}
