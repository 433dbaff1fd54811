package predictorder.analyzer.node.io;

import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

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
}
