package predictorder.analyzer.value;

/** Turns an object into a primitive, by calling the methods that the program has given it for that. */
public final class ToPrimitive {
    private ToPrimitive() {}

    static Value of(JsObject object, String hint) {
        Value custom = object.get(JsSymbol.TO_PRIMITIVE);
        if (custom.isNullish()) {
            return ordinary(object, hint.equals("string"));
        }
        Value result = custom.call(object, JsString.of(hint));
        if (result instanceof JsObject) {
            throw Refusals.conversion();
        }
        return result;
    }

    /** Tries {@code toString} and {@code valueOf}. */
    public static Value ordinary(JsObject object, boolean stringFirst) {
        for (int attempt = 0; attempt < 2; attempt++) {
            Value method = object.get(stringFirst == (attempt == 0) ? Names.TO_STRING : Names.VALUE_OF);
            Value result = method.isCallable() ? method.call(object, Value.NONE) : object;
            if (!(result instanceof JsObject)) {
                return result;
            }
        }
        throw Refusals.conversion();
    }
}
