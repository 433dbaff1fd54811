package predictorder.analyzer.web.stream;

import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.AbstractValue;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Inspect;

/** Checks the objects that a program hands to the stream classes. Node is laxer than Web IDL about some. */
public final class StreamArguments {
    private StreamArguments() {}

    /** A source, a sink or a transformer. */
    static JsObject underlying(Realm realm, String name, Value given) {
        if (given.isUndefined()) {
            return new JsObject(null);
        } else if (given instanceof AbstractValue unknown) {
            throw new ValueNeeded(unknown);
        } else if (given instanceof JsObject object) {
            return object;
        }
        throw WebErrors.invalidArgument(realm, name, "of type object", given);
    }

    /** Options or a strategy, which may also be null. */
    static JsObject options(Realm realm, String name, Value given) {
        return underlying(realm, name, given.isNullish() ? Undefined.VALUE : given);
    }

    /** A function of the object; undefined if it has none. */
    static Value callback(Realm realm, JsObject owner, String ownerName, String name) {
        Value callback = owner.get(name);
        if (callback.isCallable() || callback.isUndefined()) {
            return callback;
        } else if (realm.run.runtime.isNode() && !callback.isTruthy() && !name.equals("size")) {
            return Undefined.VALUE;
        } else if (name.equals("start")) {
            throw Thrown.typeError(Marks.unknown("message about a start that is no function"));
        }
        throw WebErrors.invalidArgument(realm, ownerName + "." + name, "of type function", callback);
    }

    /** Throws if the object has the member, which is reserved. */
    static void refuseType(Realm realm, JsObject owner, String member, String shownAs) {
        Value type = owner.get(member);
        if (!type.isUndefined()) {
            throw invalidValue(realm, Intrinsic.RANGE_ERROR, shownAs, type);
        }
    }

    static Thrown invalidValue(Realm realm, Intrinsic type, String name, Value value) {
        if (!realm.run.runtime.isNode()) {
            return new Thrown(WebErrors.worded(realm, type, Marks.unknown("the browser's message")));
        }
        String message = "The " + (name.contains(".") ? "property" : "argument") + " '" + name
                + "' is invalid. Received " + Inspect.value(realm, value);
        return new Thrown(WebErrors.coded(realm, type, "ERR_INVALID_ARG_VALUE", message));
    }

    public static <T> T instance(Realm realm, String name, Value given, Class<T> type, String className) {
        if (given instanceof AbstractValue unknown) {
            throw new ValueNeeded(unknown);
        } else if (!type.isInstance(given)) {
            throw WebErrors.invalidArgument(realm, name, "an instance of " + className, given);
        }
        return type.cast(given);
    }
}
