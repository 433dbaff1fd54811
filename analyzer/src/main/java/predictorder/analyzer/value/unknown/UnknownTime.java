package predictorder.analyzer.value.unknown;

import java.util.function.Supplier;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** What a program gets when it reads a clock. */
public final class UnknownTime {
    private UnknownTime() {}

    /** {@code Date.now()}. */
    public static Unknown now(Realm realm) {
        return ClockReadings.at(realm, read(realm));
    }

    /** Milliseconds since the run began, as {@code performance.now()} gives them. */
    public static Value uptime(Realm realm) {
        // A page's time origin lies before its first script, so no timestamp of a frame is 0.
        Moment origin = realm.run.clock.start().plus(realm.run.runtime.isNode() ? 0 : -1);
        return elapsed(realm, origin, read(realm));
    }

    private static Moment read(Realm realm) {
        Run run = realm.run;
        Moment time = run.clock.readWall();
        if (run.itinerary != null) {
            run.itinerary.read(time, run.here());
        }
        return time;
    }

    /** {@code process.hrtime.bigint()}. */
    public static Value nanoseconds(Realm realm) {
        return UnknownBigInt.ofMilliseconds(realm, uptime(realm));
    }

    static Value elapsed(Realm realm, Moment from, Moment to) {
        return Unknown.of(realm, "elapsed time", Quantity.elapsed(realm.run.clock, from, to));
    }

    /** What {@code getSeconds} gives for a time. */
    public static Value secondsOfMinute(Unknown time) {
        Supplier<Value> seconds = () -> {
            Value number = asPartOfDate("seconds", Unknown.integer(time.realm, "seconds of " + time.what(), 0, 59));
            return time.moment == null ? number : new ClockFace(time.moment, 1000, true).shownBy(number);
        };
        return Unknown.derive(time.realm, "seconds", seconds, time);
    }

    /** Notes that a new unknown number is a part of a date, such as its month, and returns it. */
    public static Value asPartOfDate(String part, Value number) {
        if (number instanceof Unknown unknown && unknown.quantity().variable instanceof Range range) {
            range.partOfDate = part;
        }
        return number;
    }
}
