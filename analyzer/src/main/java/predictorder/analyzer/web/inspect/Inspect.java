package predictorder.analyzer.web.inspect;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Turns values into printed text. Each text that it returns may hold the marks of unknown parts. */
public final class Inspect {
    private Inspect() {}

    /** What {@code console.log} prints for these arguments on the run's runtime. */
    public static String format(Realm realm, Value... arguments) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < arguments.length; i++) {
            String text = plainText(realm, arguments, i);
            if (text == null) {
                return new FormatString(realm, Undefined.VALUE).apply(arguments);
            }
            line.append(i == 0 ? "" : " ").append(text);
        }
        return line.toString();
    }

    /** An argument's text if every runtime prints it alike, so that a plain quiz loads no other class; else null. */
    private static @Nullable String plainText(Realm realm, Value[] arguments, int index) {
        Value value = arguments[index];
        if (value instanceof JsString) {
            boolean plain = index == 0
                    ? arguments.length == 1 || value.toStr().indexOf('%') < 0
                    : arguments[0] instanceof JsString || realm.has(InspectChange.UNIFORM_TRAILING_ARGUMENTS);
            return plain ? value.toStr() : null;
        }
        boolean plain = value instanceof JsNumber number
                ? 1 / number.value != Double.NEGATIVE_INFINITY
                : value instanceof JsBoolean || value == Null.VALUE || value.isUndefined();
        return plain ? value.toStr() : null;
    }

    /** One value as the runtime shows it by default, a string in quotes. */
    public static String value(Realm realm, Value value) {
        return value(realm, value, Undefined.VALUE);
    }

    /** One value, with an object of options as {@code util.inspect} takes it. A browser ignores those. */
    public static String value(Realm realm, Value value, Value options) {
        return realm.run.runtime.isNode()
                ? new Inspector(realm, new InspectOptions(realm).with(options)).inspect(value)
                : new DevTools(realm).show(value);
    }

    /** What {@code console.table} prints for an object. The columns are an array, or undefined for all. */
    public static String table(Realm realm, JsObject data, Value columns) {
        return new Table(realm).draw(data, columns);
    }

    /** Defines {@code inspect}, {@code format}, {@code formatWithOptions} and {@code stripVTControlCharacters}. */
    public static void defineUtil(Realm realm, Members util) {
        UtilInspect.of(realm).defineOn(util);
    }
}
