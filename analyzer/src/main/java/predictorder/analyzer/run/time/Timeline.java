package predictorder.analyzer.run.time;

import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;
import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.state.NotCompared;

/**
 * The present of a loop that is not running. Loops work side by side, so what one spends does not move the clock of
 * another. All readings share one set of bounds, which is how a message relates the times of two loops.
 */
public final class Timeline {
    private int id;
    private Moment anchor;
    private Moment last;
    private @Nullable Moment lastWall;

    @NotCompared(TEXTBOOK)
    private transient long nominalMicroseconds;

    @NotCompared(WITHIN_TASK)
    private transient long work;

    /** A new one that starts at the clock's present. Its id must be positive, and its own. */
    public Timeline(Clock clock, int id) {
        this.id = id;
        this.anchor = clock.read();
        this.last = clock.hold(anchor);
        this.lastWall = latestWallTime(clock);
        this.nominalMicroseconds = clock.nominalMicroseconds;
    }

    /** Makes this the clock's present, and keeps the one that the clock had. A second call undoes the first. */
    public void exchange(Clock clock, Budget budget) {
        Reading nextAnchor = anchor.reading;
        Reading nextLast = last.reading;
        Reading nextWall = lastWall == null ? null : lastWall.reading;
        long nextNominal = nominalMicroseconds;
        long nextWork = work;
        int nextId = id;

        anchor = new Moment(clock.anchor, 0);
        last = new Moment(clock.last, 0);
        lastWall = clock.lastWall == null ? null : new Moment(clock.lastWall, 0);
        nominalMicroseconds = clock.nominalMicroseconds;
        work = budget.work() - clock.workBefore + clock.extraWork;
        id = clock.timeline;

        clock.anchor = nextAnchor;
        clock.last = nextLast;
        clock.lastWall = nextWall;
        clock.nominalMicroseconds = nextNominal;
        clock.workBefore = budget.work();
        clock.extraWork = nextWork;
        clock.timeline = nextId;
    }

    /** Its loop has ended. */
    public void release(Clock clock) {
        clock.release(anchor);
        clock.release(last);
        if (lastWall != null) {
            clock.release(lastWall);
        }
    }

    /** The latest time that the running loop's program has seen, held for {@link #passWallTime}; null if none. */
    public static @Nullable Moment latestWallTime(Clock clock) {
        return clock.lastWall == null ? null : clock.hold(new Moment(clock.lastWall, 0));
    }

    /** The running loop has heard from one that had seen this time, and so cannot see an earlier one. */
    public static void passWallTime(Clock clock, @Nullable Moment seen) {
        if (seen != null && clock.lastWall == null) {
            clock.lastWall = seen.reading;
        } else if (seen != null && clock.lastWall != null) {
            Moment own = new Moment(clock.lastWall, 0);
            clock.lastWall = clock.later(own, seen).reading;
            clock.release(own);
            clock.release(seen);
        }
    }
}
