package predictorder.analyzer.value;

/** The three kinds of sameness that convert nothing. With an unknown value, each is a choice that the run remembers. */
public final class Equality {
    /** They differ in what they make of NaN and of minus zero. */
    public enum Kind {
        STRICT,
        SAME_VALUE_ZERO,
        SAME_VALUE
    }

    private Equality() {}

    /** The operator {@code ===}. */
    public static boolean strict(Value a, Value b) {
        if (a instanceof JsNumber x && b instanceof JsNumber y) {
            return x.value == y.value;
        }
        return ofOthers(Kind.STRICT, a, b);
    }

    public static boolean sameValueZero(Value a, Value b) {
        return ofOthers(Kind.SAME_VALUE_ZERO, a, b);
    }

    /** {@code Object.is}. */
    public static boolean sameValue(Value a, Value b) {
        if (a instanceof JsNumber x && b instanceof JsNumber y) {
            return Double.compare(x.value, y.value) == 0;
        }
        return ofOthers(Kind.SAME_VALUE, a, b);
    }

    public static boolean holds(Kind kind, Value a, Value b) {
        return kind == Kind.STRICT ? strict(a, b) : kind == Kind.SAME_VALUE ? sameValue(a, b) : sameValueZero(a, b);
    }

    private static boolean ofOthers(Kind kind, Value a, Value b) {
        if (a instanceof AbstractValue || b instanceof AbstractValue) {
            return AbstractValue.among(a, b).isSameAs(a, b, kind);
        }
        return a == b || a.equals(b);
    }
}
