package predictorder.analyzer.builtins.date;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.ToPrimitive;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Curve;
import predictorder.analyzer.value.unknown.Domain;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownTime;

/** https://tc39.es/ecma262/#sec-date-objects */
public final class DateClass extends BuiltinClass {
    /** The greatest value of each of the {@link DateFields} after the year. */
    private static final List<Integer> GREATEST = List.of(11, 31, 23, 59, 59, 999);

    private static final List<Integer> LAST_DAYS = List.of(31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31);
    private static final int MINUTES_PER_DAY = 1440;

    private DateClass(Realm realm) {
        super(realm, "Date", 7);
    }

    public static NativeClass create(Realm realm) {
        return new DateClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        Members texts = members.pure(UnknownType.STRING);
        texts.method("toString", 0, call -> textWithZone(call, DateText::full));
        texts.method("toDateString", 0, call -> text(time(call, true), DateText::day));
        texts.method("toTimeString", 0, call -> textWithZone(call, DateText::timeOfDay));
        texts.method("toISOString", 0, Domain.validDates(this::isoText));
        texts.method("toUTCString", 0, call -> text(time(call, false), DateText::utc));
        texts.method("toLocaleString", 0, call -> localizedText(call, DateText::localized));
        texts.method("toLocaleDateString", 0, call -> localizedText(call, DateText::localizedDay));
        texts.method("toLocaleTimeString", 0, call -> localizedText(call, DateText::localizedTime));
        alias(members, JsString.of("toGMTString"), "toUTCString");
        Members numeric = members.pure(UnknownType.NUMBER);
        numeric.method("getTime", 0, call -> dateToRead(call).time());
        numeric.method("valueOf", 0, call -> date(call).time());
        numeric.method("getTimezoneOffset", 0, call -> zoneOffset(dateToRead(call)));
        numeric.method("getDay", 0, call -> weekday(call, true));
        numeric.method("getUTCDay", 0, call -> weekday(call, false));
        numeric.method("getYear", 0, call -> yearsSince1900(dateToRead(call).timeIn(true)));
        members.method("setTime", 1, call -> setTime(date(call), call.argument(0)));
        members.method("setYear", 1, call -> set(call, DateFields.YEAR, true, /* shortYear= */ true));
        members.method("toJSON", 1, call -> toJson(realm.toObject(call.self())));
        for (int field = 0; field < DateFields.NAMES.size(); field++) {
            defineField(members, field, true);
            defineField(members, field, false);
        }
        members.unmodelled("Date.prototype.", "toTemporalInstant");
        Value toPrimitive = realm.newFunction(
                JsSymbol.TO_PRIMITIVE.functionName(),
                1,
                call -> toPrimitive(receiver(call, JsObject.class), call.argument(0)));
        members.target().put(JsSymbol.TO_PRIMITIVE, toPrimitive, Property.CONFIGURABLE);
    }

    /** Defines a pair such as {@code getHours} and {@code setHours}, or {@code getUTCHours} and {@code setUTCHours}. */
    private void defineField(Members members, int field, boolean local) {
        String name = (local ? "" : "UTC") + DateFields.NAMES.get(field);
        members.pure(UnknownType.NUMBER).method("get" + name, 0, call -> get(call, field, local));
        members.method("set" + name, settableFrom(field), call -> set(call, field, local, /* shortYear= */ false));
    }

    /** A setter also takes the smaller fields of the date, or of the time of day. */
    private static int settableFrom(int field) {
        return (field < DateFields.HOURS ? DateFields.HOURS : DateFields.NAMES.size()) - field;
    }

    @Override
    protected void staticMembers(Members members) {
        members.varying().method("now", 0, call -> UnknownTime.now(realm));
        Members numeric = members.pure(UnknownType.NUMBER);
        numeric.method("parse", 1, call -> parse(call.argument(0).toStr()).time());
        numeric.method("UTC", 7, this::fromFields);
    }

    @Override
    protected Value construct(Call call) {
        JsDate date = new JsDate(realm, JsNumber.NAN);
        if (call.count() == 0) {
            date.setTime(UnknownTime.now(realm), false);
        } else if (call.count() > 1) {
            date.setTime(fromFields(call), true);
        } else if (call.argument(0) instanceof JsDate other) {
            date.copyFrom(other);
        } else {
            Value primitive = Arguments.settled(call.argument(0).toPrimitive("default"));
            if (primitive instanceof JsString text) {
                date = parse(text.toStr());
            } else {
                date.setTime(clipped(primitive), false);
            }
        }
        date.setPrototype(call.prototypeOr(prototype()));
        return date;
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return realm.text(UnknownTime.now(realm).toText());
    }

    private static Value clipped(Value time) {
        Value number = time.toNumeric();
        return number instanceof Unknown ? number : JsNumber.of(DateFields.clip(number.toNumber()));
    }

    private Value unknownTime() {
        return Unknown.integer(realm, "date", -DateFields.FARTHEST_TIME, DateFields.FARTHEST_TIME);
    }

    private JsDate parse(String text) {
        realm.run.budget.charge(text.length());
        DateParser.Parsed parsed = DateParser.parse(text);
        return parsed == null
                ? new JsDate(realm, Unknown.of(realm, UnknownType.NUMBER, "date read from " + Marks.excerpt(text)))
                : new JsDate(realm, prototype(), JsNumber.of(parsed.time()), parsed.local());
    }

    private Value fromFields(Call call) {
        double[] fields = {Double.NaN, 0, 1, 0, 0, 0, 0};
        if (!readFields(call, fields, 0, Math.min(call.count(), fields.length))) {
            return unknownTime();
        }
        fields[0] = DateFields.fullYear(fields[0]);
        return JsNumber.of(DateFields.join(fields));
    }

    /** Copies arguments into the fields, and tells whether all were known. */
    private static boolean readFields(Call call, double[] fields, int first, int count) {
        boolean known = true;
        for (int i = 0; i < count; i++) {
            Value number = call.argument(i).toNumeric();
            known &= !(number instanceof Unknown);
            fields[first + i] = number instanceof Unknown ? 0 : number.toNumber();
        }
        return known;
    }

    private JsDate date(Call call) {
        if (Arguments.known(call.self()) instanceof JsDate date) {
            return date;
        }
        throw incompatibleReceiver(call);
    }

    /** The receiver of a method such as {@code getHours}, for which V8 has a message of its own. */
    private static JsDate dateToRead(Call call) {
        if (Arguments.known(call.self()) instanceof JsDate date) {
            return date;
        }
        throw Thrown.typeError("this is not a Date object.");
    }

    private Value zoneOffset(JsDate date) {
        Value time = date.timeIn(true);
        LocalZone zone = LocalZone.chosenIn(realm);
        if (zone != null && !zone.isUtc()) {
            return time instanceof Unknown unknown
                    ? Unknown.derive(
                            realm,
                            "offset",
                            () -> Unknown.number(realm, "offset of the time zone", -MINUTES_PER_DAY, MINUTES_PER_DAY),
                            unknown)
                    : JsNumber.of((date.time().toNumber() - time.toNumber()) / 60_000);
        }
        if (time.equals(JsNumber.NAN)) {
            return time;
        }
        realm.run.assume(Phrase.of("library.assume-time-zone"));
        return JsNumber.of(0);
    }

    private Value weekday(Call call, boolean local) {
        Value time = dateToRead(call).timeIn(local);
        if (time instanceof Unknown unknown) {
            return unknownPart(unknown, local, "day", 0, 6);
        }
        return Double.isNaN(time.toNumber())
                ? time
                : JsNumber.of(DateFields.of(time.toNumber()).getDayOfWeek().getValue() % 7);
    }

    private static Value yearsSince1900(Value time) {
        return Double.isNaN(time.toNumber())
                ? time
                : JsNumber.of(DateFields.split(time.toNumber())[DateFields.YEAR] - 1900);
    }

    private Value get(Call call, int field, boolean local) {
        Value time = dateToRead(call).timeIn(local);
        if (time instanceof Unknown unknown) {
            return unknownField(unknown, field, local);
        }
        return Double.isNaN(time.toNumber()) ? time : JsNumber.of(DateFields.split(time.toNumber())[field]);
    }

    private Value unknownField(Unknown time, int field, boolean local) {
        if (field == DateFields.YEAR) {
            return mayBeInvalid(time)
                    ? unknownPart(time, local, "year", -DateFields.FARTHEST_YEAR, DateFields.FARTHEST_YEAR)
                    : Unknown.derive(
                            realm,
                            "year",
                            () -> Curve.WHOLE.of(time, "year of " + time.what(), DateClass::yearOf),
                            time);
        } else if (field == DateFields.SECONDS && !mayBeInvalid(time)) {
            return UnknownTime.secondsOfMinute(time);
        }
        String name = DateFields.NAMES.get(field).toLowerCase(Locale.ROOT);
        Value part = unknownPart(time, local, name, field == DateFields.DAY_OF_MONTH ? 1 : 0, GREATEST.get(field - 1));
        if (field != DateFields.DAY_OF_MONTH || mayBeInvalid(time)) {
            return part;
        }
        Value month = unknownField(time, field - 1, local);
        Value lastDay = month instanceof Unknown index
                ? Unknown.derive(realm, "last day", () -> Curve.lookUp(index, LAST_DAYS), index)
                : JsNumber.of(LAST_DAYS.get(month.toInt32()).intValue());
        return Curve.extreme(realm, false, part, lastDay);
    }

    private static double yearOf(double time) {
        return DateFields.split(time)[DateFields.YEAR];
    }

    private static boolean mayBeInvalid(Unknown time) {
        return time.mayBeNaN() || Math.max(-time.least(), time.most()) > DateFields.FARTHEST_TIME;
    }

    /** A part of an unknown time, which is the same whenever it is asked for. */
    private Value unknownPart(Unknown time, boolean local, String part, double least, double most) {
        String what = part + " of " + time.what();
        Supplier<Value> make = () -> mayBeInvalid(time)
                ? Unknown.integerOrNaN(realm, what, least, most)
                : Unknown.integer(realm, what, least, most);
        return Unknown.derive(realm, List.of(part, local), () -> UnknownTime.asPartOfDate(part, make.get()), time);
    }

    private static Value setTime(JsDate date, Value time) {
        date.setTime(clipped(time), false);
        return date.time();
    }

    /** Sets the fields from {@code first} on. With {@code shortYear}, it sets only the year, and 99 means 1999. */
    private Value set(Call call, int first, boolean local, boolean shortYear) {
        JsDate date = date(call);
        Value time = date.timeIn(local);
        boolean invalid = time instanceof JsNumber known && Double.isNaN(known.value);
        double[] fields = DateFields.split(invalid || time instanceof Unknown ? 0 : time.toNumber());
        int count = shortYear ? 1 : Math.max(1, Math.min(call.count(), settableFrom(first)));
        if (!readFields(call, fields, first, count) || time instanceof Unknown) {
            date.setTime(unknownTime(), false);
        } else if (invalid && first > 0) {
            return time;
        } else {
            fields[0] = shortYear ? DateFields.fullYear(fields[0]) : fields[0];
            date.setTime(JsNumber.of(DateFields.join(fields)), local);
        }
        return date.time();
    }

    private double time(Call call, boolean local) {
        return date(call).timeIn(local).toNumber();
    }

    private static Value text(double time, Function<LocalDateTime, String> form) {
        return JsString.of(Double.isNaN(time) ? DateText.INVALID : form.apply(DateFields.of(time)));
    }

    private Value isoText(Call call) {
        double time = time(call, false);
        if (Double.isNaN(time)) {
            throw Thrown.rangeError("Invalid time value");
        }
        return text(time, DateText::iso);
    }

    private Value textWithZone(Call call, Function<LocalDateTime, String> form) {
        double time = time(call, true);
        LocalZone zone = LocalZone.chosenIn(realm);
        if (zone != null && !zone.isUtc() && !Double.isNaN(time)) {
            String text = text(time, form).toStr();
            return realm.text(text.substring(0, text.indexOf("GMT")) + Marks.unknown("time zone"));
        } else if (zone == null && !Double.isNaN(time)) {
            realm.run.assume(Phrase.of("library.assume-time-zone"));
        }
        return text(time, form);
    }

    private Value localizedText(Call call, Function<LocalDateTime, String> form) {
        Locales.check(call, 0);
        double time = time(call, true);
        return Double.isNaN(time) || Locales.isPlainEnglish(call, 0)
                ? text(time, form)
                : Locales.unknownText(call, "date", JsNumber.of(time));
    }

    private Value toJson(JsObject date) {
        boolean invalid = date.toPrimitive("number") instanceof JsNumber time && !Double.isFinite(time.value);
        return invalid ? Null.VALUE : date.invoke("toISOString");
    }

    private static Value toPrimitive(JsObject date, Value hint) {
        return switch (hint instanceof JsString ? hint.toStr() : "") {
            case "string", "default" -> ToPrimitive.ordinary(date, true);
            case "number" -> ToPrimitive.ordinary(date, false);
            default -> throw Thrown.typeError("Invalid hint: " + hint.describe());
        };
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
