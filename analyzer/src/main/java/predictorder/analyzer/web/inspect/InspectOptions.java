package predictorder.analyzer.web.inspect;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/util.html#utilinspectobject-options */
final class InspectOptions {
    /** The value of {@link #compact} for the option {@code true}, which is the layout of Node 10. */
    static final int PACKED = -1;

    boolean showHidden;
    boolean colors;
    boolean customInspect = true;
    boolean showProxy;
    boolean numericSeparator;
    double depth = 2;
    double maxArrayLength = 100;
    double maxStringLength;
    double breakLength;

    /** How many levels of inner objects may share a line. */
    int compact;

    Value sorted = JsBoolean.FALSE;
    Value getters = JsBoolean.FALSE;

    private final Realm realm;
    private final List<JsObject> given = new ArrayList<>();

    /** The runtime's defaults, with what the program has changed in {@code util.inspect.defaultOptions}. */
    InspectOptions(Realm realm) {
        this.realm = realm;
        JsRuntime runtime = realm.run.runtime;
        maxStringLength = runtime.has(InspectChange.STRING_LENGTH_LIMIT) ? 10_000 : Double.POSITIVE_INFINITY;
        breakLength = runtime.has(InspectChange.BRACKETS_ON_OWN_LINES) ? 80 : 60;
        compact = runtime.has(InspectChange.BRACKETS_ON_OWN_LINES) ? 3 : PACKED;
        UtilInspect util = realm.findPart(UtilInspect.class);
        if (util != null) {
            with(util.changedDefaults());
        }
    }

    /** Takes over the options of an object. Any other value changes nothing. */
    InspectOptions with(Value options) {
        if (options instanceof JsObject object) {
            given.add(object);
            for (Key key : object.enumerableKeys()) {
                set(key.toStr(), object.get(key));
            }
        }
        return this;
    }

    void set(String name, Value value) {
        switch (name) {
            case "showHidden" -> showHidden = value.isTruthy();
            case "colors" -> colors = value.isTruthy();
            case "customInspect" -> customInspect = value.isTruthy();
            case "showProxy" -> showProxy = value.isTruthy();
            case "numericSeparator" ->
                numericSeparator = value.isTruthy() && realm.has(InspectChange.NUMERIC_SEPARATOR);
            case "depth" -> depth = limit(value);
            case "maxArrayLength" -> maxArrayLength = Math.max(0, limit(value));
            case "maxStringLength" -> maxStringLength = Math.max(0, limit(value));
            case "breakLength" -> breakLength = limit(value);
            case "compact" ->
                compact = value == JsBoolean.TRUE || (!realm.has(InspectChange.NUMERIC_COMPACT) && value.isTruthy())
                        ? PACKED
                        : (int) Math.max(0, value.toInteger());
            case "sorted" -> sorted = value;
            case "getters" -> getters = value;
            default -> {
                // Other options are only passed on to custom inspection functions.
            }
        }
    }

    private static double limit(Value value) {
        return value.isNullish() ? Double.POSITIVE_INFINITY : value.toNumber();
    }

    /** The options as the program sees them. */
    JsObject toObject() {
        JsObject options = realm.newObject()
                .put("showHidden", JsBoolean.of(showHidden))
                .put("depth", JsNumber.of(depth))
                .put("colors", JsBoolean.of(colors))
                .put("customInspect", JsBoolean.of(customInspect))
                .put("showProxy", JsBoolean.of(showProxy))
                .put("maxArrayLength", JsNumber.of(maxArrayLength))
                .put("maxStringLength", JsNumber.of(maxStringLength))
                .put("breakLength", JsNumber.of(breakLength))
                .put("compact", compact > 0 ? JsNumber.of(compact) : JsBoolean.of(compact == PACKED))
                .put("sorted", sorted)
                .put("getters", getters)
                .put("numericSeparator", JsBoolean.of(numericSeparator));
        for (JsObject source : given) {
            for (Key key : source.enumerableKeys()) {
                if (!options.hasOwn(key) || (key.toStr().equals("depth") && Double.isInfinite(depth))) {
                    options.put(key, source.get(key), Property.ALL);
                }
            }
        }
        return options;
    }

    /** Colours the text as the named kind of value, if colours are on. */
    String styled(String text, String style) {
        int colour = !colors
                ? 0
                : switch (style) {
                    case "special" -> 36;
                    case "number", "bigint", "boolean" -> 33;
                    case "undefined" -> 90;
                    case "null" -> 1;
                    case "string", "symbol" -> 32;
                    case "date" -> 35;
                    case "regexp" -> 31;
                    default -> 0;
                };
        return colour == 0 ? text : "\033[" + colour + "m" + text + "\033[" + (colour == 1 ? 22 : 39) + "m";
    }
}
