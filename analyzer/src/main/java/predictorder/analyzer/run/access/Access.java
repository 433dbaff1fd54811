package predictorder.analyzer.run.access;

/** One or more uses of a place by one strand, the last of them at {@code time}. */
public final class Access {
    public final Strand strand;
    public final Use use;
    long time;

    Access(Strand strand, Use use, long time) {
        this.strand = strand;
        this.use = use;
        this.time = time;
    }

    /** Whether it can interleave with the other strand inside one task, so that neither is simply first. */
    public boolean mayInterleaveWith(Strand later) {
        return strand.mayShareTaskWith(later) && !strand.surelyPrecedes(time, later);
    }
}
