package predictorder.analyzer.builtins.date;

import java.util.List;
import java.util.Locale;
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
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://tc39.es/ecma262/#sec-date-objects */
public final class DateClass extends BuiltinClass {
    /** The greatest value of each of the {@link DateFields} after the year. */
    private static final List<Integer> GREATEST = List.of(11, 31, 23, 59, 59, 999);

    private DateClass(Realm realm) {
        super(realm, "Date", 7);
    }

    public static NativeClass create(Realm realm) {
        return new DateClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.pure(UnknownType.STRING).methods(this, """
                toString/0 toDateString/0 toTimeString/0 toISOString/0 toUTCString/0 toLocaleString/0
                toLocaleDateString/0 toLocaleTimeString/0""");
        alias(members, JsString.of("toGMTString"), "toUTCString");
        Members numeric = members.pure(UnknownType.NUMBER);
        numeric.methods(this, "getTime/0 valueOf/0 getTimezoneOffset/0 getDay/0 getUTCDay/0 getYear/0");
        members.methods(this, "setTime/1 setYear/1 toJSON/1");
        for (int field = 0; field < DateFields.NAMES.size(); field++) {
            for (String zone : List.of("", "UTC")) {
                numeric.method("get" + zone + DateFields.NAMES.get(field), 0, this);
                members.method("set" + zone + DateFields.NAMES.get(field), settableFrom(field), this);
            }
        }
        members.unmodelled("Date.prototype.", "toTemporalInstant");
        Value toPrimitive = realm.newFunction(JsSymbol.TO_PRIMITIVE.functionName(), 1, this);
        members.target().put(JsSymbol.TO_PRIMITIVE, toPrimitive, Property.CONFIGURABLE);
    }

    /** A setter also takes the smaller fields of the date, or of the time of day. */
    private static int settableFrom(int field) {
        return (field < DateFields.HOURS ? DateFields.HOURS : DateFields.NAMES.size()) - field;
    }

    @Override
    protected void staticMembers(Members members) {
        members.methods(this, "now/0");
        members.pure(UnknownType.NUMBER).methods(this, "parse/1 UTC/7");
    }

    @Override
    protected Value construct(Call call) {
        JsDate date = new JsDate(realm, JsNumber.NAN);
        if (call.count() == 0) {
            date.setTime(Unknown.now(realm), false);
        } else if (call.count() > 1) {
            date.setTime(fromFields(call), true);
        } else if (call.argument(0) instanceof JsDate other) {
            date.setTime(other.timeIn(other.isLocal()), other.isLocal());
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
        return realm.text(Unknown.now(realm).toText());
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

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "now" -> Unknown.now(realm);
            case "parse" -> parse(call.argument(0).toStr()).time();
            case "UTC" -> fromFields(call);
            case "toJSON" -> toJson(realm.toObject(call.self()));
            case "[Symbol.toPrimitive]" -> toPrimitive(receiver(call, JsObject.class), call.argument(0));
            default -> {
                if (!(Arguments.known(call.self()) instanceof JsDate date)) {
                    throw call.name().startsWith("get")
                            ? Thrown.typeError("this is not a Date object.")
                            : incompatibleReceiver(call);
                }
                yield callOn(date, call);
            }
        };
    }

    private Value callOn(JsDate date, Call call) {
        String name = call.name();
        if (name.equals("getTime") || name.equals("valueOf")) {
            return date.time();
        }
        if (name.equals("setTime")) {
            date.setTime(clipped(call.argument(0)), false);
            return date.time();
        }
        boolean local = !name.contains("UTC") && !name.contains("ISO");
        if (name.startsWith("to")) {
            return text(call, date.timeIn(local).toNumber());
        }
        String field = name.substring(local ? "get".length() : "getUTC".length());
        return name.startsWith("get") ? get(date.timeIn(local), field, local) : set(call, date, field, local);
    }

    private Value get(Value time, String field, boolean local) {
        int position = DateFields.NAMES.indexOf(field);
        if (field.equals("TimezoneOffset") && !time.equals(JsNumber.NAN)) {
            realm.run.assume(Phrase.of("library.assume-time-zone"));
            return JsNumber.of(0);
        }
        if (time instanceof Unknown unknown && field.equals("Seconds")) {
            return unknown.secondsOfMinute();
        }
        if (time instanceof Unknown unknown && (position > 0 || field.equals("Day"))) {
            String what = field.toLowerCase(Locale.ROOT) + " of " + unknown.what();
            int greatest = position < 0 ? 6 : GREATEST.get(position - 1);
            return unknown.remember(
                    field + local, () -> Unknown.integer(realm, what, field.equals("Date") ? 1 : 0, greatest));
        }
        if (time instanceof Unknown unknown
                && position == 0
                && unknown.most() - unknown.least() < DateFields.FARTHEST_TIME) {
            double earliest = DateFields.split(unknown.least())[0];
            double latest = DateFields.split(unknown.most())[0];
            return unknown.remember(
                    field + local, () -> Unknown.integer(realm, "year of " + unknown.what(), earliest, latest));
        }
        if (Double.isNaN(time.toNumber())) {
            return time;
        }
        if (field.equals("Day")) {
            return JsNumber.of(DateFields.of(time.toNumber()).getDayOfWeek().getValue() % 7);
        }
        double[] fields = DateFields.split(time.toNumber());
        return JsNumber.of(position < 0 ? fields[0] - 1900 : fields[position]);
    }

    private Value set(Call call, JsDate date, String field, boolean local) {
        Value time = date.timeIn(local);
        boolean invalid = time instanceof JsNumber known && Double.isNaN(known.value);
        double[] fields = DateFields.split(invalid || time instanceof Unknown ? 0 : time.toNumber());
        boolean shortYear = field.equals("Year");
        int first = shortYear ? 0 : DateFields.NAMES.indexOf(field);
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

    private Value text(Call call, double time) {
        String method = call.name();
        if (Double.isNaN(time) && method.equals("toISOString")) {
            throw Thrown.rangeError("Invalid time value");
        }
        if (Double.isNaN(time)) {
            return JsString.of(DateText.INVALID);
        }
        if (method.startsWith("toLocale") && !Locales.isPlainEnglish(call, 0)) {
            return Locales.unknownText(realm, "date");
        }
        if (method.equals("toString") || method.equals("toTimeString")) {
            realm.run.assume(Phrase.of("library.assume-time-zone"));
        }
        return JsString.of(DateText.of(method, DateFields.of(time)));
    }

    private Value toJson(JsObject date) {
        boolean invalid = date.toPrimitive("number") instanceof JsNumber time && !Double.isFinite(time.value);
        return invalid ? Null.VALUE : date.invoke("toISOString");
    }

    private static Value toPrimitive(JsObject date, Value hint) {
        return switch (hint instanceof JsString ? hint.toStr() : "") {
            case "string", "default" -> date.ordinaryToPrimitive(true);
            case "number" -> date.ordinaryToPrimitive(false);
            default -> throw Thrown.typeError("Invalid hint: " + hint.describe());
        };
    }
}
