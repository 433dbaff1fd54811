package predictorder.analyzer.value;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.NotCompared;

/** A property key: a string or a symbol. */
public abstract class Key extends Value {
    @NotCompared(CACHE)
    private transient int keyHash;

    /** The array index that this key spells, or -1. */
    public long arrayIndex() {
        return -1;
    }

    /** The hash code, kept here because property lookups need it without a virtual call. */
    final int keyHash() {
        if (keyHash == 0) {
            int code = hashCode() * 0x9E3779B1;
            keyHash = (code ^ code >>> 16) | Integer.MIN_VALUE;
        }
        return keyHash;
    }

    final boolean isSameKey(@Nullable Key other) {
        return this == other || (other != null && keyHash() == other.keyHash() && equals(other));
    }

    @Override
    public final Key toKey() {
        return this;
    }

    /** The key as the program sees it. */
    public Value asValue() {
        return this;
    }

    /** The name that a function gets when it is defined under this key. */
    public abstract String functionName();
}
