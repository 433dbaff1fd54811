package predictorder.analyzer.value;

/** V8's TypeErrors for what an object refuses. */
public final class Refusals {
    private Refusals() {}

    /** The error for a refused operation, which is "set", "defineProperty" or "deleteProperty". */
    public static Thrown of(String operation, JsObject target, Key key) {
        Thrown own = target instanceof ExoticObject exotic ? exotic.refusal(operation, key) : null;
        return own != null
                ? own
                : switch (operation) {
                    case "set" -> unassignable(target, key);
                    case "defineProperty" -> undefinable(target, key);
                    default ->
                        Thrown.typeError("Cannot delete property '" + key.describe() + "' of " + target.describe());
                };
    }

    public static Thrown assignment(JsObject target, Key key) {
        return of("set", target, key);
    }

    public static Thrown definition(JsObject target, Key key) {
        return of("defineProperty", target, key);
    }

    public static Thrown deletion(JsObject target, Key key) {
        return of("deleteProperty", target, key);
    }

    private static Thrown unassignable(JsObject target, Key key) {
        Property found = null;
        for (JsObject link = target; link != null && found == null; link = link.getPrototype()) {
            found = link.getOwn(key);
        }
        String name = key.describe();
        if (found != null && found.isAccessor()) {
            return Thrown.typeError(
                    "Cannot set property " + name + " of " + target.describe() + " which has only a getter");
        }
        if (found != null && !found.is(Property.WRITABLE)) {
            String owner = target.typeOf() + " '" + target.describe() + "'";
            return Thrown.typeError("Cannot assign to read only property '" + name + "' of " + owner);
        }
        return Thrown.typeError("Cannot add property " + name + ", object is not extensible");
    }

    private static Thrown undefinable(JsObject target, Key key) {
        return Thrown.typeError(
                target.hasOwn(key)
                        ? "Cannot redefine property: " + key.describe()
                        : "Cannot define property " + key.describe() + ", object is not extensible");
    }

    static Thrown conversion() {
        return Thrown.typeError("Cannot convert object to primitive value");
    }
}
