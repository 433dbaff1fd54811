package predictorder.analyzer.run.access;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Hashes;

/**
 * A task with the microtasks that it causes, or a <em>join</em>: the microtasks that start when the last of several
 * strands has done its part, as after {@code Promise.all}. A join runs inside the task of whichever is last.
 */
public final class Strand {
    /** The same in every run in which its causes behave the same. */
    public final long id;

    /** Its place among the strands of its run, in the order in which they began. */
    public final int index;

    public final List<Strand> causes;

    /** Null for a join. */
    public final @Nullable Wait wait;

    /** The indexes of its causes, of theirs, and so on. */
    public final BitSet ancestors = new BitSet();

    /** The tasks that it can run in. */
    private final BitSet hosts = new BitSet();

    /** When it first did its part for a join. What it does later can interleave with that join. */
    long firstHandOver = Long.MAX_VALUE;

    private int idsGiven;

    Strand(long id, int index, List<Strand> causes, @Nullable Wait wait) {
        this.id = id;
        this.index = index;
        this.causes = causes;
        this.wait = wait;
        BitSet over = new BitSet();
        for (Strand cause : causes) {
            BitSet earlierTasks = (BitSet) cause.ancestors.clone();
            earlierTasks.andNot(cause.hosts);
            over.or(earlierTasks);
            hosts.or(cause.hosts);
            ancestors.or(cause.ancestors);
            ancestors.set(cause.index);
        }
        hosts.andNot(over);
        if (wait != null) {
            hosts.clear();
            hosts.set(index);
        }
    }

    long nextId() {
        return Hashes.mix(id, ++idsGiven);
    }

    public boolean mayShareTaskWith(Strand other) {
        return hosts.intersects(other.hosts);
    }

    /** Whether what it did at that time precedes all of the other in every run. */
    public boolean surelyPrecedes(long time, Strand other) {
        return other.ancestors.get(index) && (time <= firstHandOver || !mayShareTaskWith(other));
    }
}
