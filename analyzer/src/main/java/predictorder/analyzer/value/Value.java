package predictorder.analyzer.value;

/**
 * Any JavaScript value, with the conversions of https://tc39.es/ecma262/#sec-type-conversion. A conversion that needs
 * the exact value of an {@link AbstractValue} throws {@link ValueNeeded}.
 */
public abstract class Value {
    public static final Value[] NONE = {};

    /** The result of {@code typeof}. */
    public abstract String typeOf();

    /** ToBoolean. For an unknown value this is a choice, which the run remembers. */
    public abstract boolean isTruthy();

    public abstract double toNumber();

    /** ToString. */
    public abstract String toStr();

    /** Like {@link #toStr}, but an unknown value gives marked text. {@link Realm#text} makes that a value again. */
    public String toText() {
        return toStr();
    }

    public JsString toJsString() {
        return JsString.of(toStr());
    }

    public Key toKey() {
        return toJsString();
    }

    /** Like {@link #toKey}, but an unknown value may give an {@link UnknownKey}, if the holder can do with one. */
    public Key toKeyOf(Value holder) {
        return toKey();
    }

    /** The hint is "default", "number" or "string". */
    public Value toPrimitive(String hint) {
        return this;
    }

    /** A number, a BigInt or an unknown value. */
    public Value toNumeric() {
        return JsNumber.of(toNumber());
    }

    /** ToIntegerOrInfinity. */
    public final double toInteger() {
        if (this instanceof JsNumber known && (int) known.value == known.value) {
            return (int) known.value;
        }
        double number = toNumber();
        return Double.isNaN(number) ? 0 : (number < 0 ? Math.ceil(number) : Math.floor(number)) + 0.0;
    }

    public final int toInt32() {
        return JsNumber.toInt32(toNumber());
    }

    public final long toUint32() {
        return Integer.toUnsignedLong(toInt32());
    }

    public final long toLength() {
        return (long) Math.max(0, Math.min(toInteger(), JsNumber.MAX_SAFE_INTEGER));
    }

    public final boolean isUndefined() {
        return this == Undefined.VALUE;
    }

    /** Whether it is null or undefined. For an unknown value this may be a choice. */
    public boolean isNullish() {
        return false;
    }

    public boolean isCallable() {
        return false;
    }

    public boolean isConstructor() {
        return false;
    }

    /** The callee may keep or change the array of arguments. */
    public Value call(Value self, Value... arguments) {
        throw Thrown.typeError(describe() + " is not a function");
    }

    public Value construct(Value[] arguments, JsObject newTarget) {
        throw Thrown.typeError(describe() + " is not a constructor");
    }

    /** How V8 names the value in an error message. It runs none of the program's code. */
    public String describe() {
        return toText();
    }
}
