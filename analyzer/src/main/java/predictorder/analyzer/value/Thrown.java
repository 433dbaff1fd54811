package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;

/** A JavaScript exception on its way up. An error of the language becomes an object only when it is caught. */
public final class Thrown extends RuntimeException {
    private final Intrinsic type;
    private final String text;
    private @Nullable Value value;

    /** Where it was thrown, once the interpreter has seen it. */
    public transient @Nullable Site site;

    public Thrown(Value value) {
        this(Intrinsic.ERROR, "");
        this.value = value;
    }

    public Thrown(Intrinsic type, String text) {
        super(text, null, false, false);
        this.type = type;
        this.text = text;
    }

    public static Thrown typeError(String message) {
        return new Thrown(Intrinsic.TYPE_ERROR, message);
    }

    public static Thrown rangeError(String message) {
        return new Thrown(Intrinsic.RANGE_ERROR, message);
    }

    public static Thrown referenceError(String message) {
        return new Thrown(Intrinsic.REFERENCE_ERROR, message);
    }

    public static Thrown syntaxError(String message) {
        return new Thrown(Intrinsic.SYNTAX_ERROR, message);
    }

    public Value value(Realm realm) {
        if (value == null) {
            value = realm.newError(type, text).markOfLanguage();
        }
        return value;
    }
}
