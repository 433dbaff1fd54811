package predictorder.analyzer.builtins.date;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * A Date. The machine's time zone is unknown, so it remembers whether it was given in local time or in UTC: reading it
 * the same way needs no offset, and reading it the other way assumes that the offset is zero.
 */
public final class JsDate extends JsObject {
    private final Realm realm;
    private Value time;
    private boolean local;

    /** The time is a number of milliseconds since 1970 in UTC, known or not. */
    public JsDate(Realm realm, Value time) {
        this(realm, realm.prototype(Intrinsic.DATE), time, false);
    }

    JsDate(Realm realm, JsObject prototype, Value time, boolean local) {
        super(prototype);
        this.realm = realm;
        this.time = time;
        setTime(time, local);
    }

    /** What {@code getTime} gives. */
    public Value time() {
        return timeIn(false);
    }

    Value timeIn(boolean localTime) {
        note(AccessLog.INNER, Use.READ);
        LocalZone zone = localTime ? LocalZone.chosenIn(realm) : null;
        if (zone != null) {
            return zone.convert(timeIn(false), true);
        }
        Value settled = Arguments.settled(time);
        if (localTime != local && settled instanceof JsNumber known && !Double.isNaN(known.value)) {
            realm.run.assume(Phrase.of("library.assume-time-zone"));
        }
        return settled;
    }

    void copyFrom(JsDate other) {
        time = other.time;
        local = other.local;
    }

    void setTime(Value next, boolean localTime) {
        note(AccessLog.INNER, Use.WRITE);
        LocalZone zone = localTime ? LocalZone.chosenIn(realm) : null;
        time = zone == null ? next : zone.convert(next, false);
        local = localTime && zone == null;
    }

    /** What {@code toISOString} gives, marked if it is unknown; or "Invalid Date". */
    public String isoText() {
        if (time() instanceof Unknown unknown) {
            return unknown.toText();
        }
        return Double.isNaN(time().toNumber()) ? DateText.INVALID : DateText.iso(DateFields.of(time().toNumber()));
    }
}
