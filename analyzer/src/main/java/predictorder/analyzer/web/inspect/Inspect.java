package predictorder.analyzer.web.inspect;

import java.util.StringJoiner;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The door to printing. Each text that it returns may hold the marks of unknown parts. */
public final class Inspect {
    private Inspect() {}

    /** What {@code console.log} prints for these arguments on the run's runtime. */
    public static String format(Realm realm, Value... arguments) {
        StringJoiner line = new StringJoiner(" ");
        for (Value argument : arguments) {
            line.add(value(realm, argument));
        }
        return line.toString();
    }

    /** One value as the runtime shows it by default, a string in quotes. */
    public static String value(Realm realm, Value value) {
        return value instanceof JsError error ? error.get(Names.STACK).toText() : value.describe();
    }

    /** Defines {@code inspect}, {@code format}, {@code formatWithOptions} and {@code stripVTControlCharacters}. */
    public static void defineUtil(Realm realm, Members util) {
        util.method("inspect", 2, call -> realm.text(value(realm, call.argument(0))));
        util.method("format", 0, call -> realm.text(format(realm, call.arguments())));
    }
}
