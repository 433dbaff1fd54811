package predictorder.analyzer.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One call of a native function.
 *
 * @param newTarget null unless it is called with {@code new}
 */
public record Call(
        NativeFunction callee,
        Value self,
        Value[] arguments,
        @Nullable JsObject newTarget) {
    public Realm realm() {
        return callee.realm;
    }

    public String name() {
        return callee.name();
    }

    public int count() {
        return arguments.length;
    }

    /** Undefined when it is missing. */
    public Value argument(int index) {
        return index < arguments.length ? arguments[index] : Undefined.VALUE;
    }

    public Value[] argumentsFrom(int index) {
        return index < arguments.length ? Arrays.copyOfRange(arguments, index, arguments.length) : Value.NONE;
    }

    /** An argument that must be a function, with the TypeError of the language's own library. */
    public Value callback(int index) {
        Value callback = argument(index);
        if (!callback.isCallable()) {
            throw Thrown.typeError(callback.describe() + " is not a function");
        }
        return callback;
    }

    /** The receiver, which must be of the given class. */
    public <T> T self(Class<T> type) {
        if (type.isInstance(self)) {
            return type.cast(self);
        }
        if (self instanceof AbstractValue unknown) {
            throw new ValueNeeded(unknown);
        }
        throw Thrown.typeError("Method " + name() + " called on incompatible receiver " + self.describe());
    }

    /** The prototype for the object under construction, which a subclass decides. */
    public JsObject prototypeOr(JsObject fallback) {
        return newTarget != null && realm().lookups.prototype.get(newTarget) instanceof JsObject prototype
                ? prototype
                : fallback;
    }

    /**
     * Logs the mistake in {@code setTimeout(f(), 0)}: no argument is a function, and the one at the index is undefined
     * or a promise, as the result of calling a callback would be.
     */
    public void noteMissingCallback(int index) {
        if (index >= count() || !(argument(index).isUndefined() || argument(index) instanceof JsPromise)) {
            return;
        }
        for (Value argument : arguments()) {
            if (argument.isCallable()) {
                return;
            }
        }
        realm().run.log.fact("no-callback", name());
    }
}
