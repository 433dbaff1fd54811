package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;

/** An object whose reads and writes all follow from its own {@link #getOwn} and {@link #define}. */
public abstract class ExoticObject extends JsObject {
    protected ExoticObject(@Nullable JsObject prototype) {
        super(prototype);
        // Deferring gives the object an unshared shape, so no cache mistakes it for an ordinary object.
        deferInstall();
    }

    @Override
    final boolean mayHaveIndexes() {
        return true;
    }

    /** A proxy's own explanation of why an operation, named as its trap, was refused. */
    protected @Nullable Thrown refusal(String trap, Key key) {
        return null;
    }

    /** Whether a key that is no array index is looked up as on an ordinary object, so that it may be cached. */
    protected boolean isOrdinaryFor(Key key) {
        return false;
    }

    @Override
    public boolean hasOwn(Key key) {
        return getOwn(key) != null;
    }

    @Override
    public Value get(Key key, Value receiver) {
        Property own = getOwn(key);
        if (own != null) {
            return own.read(receiver);
        }
        JsObject parent = getPrototype();
        return parent == null ? Undefined.VALUE : parent.get(key, receiver);
    }

    @Override
    public boolean set(Key key, Value value, Value receiver) {
        return setThrough(getOwn(key), key, value, receiver);
    }
}
