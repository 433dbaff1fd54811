package predictorder.analyzer.value;

/** V8's TypeErrors for what an object refuses. */
public final class Refusals {
    private Refusals() {}

    public static Thrown assignment(JsObject target, Key key) {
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

    public static Thrown definition(JsObject target, Key key) {
        return Thrown.typeError(
                target.hasOwn(key)
                        ? "Cannot redefine property: " + key.describe()
                        : "Cannot define property " + key.describe() + ", object is not extensible");
    }

    public static Thrown deletion(JsObject target, Key key) {
        return Thrown.typeError("Cannot delete property '" + key.describe() + "' of " + target.describe());
    }

    static Thrown conversion() {
        return Thrown.typeError("Cannot convert object to primitive value");
    }
}
