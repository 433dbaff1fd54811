package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An iterator in use: https://tc39.es/ecma262/#sec-iterator-records */
public final class Iteration {
    private final Realm realm;
    public final JsObject iterator;
    public final Value next;
    private final @Nullable NativeIterator nativeIterator;
    private boolean done;

    /** GetIteratorDirect. */
    public Iteration(Realm realm, JsObject iterator) {
        this.realm = realm;
        this.iterator = iterator;
        this.next = realm.lookups.next.get(iterator);
        this.nativeIterator = iterator instanceof NativeIterator own && own.isOwnNext(next) ? own : null;
    }

    /** Words the error for a value that is not iterable. */
    public interface Refusal {
        Thrown notIterable(Realm realm, Value value);
    }

    public static Iteration open(Realm realm, Value iterable) {
        return open(realm, iterable, (unused, value) -> Thrown.typeError(notIterable(value)));
    }

    public static Iteration open(Realm realm, Value iterable, Refusal refusal) {
        if (iterable instanceof AbstractValue unknown) {
            throw new ValueNeeded(unknown);
        }
        Value method = iterable.isNullish() ? iterable : realm.get(iterable, realm.lookups.iterator);
        if (!method.isCallable()) {
            throw refusal.notIterable(realm, iterable);
        }
        return openWith(realm, iterable, method);
    }

    /** V8's message where it has no text to name the value by. */
    public static String notIterable(Value value) {
        String named = value instanceof JsObject || value.isUndefined() ? "" : " " + value.describe();
        return value.typeOf() + named + " is not iterable (cannot read property Symbol(Symbol.iterator))";
    }

    public static Iteration openWith(Realm realm, Value iterable, Value method) {
        if (method.call(iterable, Value.NONE) instanceof JsObject iterator) {
            return new Iteration(realm, iterator);
        }
        throw Thrown.typeError("Result of the Symbol.iterator method is not an object");
    }

    public static List<Value> toList(Realm realm, Value iterable) {
        Iteration iteration = open(realm, iterable);
        List<Value> values = new ArrayList<>();
        for (Value value = iteration.step(); value != null; value = iteration.step()) {
            values.add(value);
        }
        return values;
    }

    /** Gives each remaining value to the action, and closes the iterator if the action throws. */
    public void forEach(Consumer<Value> action) {
        for (Value value = step(); value != null; value = step()) {
            try {
                action.accept(value);
            } catch (Thrown thrown) {
                throw closeAfter(thrown);
            }
        }
    }

    /** The next value, or null at the end. An iterator that throws counts as done. */
    public @Nullable Value step() {
        realm.run.budget.charge(2);
        done = true;
        if (nativeIterator != null) {
            Value value = nativeIterator.step();
            done = value == null;
            return value;
        }
        JsObject result = requireResult(next.call(iterator, Value.NONE));
        if (realm.lookups.done.get(result).isTruthy()) {
            return null;
        }
        Value value = realm.lookups.value.get(result);
        done = false;
        return value;
    }

    public boolean isDone() {
        return done;
    }

    /** IteratorClose after a normal completion. */
    public void close() {
        Value method = realm.lookups.close.get(iterator);
        if (!method.isNullish()) {
            requireResult(method.call(iterator, Value.NONE));
        }
    }

    /** IteratorClose after an exception, which it returns for the caller to throw again. */
    public Thrown closeAfter(Thrown thrown) {
        try {
            close();
        } catch (Thrown ignored) {
            // The first exception wins.
        }
        return thrown;
    }

    public static JsObject requireResult(Value result) {
        if (result instanceof JsObject object) {
            return object;
        }
        throw Thrown.typeError("Iterator result " + result.describe() + " is not an object");
    }
}
