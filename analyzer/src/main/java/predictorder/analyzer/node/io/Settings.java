package predictorder.analyzer.node.io;

import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

/** An options argument, which may be missing. */
public record Settings(Value value) {
    public static final Settings NONE = new Settings(Undefined.VALUE);

    public Value get(String name) {
        if (value instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
        return value instanceof JsObject options && !options.isCallable() ? options.get(name) : Undefined.VALUE;
    }

    public boolean has(String name) {
        return !get(name).isNullish();
    }

    public boolean flag(String name, boolean fallback) {
        return has(name) ? get(name).isTruthy() : fallback;
    }

    public String text(String name, String fallback) {
        return has(name) ? get(name).toStr() : fallback;
    }

    public long integer(String name, long fallback) {
        return has(name) ? (long) get(name).toInteger() : fallback;
    }

    /** Copies the options over the defaults, and returns that object. */
    public JsObject copyInto(JsObject defaults) {
        if (value instanceof JsObject options) {
            for (Key key : options.enumerableKeys()) {
                defaults.put(key, options.get(key), Property.ALL);
            }
        }
        return defaults;
    }

    public boolean isGiven() {
        return value.isTruthy();
    }
}
