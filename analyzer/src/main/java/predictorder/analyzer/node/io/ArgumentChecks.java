package predictorder.analyzer.node.io;

import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.WebErrors;

/** Tests of what the program passes to an I/O call, which may be unknown. */
public final class ArgumentChecks {
    private ArgumentChecks() {}

    /** Whether it is that very string. An unknown value is not. */
    public static boolean isWord(Value value, String word) {
        return value instanceof JsString text && text.toStr().equals(word);
    }

    /** Stops the run if the value is unknown, where treating it as a wrong argument would be a false error. */
    public static void refuseUnknown(Value value) {
        if (value instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
    }

    /** The error for an argument of the wrong type. An unknown one may be right, so it stops the run instead. */
    public static Thrown wrongType(Realm realm, String name, String expectation, Value actual) {
        refuseUnknown(actual);
        return NodeErrors.invalidArgType(realm, name, expectation, actual);
    }

    /** The error for what a function of the program's has returned. */
    public static Thrown wrongReturn(Io io, String function, String expectation, Value actual) {
        refuseUnknown(actual);
        // Each major has its own words for an object of a nameless class, such as a generator.
        boolean nameless = actual instanceof JsObject object
                && !(object.get("constructor") instanceof JsFunction type
                        && !type.name().isEmpty());
        String received = nameless ? Marks.unknown("description of the value") : WebErrors.received(io.realm, actual);
        return new Thrown(IoError.INVALID_RETURN.create(io, expectation, function, received));
    }

    /** An options argument, which must be an object if it is given, with an AbortSignal if it has a signal. */
    public static Settings options(Realm realm, Value given) {
        if (!given.isNullish() && (!(given instanceof JsObject object) || object.isCallable() || object.isArray())) {
            throw wrongType(realm, "options", "of type object", given);
        }
        Settings options = new Settings(given);
        if (options.has("signal")) {
            requireSignal(realm, "options.signal", options.get("signal"));
        }
        return options;
    }

    public static void requireSignal(Realm realm, String name, Value given) {
        if (!(given instanceof JsObject signal && signal.has(JsString.of("aborted")))) {
            throw wrongType(realm, name, "an instance of AbortSignal", given);
        }
    }
}
