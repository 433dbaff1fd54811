package predictorder.analyzer.value;

/** What objects, operators and promises need of an unknown value. {@code Unknown} is the one implementation. */
public abstract class AbstractValue extends Value {
    /** The exact value, if the run's choices have left only one; else this. */
    public abstract Value settled();

    /** What it is, in a few words. */
    public abstract String what();

    public abstract Value get(Key key);

    /** Compares two values, of which this is the first unknown one. */
    public abstract boolean isSameAs(Value left, Value right, Equality.Kind kind);

    /**
     * For a random id, the serial number of the random draw behind it; else 0. Ids of different draws count as unequal.
     */
    public abstract long drawnAt();

    /** Applies an operator to two values, of which this is the first unknown one. */
    public abstract Value operate(BinaryOperator operator, Value left, Value right);

    /** What a pure native function gives when it needs this value. */
    public abstract Value resultOf(Call call, UnknownType result);

    /** What a pure native function gives when its body has returned this value. */
    public abstract Value asResultOf(Call call);

    /** Whether awaiting it may wait for code that has no model. */
    public abstract boolean mayBeThenable();

    /** Resolves the promise when the code behind this value answers. */
    public abstract void answerLater(JsPromise promise);

    /** The first of two values that is unknown. One of them must be. */
    public static AbstractValue among(Value left, Value right) {
        return (AbstractValue) (left instanceof AbstractValue ? left : right);
    }
}
