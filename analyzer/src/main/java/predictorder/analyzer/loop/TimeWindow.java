package predictorder.analyzer.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;

/** The time within which something happens. */
public final class TimeWindow {
    public final Moment earliest;

    /** By when a free loop gets to it; null if there is no bound. */
    public final @Nullable Moment latest;

    /** Its time on the textbook run. */
    @NotCompared(TEXTBOOK)
    public final transient long usual;

    public TimeWindow(Moment earliest, @Nullable Moment latest, long usual) {
        this.earliest = earliest;
        this.latest = latest;
        this.usual = usual;
    }

    /** What a free loop does as soon as a moment has come. */
    public static TimeWindow promptlyAt(Clock clock, Moment moment) {
        return new TimeWindow(moment, moment.plus(clock.scaled(Clock.STEP)), moment.nominal());
    }

    /** A window, already held, for whichever of these comes first. None of them is before the present. */
    public static TimeWindow ofFirst(Clock clock, List<TimeWindow> windows) {
        Moment now = clock.read();
        Moment earliest = windows.get(0).earliest;
        Moment latest = null;
        long usual = Long.MAX_VALUE;
        for (TimeWindow window : windows) {
            if (!clock.mustBeNotAfter(earliest, window.earliest)) {
                earliest = clock.mustBeNotAfter(window.earliest, earliest) ? window.earliest : now;
            }
            if (window.latest != null && (latest == null || window.latest.nominal() < latest.nominal())) {
                latest = window.latest;
            }
            usual = Math.min(usual, window.usual);
        }
        Moment prompt = now.plus(clock.scaled(Clock.STEP));
        TimeWindow first = new TimeWindow(
                clock.mustBeNotAfter(earliest, now) ? clock.hold(now) : clock.hold(earliest),
                latest == null ? null : clock.later(latest, prompt),
                Math.max(usual, now.nominal()));
        clock.release(now);
        return first;
    }

    /** For a window whose moments are held. */
    public void release(Clock clock) {
        clock.release(earliest);
        if (latest != null) {
            clock.release(latest);
        }
    }
}
