package predictorder.analyzer.builtins.support;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

/** Checks and conversions of arguments. None of them takes an unknown value for a known one. */
public final class Arguments {
    private Arguments() {}

    /** The value, which must be known exactly. */
    public static Value known(Value value) {
        Value settled = settled(value);
        if (settled instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
        return settled;
    }

    /** The exact value of an unknown, if the run's choices have left only one; else the value as it is. */
    public static Value settled(Value value) {
        return value instanceof Unknown unknown ? unknown.settled() : value;
    }

    /** The value if it is an object, or null if it is certainly a primitive. */
    public static @Nullable JsObject asObject(Value value) {
        if (value instanceof Unknown unknown
                && (unknown.type() == UnknownType.ANY || unknown.type() == UnknownType.OBJECT)) {
            return asObject(known(unknown));
        }
        return value instanceof JsObject object ? object : null;
    }

    /** An object, or else a TypeError with the message, in which {@code %} stands for the value. */
    public static JsObject object(Value value, String message) {
        JsObject object = asObject(value);
        if (object == null) {
            throw Thrown.typeError(message.replace("%", value.describe()));
        }
        return object;
    }

    /** A function, or else V8's TypeError, which names a primitive's type too: {@code number 1 is not a function}. */
    public static Value function(Realm realm, Value value) {
        if (value.isCallable()) {
            return value;
        }
        throw Thrown.typeError((realm.has(LibraryChange.CALLBACK_ERROR_SHOWS_TYPE) ? withType(value) : value.describe())
                + " is not a function");
    }

    private static String withType(Value value) {
        if (value instanceof JsString) {
            return "string \"" + value.toStr() + "\"";
        }
        boolean printsValue = value instanceof JsNumber || value instanceof JsBoolean || value == Null.VALUE;
        return printsValue ? value.typeOf() + " " + value.toStr() : value.typeOf();
    }

    /** ToIntegerOrInfinity. An unknown whole number with few possible values is tried with each of them. */
    public static double integer(Value value) {
        if (value instanceof Unknown unknown && unknown.type() == UnknownType.NUMBER) {
            return unknown.toKey().toInteger();
        }
        return value.toInteger();
    }

    /** A position from 0 to the length. A negative one counts from the end, and undefined gives the fallback. */
    public static long position(Value value, long length, long fallback) {
        if (value.isUndefined()) {
            return fallback;
        }
        double position = integer(value);
        return (long) (position < 0 ? Math.max(0, length + position) : Math.min(position, (double) length));
    }

    /** The index that {@code at} and {@code with} mean, or -1 if it is out of range. */
    public static long relativeIndex(Value value, long length) {
        double relative = integer(value);
        double index = relative < 0 ? length + relative : relative;
        return index >= 0 && index < length ? (long) index : -1;
    }

    /** ToIndex, with the message of its RangeError, in which {@code %} stands for the value. */
    public static long index(Value value, String message) {
        double index = integer(value);
        if (index < 0 || index > JsNumber.MAX_SAFE_INTEGER) {
            throw Thrown.rangeError(message.replace("%", value.describe()));
        }
        return (long) index;
    }

    /** CreateListFromArrayLike. */
    public static Value[] list(Realm realm, Value arrayLike) {
        JsObject object = object(arrayLike, "CreateListFromArrayLike called on non-object");
        long length = object.length();
        realm.run.budget.allocate(4 * length);
        Value[] values = new Value[(int) length];
        for (int i = 0; i < length; i++) {
            values[i] = object.getIndex(i);
        }
        return values;
    }

    /** Invoke: calls a method of any value. */
    public static Value invoke(Realm realm, Value base, Key name, Value... arguments) {
        return realm.get(base, name).call(base, arguments);
    }

    /** CreateDataPropertyOrThrow. */
    public static void createData(JsObject target, Key key, Value value) {
        target.defineOrThrow(key, Property.data(value, Property.ALL));
    }
}
