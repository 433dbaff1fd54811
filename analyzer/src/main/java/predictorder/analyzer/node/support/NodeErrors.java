package predictorder.analyzer.node.support;

import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Inspect;

/** Node's errors that carry a {@code code}: https://nodejs.org/api/errors.html#nodejs-error-codes */
public final class NodeErrors {
    private NodeErrors() {}

    public static JsError create(Realm realm, Intrinsic type, String code, String message) {
        return WebErrors.coded(realm, type, code, message);
    }

    public static Thrown thrown(Realm realm, Intrinsic type, String code, String message) {
        return new Thrown(create(realm, type, code, message));
    }

    /** An error with another name than its class's, such as a warning. */
    public static JsError named(Realm realm, String name, String message) {
        JsError error = realm.newError(Intrinsic.ERROR, message);
        error.put(Names.NAME, JsString.of(name), Property.HIDDEN);
        JsError.captureStack(realm, error);
        return error;
    }

    /** ERR_INVALID_ARG_TYPE. The expectation follows "must be": "of type string", "an instance of Buffer". */
    public static Thrown invalidArgType(Realm realm, String name, String expectation, Value actual) {
        if (actual instanceof Unknown unknown && unknown.type() == UnknownType.ANY) {
            throw new ValueNeeded(unknown);
        }
        String subject = name.endsWith(" argument") ? name : '"' + name + "\" " + kindOf(name);
        String expected = realm.has(CoreChange.REWORDED_ARGUMENT_ERRORS)
                ? expectation
                : expectation.replace("function", "Function").replace("an instance of", "of type");
        String message = "The " + subject + " must be " + expected + ". Received " + WebErrors.received(realm, actual);
        return thrown(realm, Intrinsic.TYPE_ERROR, "ERR_INVALID_ARG_TYPE", message);
    }

    /** ERR_INVALID_ARG_VALUE. The reason follows the name: "is invalid", "must be one of: 'a', 'b'". */
    public static Thrown invalidArgValue(Realm realm, String name, String reason, Value actual) {
        String message =
                "The " + kindOf(name) + " '" + name + "' " + reason + ". Received " + Inspect.value(realm, actual);
        return thrown(realm, Intrinsic.TYPE_ERROR, "ERR_INVALID_ARG_VALUE", message);
    }

    /** ERR_OUT_OF_RANGE. The range follows "It must be": ">= 0 && <= 255". */
    public static Thrown outOfRange(Realm realm, String name, String range, Value actual) {
        String message = "The value of \"" + name + "\" is out of range. It must be " + range + ". Received "
                + Inspect.value(realm, actual);
        return thrown(realm, Intrinsic.RANGE_ERROR, "ERR_OUT_OF_RANGE", message);
    }

    /** What an aborted operation fails with. The cause is the signal's reason, or undefined. */
    public static JsError abortError(Realm realm, Value cause) {
        JsError error = named(realm, "AbortError", "The operation was aborted");
        error.delete(Names.NAME);
        if (!cause.isUndefined()) {
            error.put(JsString.of("cause"), cause, Property.HIDDEN);
        }
        error.put("code", JsString.of("ABORT_ERR")).put("name", JsString.of("AbortError"));
        return error;
    }

    public static Value requireFunction(Realm realm, String name, Value value) {
        if (!value.isCallable()) {
            throw invalidArgType(realm, name, "of type function", value);
        }
        return value;
    }

    public static Value requireCallback(Realm realm, Value value) {
        if (!value.isCallable()) {
            throw invalidCallback(realm, value);
        }
        return value;
    }

    /** For the callback of a timer, tick or I/O call, which had an error code of its own before Node 18. */
    public static Thrown invalidCallback(Realm realm, Value value) {
        if (realm.has(CoreChange.CALLBACK_IS_PLAIN_ARGUMENT)) {
            return invalidArgType(realm, "callback", "of type function", value);
        }
        String detail =
                realm.has(CoreChange.REWORDED_ARGUMENT_ERRORS) ? ". Received " + Inspect.value(realm, value) : "";
        return thrown(realm, Intrinsic.TYPE_ERROR, "ERR_INVALID_CALLBACK", "Callback must be a function" + detail);
    }

    /** The text of a string, which may have unknown parts. An unknown of any type is taken to be a string. */
    public static String requireString(Realm realm, String name, Value value) {
        boolean mayBeString = value instanceof Unknown unknown
                ? unknown.type() != UnknownType.NUMBER && !unknown.isNullish()
                : value instanceof JsString;
        if (!mayBeString) {
            throw invalidArgType(realm, name, "of type string", value);
        }
        return value.toText();
    }

    public static boolean requireBoolean(Realm realm, String name, Value value) {
        if (!value.typeOf().equals("boolean")) {
            throw invalidArgType(realm, name, "of type boolean", value);
        }
        return value.isTruthy();
    }

    /** Throws unless the options are missing, or an object that is neither an array nor a function. */
    public static void checkOptions(Realm realm, Value options) {
        boolean fits =
                options instanceof JsObject object ? !object.isArray() && !object.isCallable() : options.isUndefined();
        if (!fits && !(options instanceof Unknown)) {
            throw invalidArgType(realm, "options", "of type object", options);
        }
    }

    public static double requireNumber(Realm realm, String name, Value value) {
        if (!value.typeOf().equals("number")) {
            throw invalidArgType(realm, name, "of type number", value);
        }
        return value.toNumber();
    }

    public static long requireInteger(Realm realm, String name, Value value, long least, long most) {
        double number = requireNumber(realm, name, value);
        if (number != Math.rint(number) || Double.isInfinite(number)) {
            throw outOfRange(realm, name, "an integer", value);
        }
        if (number < least || number > most) {
            throw outOfRange(realm, name, ">= " + least + " && <= " + most, value);
        }
        return (long) number;
    }

    /** A member of an options argument, which may itself be missing. */
    public static Value option(Value options, String name) {
        return options instanceof JsObject object ? object.get(name) : Undefined.VALUE;
    }

    private static String kindOf(String name) {
        return name.contains(".") ? "property" : "argument";
    }
}
