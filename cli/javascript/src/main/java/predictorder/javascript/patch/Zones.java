package predictorder.javascript.patch;

import org.teavm.jso.JSBody;
import predictorder.analyzer.builtins.support.TimeZones;

/** Time zones from the engine, so that the script needs no table of its own. */
public final class Zones {
    private Zones() {}

    /** The engine takes a name in any case, and the JDK does not. */
    @Replaces(TimeZones.class)
    @JSBody(params = "zone", script = """
            try {
              var name = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
              return name === zone || name.toLowerCase() !== zone.toLowerCase();
            } catch (unknown) {
              return false;
            }
            """)
    public static native boolean exists(String zone);

    /** The engine writes an offset as "GMT", "GMT+05:30" or "GMT-00:44:30". */
    @Replaces(TimeZones.class)
    @JSBody(
            params = {"zone", "time"},
            script = """
            var text = new Date(time).toLocaleString('en', { timeZone: zone, timeZoneName: 'longOffset' });
            var parts = /GMT(?:(.)(..):(..)(?::(..))?)?$/.exec(text);
            var seconds = (parts[2] || 0) * 3600 + (parts[3] || 0) * 60 + (parts[4] || 0) * 1;
            return (parts[1] === '+' ? 1000 : -1000) * seconds + 0;
            """)
    public static native double offsetAt(String zone, double time);
}
