package predictorder.analyzer.web.idl;

import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.inspect.Inspect;

/** The errors of the web APIs, in the words of each runtime. */
public final class WebErrors {
    public static final String FIREFOX_INVALID_STATE =
            "An attempt was made to use an object that is not, or is no longer, usable";

    private static final int LONGEST_STRING_QUOTED = 28;

    private WebErrors() {}

    /** The text that the run's runtime uses. */
    public static String pick(Realm realm, String node, String chrome, String firefox) {
        return switch (realm.run.runtime.family()) {
            case NODE -> node;
            case CHROME -> chrome;
            case FIREFOX -> firefox;
        };
    }

    /** An error whose message is already in the runtime's words, which {@link Realm#newError} would take for V8's. */
    public static JsError worded(Realm realm, Intrinsic type, String message) {
        JsError error = new JsError(realm, realm.prototype(type));
        error.describeAs(realm.text(message));
        return error;
    }

    /** An exception with the message that the run's runtime uses. */
    public static Thrown thrown(Realm realm, Intrinsic type, String node, String chrome, String firefox) {
        return new Thrown(worded(realm, type, pick(realm, node, chrome, firefox)));
    }

    /** One of Node's own errors, whose {@code code} shows in its stack and text, or before Node 12 in its name. */
    public static JsError coded(Realm realm, Intrinsic type, String code, String message) {
        JsError error = realm.newError(type, message);
        String name = error.get(Names.NAME).toText() + " [" + code + "]";
        error.put(Names.STACK, realm.text(name + ": " + message + JsError.FRAMES), Property.HIDDEN);
        boolean codeInName = !realm.has(WebChange.CODE_OUTSIDE_ERROR_NAME);
        error.put(JsString.of("code"), JsString.of(code), codeInName ? Property.HIDDEN : Property.ALL);
        if (codeInName) {
            error.put(Names.NAME, JsString.of(name), Property.HIDDEN);
        } else {
            Native describe = call -> realm.text(error.get(Names.NAME).toText() + " [" + code + "]: "
                    + error.get(Names.MESSAGE).toText());
            error.put(Names.TO_STRING, realm.newFunction("toString", 0, describe), Property.HIDDEN);
        }
        return error;
    }

    /** A TypeError that has the code on Node only. */
    public static Thrown typeError(Realm realm, String code, String message) {
        return realm.run.runtime.isNode()
                ? new Thrown(coded(realm, Intrinsic.TYPE_ERROR, code, message))
                : new Thrown(worded(realm, Intrinsic.TYPE_ERROR, message));
    }

    /**
     * An argument of the wrong type.
     *
     * @param expected how Node continues "must be", such as "of type function"
     */
    public static Thrown invalidArgument(Realm realm, String name, String expected, Value actual) {
        String kind = name.contains(".") ? "property" : "argument";
        String message = "The \"" + name + "\" " + kind + " must be " + expected + ". Received ";
        return realm.run.runtime.isNode()
                ? typeError(realm, "ERR_INVALID_ARG_TYPE", message + received(realm, actual))
                : Thrown.typeError(Marks.unknown("the browser's message"));
    }

    /** How Node names a value that has the wrong type. */
    public static String received(Realm realm, Value actual) {
        if (!realm.has(WebChange.RECEIVED_VALUE_IN_MESSAGE)) {
            return "type " + actual.typeOf();
        }
        if (actual.isNullish()) {
            return actual.toText();
        }
        if (actual instanceof JsObject object) {
            if (object.isCallable()) {
                return "function " + object.get(Names.NAME).toText();
            }
            return object.getPrototype() == null
                    ? Inspect.value(realm, object)
                    : "an instance of " + object.constructorName();
        }
        boolean isLong = actual instanceof JsString string && string.length() > LONGEST_STRING_QUOTED;
        Value shown = isLong ? JsString.of(actual.toStr().substring(0, LONGEST_STRING_QUOTED - 3) + "...") : actual;
        return "type " + actual.typeOf() + " (" + Inspect.value(realm, shown) + ")";
    }

    /** A call with fewer arguments than these. The owner is the interface that has the method or constructor. */
    public static Thrown missingArguments(Call call, String owner, String... names) {
        boolean constructs = call.newTarget() != null;
        String plural = names.length == 1 ? "" : "s";
        String needed = names.length + " argument" + plural + " required, but only " + call.count();
        String chrome = constructs ? "construct '" : "execute '" + call.name() + "' on '";
        return typeError(
                call.realm(),
                "ERR_MISSING_ARGS",
                pick(
                        call.realm(),
                        "The \"" + String.join("\" and \"", names) + "\" argument" + plural + " must be specified",
                        "Failed to " + chrome + owner + "': " + needed + " present.",
                        owner + (constructs ? " constructor" : "." + call.name()) + ": At least " + needed
                                + " passed"));
    }

    /** Converts to Web IDL's {@code [EnforceRange] unsigned long long}, in a browser. */
    public static Value enforceRange(Realm realm, Value given) {
        Value number = given.toNumeric();
        if (number instanceof Unknown unknown && unknown.least() > -1) {
            return number;
        }
        double value = number.toNumber();
        if (!(value > -1 && value < 0x1p53)) {
            throw invalidArgument(realm, "delay", "in range", number);
        }
        return JsNumber.of(Math.floor(Math.abs(value)));
    }
}
