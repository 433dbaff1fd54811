package predictorder.analyzer.builtins.date;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.builtins.support.TimeZones;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The time zone that the program has chosen through {@code process.env.TZ}, if it has. */
public final class LocalZone {
    /** Outside the years from 1970 to 2037, the engines' tables of zones and the JDK's differ. */
    private static final double LAST_RULED_TIME = 2.145e12;

    private static final double DAY = 86_400_000;

    private final Realm realm;
    private Value name = Undefined.VALUE;

    private LocalZone(Realm realm) {
        this.realm = realm;
    }

    /** Undefined stands for the machine's own zone. */
    public static void choose(Realm realm, Value name) {
        realm.part(LocalZone.class, LocalZone::new).name = name;
    }

    /** Null as long as the zone is the machine's. */
    static @Nullable LocalZone chosenIn(Realm realm) {
        LocalZone zone = realm.findPart(LocalZone.class);
        return zone == null || zone.name.isUndefined() ? null : zone;
    }

    /** Whether the runtime writes the zone as it does that of a machine on UTC. */
    boolean isUtc() {
        return name.equals(JsString.of("UTC")) && realm.has(LibraryChange.ZONE_CAN_CHANGE);
    }

    /** Turns a time in UTC into the time that local clocks show, or the other way round. */
    Value convert(Value time, boolean toLocal) {
        if (!(time instanceof JsNumber known) || Double.isNaN(known.value) || isUtc()) {
            return time;
        }
        if (known.value < -DAY || known.value > LAST_RULED_TIME || !isKnown()) {
            Supplier<Value> shifted = () -> Unknown.integer(realm, "local time", known.value - DAY, known.value + DAY);
            return Unknown.derive(realm, List.of(LocalZone.class, toLocal), shifted, time, name);
        }
        realm.run.assume(Phrase.of("library.assume-zone-rules", name.toStr()));
        String zone = name.toStr();
        return JsNumber.of(toLocal ? known.value + TimeZones.offsetAt(zone, known.value) : toUtc(zone, known.value));
    }

    /** In a gap and in an overlap, the language takes the offset from before the change. */
    private static double toUtc(String zone, double local) {
        double before = TimeZones.offsetAt(zone, local - DAY);
        double after = TimeZones.offsetAt(zone, local + DAY);
        boolean changed =
                TimeZones.offsetAt(zone, local - before) != before && TimeZones.offsetAt(zone, local - after) == after;
        return local - (changed ? after : before);
    }

    private boolean isKnown() {
        return name instanceof JsString && realm.has(LibraryChange.ZONE_CAN_CHANGE) && Locales.isZone(name.toStr());
    }
}
