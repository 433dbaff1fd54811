package predictorder.analyzer.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;
import static predictorder.analyzer.run.state.NotCompared.Ground.COMPARED_APART;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.state.Summarized;
import predictorder.analyzer.run.time.Moment;

/**
 * Things ordered by a symbolic due time, the older one first on a tie. Finding the first is a choice only among those
 * that can be first, and costs little when the order is plain.
 */
public final class DueQueue<T extends DueQueue.Entry> implements Summarized {
    private static final int MOST_RIVALS = 24;

    private final Run run;

    /** In order of age. */
    private final Set<T> entries = new LinkedHashSet<>();

    /** The entries that may be first, by the earliest that they can be due. Any other is linked behind a leader. */
    private final NavigableSet<Entry> contenders = new TreeSet<>();

    private @Nullable Entry newest;
    private @Nullable T first;
    private long added;

    /** Something that can wait in a {@link DueQueue}. */
    public abstract static class Entry implements Comparable<Entry> {
        private @Nullable Moment due;

        @NotCompared(COMPARED_APART)
        private transient long age;

        @NotCompared(CACHE)
        private transient long earliest;

        @NotCompared(CACHE)
        private transient @Nullable Entry leader;

        @NotCompared(CACHE)
        private transient @Nullable Entry follower;

        /** Its due time, which it has only while it is in a queue. */
        public final Moment due() {
            return Objects.requireNonNull(due);
        }

        /** The job that will run, to name it in a condition. */
        protected abstract Job job();

        @Override
        public final int compareTo(Entry other) {
            return earliest != other.earliest ? Long.compare(earliest, other.earliest) : Long.compare(age, other.age);
        }
    }

    public DueQueue(Run run) {
        this.run = run;
    }

    /** Adds an item. The queue takes a {@link Clock#hold} of its own on the due time. */
    public void add(T item, Moment due) {
        add(item, due, newest);
    }

    /** Adds an item that is likely to come after another, such as the last timer of its delay. That keeps it cheap. */
    public void add(T item, Moment due, @Nullable Entry likelyLeader) {
        Entry entry = item;
        entry.age = added++;
        entry.job().number(run);
        entries.add(item);
        link(entry, due, likelyLeader);
        newest = entry;
    }

    /** Gives an item of the queue a later due time. It keeps its age, and so still wins ties against younger ones. */
    public void postpone(T item, Moment due, @Nullable Entry likelyLeader) {
        run.clock.hold(due);
        unlink(item);
        link(item, due, likelyLeader);
        run.clock.release(due);
    }

    private void link(Entry entry, Moment due, @Nullable Entry leader) {
        entry.due = run.clock.hold(due);
        entry.earliest = due.earliest();
        if (leader != null
                && leader.due != null
                && leader.follower == null
                && leader.age < entry.age
                && leader.due.plainlyPrecedes(due)) {
            leader.follower = entry;
            entry.leader = leader;
        } else {
            contenders.add(entry);
            first = null;
        }
    }

    public void remove(T item) {
        if (entries.remove(item)) {
            unlink(item);
        }
    }

    private void unlink(Entry entry) {
        Entry leader = entry.leader;
        Entry follower = entry.follower;
        if (follower != null) {
            follower.leader = leader;
        }
        if (leader != null) {
            leader.follower = follower;
        } else {
            contenders.remove(entry);
            if (follower != null) {
                contenders.add(follower);
            }
        }
        run.clock.release(entry.due());
        entry.due = null;
        entry.leader = null;
        entry.follower = null;
        newest = newest == entry ? leader : newest;
        first = first == entry ? null : first;
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** In order of age. */
    public Collection<T> entries() {
        return entries;
    }

    /** The entry that is due first, which may be a choice. The queue must not be empty. */
    public T first() {
        if (first == null) {
            first = chooseFirst();
        }
        return first;
    }

    /** Whether any entry but the given one can be due by a time. It makes no choice. */
    public boolean anyOtherCanBeDueBy(Moment time, @Nullable Entry except) {
        for (Entry contender : contenders) {
            Entry entry = contender == except ? contender.follower : contender;
            if (contender.earliest > time.latest()) {
                return false;
            }
            if (entry != null && run.clock.canBeNotAfter(entry.due(), time)) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("unchecked") // Only entries of type T are ever added.
    private T chooseFirst() {
        if (contenders.size() == 1) {
            return (T) contenders.first();
        }
        List<Entry> rivals = rivals();
        List<Entry> possible = new ArrayList<>();
        for (Entry candidate : rivals) {
            if (canPrecedeAll(candidate, rivals)) {
                boolean textbook = !possible.isEmpty() && isNominallyBefore(candidate, possible.get(0));
                possible.add(textbook ? 0 : possible.size(), candidate);
            }
        }
        if (possible.isEmpty()) {
            return (T) rivals.get(0);
        }
        List<Job> jobs = new ArrayList<>();
        for (Entry entry : possible) {
            jobs.add(entry.job());
        }
        int option = run.chooser.chooseAmong(jobs);
        Entry chosen = possible.get(option);
        if (possible.size() > 1) {
            explain(option, chosen, possible.get(option == 0 ? 1 : 0));
            for (Entry rival : rivals) {
                if (rival != chosen) {
                    run.clock.requireNotAfter(chosen.due(), latestToPrecede(chosen, rival));
                }
            }
        }
        return (T) chosen;
    }

    /** The contenders, less those whose earliest due time lies after the latest one of another. */
    private List<Entry> rivals() {
        List<Entry> rivals = new ArrayList<>();
        boolean symbolic = run.clock.isSymbolic();
        long horizon = Long.MAX_VALUE;
        for (Entry entry : contenders) {
            if (entry.earliest > horizon) {
                break;
            }
            run.budget.chargeOverhead(1);
            horizon = Math.min(
                    horizon, symbolic ? entry.due().latest() : entry.due().nominal());
            rivals.add(entry);
        }
        if (rivals.size() > MOST_RIVALS || !symbolic) {
            rivals.sort((a, b) -> a == b ? 0 : isNominallyBefore(a, b) ? -1 : 1);
            return symbolic ? withoutPlainLosers(rivals) : rivals.subList(0, 1);
        }
        return rivals;
    }

    private List<Entry> withoutPlainLosers(List<Entry> byNominalTime) {
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : byNominalTime) {
            if (kept.isEmpty() || run.clock.canBeNotAfter(entry.due(), latestToPrecede(entry, kept.get(0)))) {
                if (kept.size() == MOST_RIVALS) {
                    run.chooser.leaveTimingsOut();
                    break;
                }
                kept.add(entry);
            }
        }
        return kept;
    }

    private boolean canPrecedeAll(Entry candidate, List<Entry> rivals) {
        run.budget.chargeOverhead(rivals.size());
        for (Entry rival : rivals) {
            if (rival != candidate && !run.clock.canBeNotAfter(candidate.due(), latestToPrecede(candidate, rival))) {
                return false;
            }
        }
        return true;
    }

    /**
     * The latest due time at which the entry still goes before the rival. The older one wins a tie. Between unknown
     * delays either may win, so that runs which chose differently are left with the same bounds and can merge.
     */
    private static Moment latestToPrecede(Entry entry, Entry rival) {
        boolean tieWins = entry.age < rival.age
                || !(entry.due().isOnLoopClock() || rival.due().isOnLoopClock());
        return rival.due().plus(tieWins ? 0 : -1);
    }

    private static boolean isNominallyBefore(Entry a, Entry b) {
        long difference = a.due().nominal() - b.due().nominal();
        return difference != 0 ? difference < 0 : a.age < b.age;
    }

    private void explain(int option, Entry chosen, Entry rival) {
        Job job = chosen.job();
        Phrase clause = Phrase.of(
                "loop.due-first",
                job.distinctLabel(run),
                Site.lineOf(job.site()),
                rival.job().distinctLabel(run),
                Site.lineOf(rival.job().site()));
        run.chooser.because(option, Condition.Kind.TIMING, clause, job.site());
    }

    @Override
    public Object summary() {
        return entries;
    }
}
