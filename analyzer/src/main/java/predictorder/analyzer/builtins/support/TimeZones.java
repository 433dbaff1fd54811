package predictorder.analyzer.builtins.support;

import java.time.Instant;
import java.time.ZoneId;

/** The JDK's table of time zones. Times and offsets are in milliseconds. */
public final class TimeZones {
    private TimeZones() {}

    public static boolean exists(String zone) {
        return ZoneId.getAvailableZoneIds().contains(zone);
    }

    /** How far the zone's clocks are ahead of UTC at a time in UTC. */
    public static double offsetAt(String zone, double time) {
        return 1000.0
                * ZoneId.of(zone)
                        .getRules()
                        .getOffset(Instant.ofEpochMilli((long) time))
                        .getTotalSeconds();
    }
}
