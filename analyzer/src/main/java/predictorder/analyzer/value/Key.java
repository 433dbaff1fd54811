package predictorder.analyzer.value;

/** A property key: a string or a symbol. */
public abstract class Key extends Value {
    /** The array index that this key spells, or -1. */
    public long arrayIndex() {
        return -1;
    }

    @Override
    public final Key toKey() {
        return this;
    }

    /** The name that a function gets when it is defined under this key. */
    public abstract String functionName();
}
