package predictorder.analyzer.value;

/** The three kinds of sameness that convert nothing. With an unknown value, each is a choice that the run remembers. */
public final class Equality {
    private Equality() {}

    /** The operator {@code ===}. */
    public static boolean strict(Value a, Value b) {
        if (a instanceof JsNumber x && b instanceof JsNumber y) {
            return x.value == y.value;
        }
        return sameValueZero(a, b);
    }

    public static boolean sameValueZero(Value a, Value b) {
        if (a == b || a.equals(b)) {
            return true;
        }
        return (a instanceof AbstractValue || b instanceof AbstractValue)
                && AbstractValue.among(a, b).isSameAs(a, b);
    }

    /** {@code Object.is}. */
    public static boolean sameValue(Value a, Value b) {
        if (a instanceof JsNumber x && b instanceof JsNumber y) {
            return Double.compare(x.value, y.value) == 0;
        }
        return sameValueZero(a, b);
    }
}
