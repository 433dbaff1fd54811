package predictorder.analyzer.run.access;

import org.jspecify.annotations.Nullable;

/** One or more uses of a place by one strand, the last of them at {@code time}. */
public final class Access {
    public final Strand strand;
    Use use;
    long time;

    /** For a count, a digest of the strand's steps and tests. */
    long details;

    /** For a store, the value, which counts by identity. */
    @Nullable
    Object stored;

    Access(Strand strand, Use use, long time) {
        this.strand = strand;
        this.use = use;
        this.time = time;
    }

    public Use use() {
        return use;
    }

    /** Whether the order of the two cannot show, given whether anything reads their place. */
    public boolean commutesWith(Access other, boolean isRead) {
        return use == other.use
                && switch (use) {
                    case READ, ADD -> true;
                    case APPEND -> !isRead;
                    case COUNT -> details == other.details;
                    case STORE -> stored == other.stored;
                    case WRITE -> false;
                };
    }

    /** Whether it can interleave with the other strand inside one task, so that neither is simply first. */
    public boolean mayInterleaveWith(Strand later) {
        return strand.mayShareTaskWith(later) && !strand.surelyPrecedes(time, later);
    }
}
