package predictorder.analyzer.run.access;

/** Where a job comes from. It also stands for the job as a place, which cancelling writes and starting reads. */
public final class Origin {
    Strand cause;
    long time;
    long id;
    Wait wait = Wait.ANY;
    boolean isDue;
    boolean cancelled;

    /** Whether it touches the host's own state only in ways that it reports. */
    final boolean isolated;

    Origin(Strand cause, long time, boolean isolated) {
        this.cause = cause;
        this.time = time;
        this.id = cause.nextId();
        this.isolated = isolated;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** The id of the strand that it will start, if it is a task. */
    public long id() {
        return id;
    }
}
