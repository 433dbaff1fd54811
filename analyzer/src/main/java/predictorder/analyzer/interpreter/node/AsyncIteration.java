package predictorder.analyzer.interpreter.node;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.AsyncCoroutine;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Reaction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * An async iterator in use. Its methods give what the caller has to await. A plain iterator is adapted as by
 * https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects, which costs one more microtask for each value.
 */
public final class AsyncIteration {
    private static final JsString THROW = JsString.of("throw");

    private final Realm realm;
    private final Iteration inner;
    private final boolean adapted;
    private boolean done;

    /** It is adapted if the iterator is a plain one. */
    public AsyncIteration(Realm realm, Iteration inner, boolean adapted) {
        this.realm = realm;
        this.inner = inner;
        this.adapted = adapted;
    }

    public static AsyncIteration open(Realm realm, Value iterable) {
        return open(realm, iterable, null);
    }

    static AsyncIteration open(Realm realm, Value iterable, @Nullable Provenance provenance) {
        if (iterable instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
        Value method = realm.method(iterable, JsSymbol.ASYNC_ITERATOR);
        if (method != null) {
            return openWith(realm, iterable, method, false);
        }
        method = realm.method(iterable, JsSymbol.ITERATOR);
        if (method == null) {
            throw provenance == null
                    ? Thrown.typeError(iterable.describe() + " is not async iterable")
                    : provenance.notAsyncIterable(realm);
        }
        return openWith(realm, iterable, method, true);
    }

    /** Opens it with a method that was already looked up, which is {@code Symbol.iterator} if it is synchronous. */
    public static AsyncIteration openWith(Realm realm, Value iterable, Value method, boolean synchronous) {
        return new AsyncIteration(realm, Iteration.openWith(realm, iterable, method), synchronous);
    }

    public Value next(Value... arguments) {
        done = true;
        return adapted ? adapt(Names.NEXT, arguments) : inner.next.call(inner.iterator, arguments);
    }

    /** The value in an awaited result of {@link #next}, or null at the end. */
    public @Nullable Value unpack(Value awaited) {
        JsObject result = Iteration.requireResult(awaited);
        if (realm.lookups.done.get(result).isTruthy()) {
            return null;
        }
        Value value = realm.lookups.value.get(result);
        done = false;
        return value;
    }

    /** Whether it has ended or failed, so that it needs no closing. */
    boolean isDone() {
        return done;
    }

    /** Calls {@code return}; null if there is no such method. */
    public @Nullable Value close(Value... arguments) {
        return invoke(Names.RETURN, arguments);
    }

    /** Calls {@code throw}; null if there is no such method. */
    @Nullable
    Value raise(Value exception) {
        return invoke(THROW, exception);
    }

    private @Nullable Value invoke(JsString name, Value... arguments) {
        if (adapted) {
            return adapt(name, arguments);
        }
        Value method = realm.method(inner.iterator, name);
        return method == null ? null : method.call(inner.iterator, arguments);
    }

    private JsPromise adapt(JsString name, Value[] arguments) {
        JsPromise promise = new JsPromise(realm);
        boolean returning = name.equals(Names.RETURN);
        try {
            Value method = name.equals(Names.NEXT) ? inner.next : realm.method(inner.iterator, name);
            if (method != null) {
                unwrap(Iteration.requireResult(method.call(inner.iterator, arguments)), promise, !returning);
            } else if (returning) {
                promise.resolve(realm.iteratorResult(arguments.length > 0 ? arguments[0] : Undefined.VALUE, true));
            } else if (!realm.has(LanguageChange.ASYNC_FROM_SYNC_CLOSES)) {
                promise.reject(arguments[0]);
            } else {
                inner.close();
                throw Suspensions.noThrowMethod();
            }
        } catch (Thrown thrown) {
            promise.reject(thrown.value(realm));
        }
        return promise;
    }

    /** https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation */
    private void unwrap(JsObject result, JsPromise promise, boolean mayClose) {
        boolean last = result.get(Names.DONE).isTruthy();
        Value value = result.get(Names.VALUE);
        boolean closesOnRejection = mayClose && !last && realm.has(LanguageChange.ASYNC_FROM_SYNC_CLOSES);
        JsPromise wrapper;
        try {
            wrapper = AsyncCoroutine.promiseToAwait(realm, value);
        } catch (Thrown thrown) {
            throw closesOnRejection ? inner.closeAfter(thrown) : thrown;
        }
        wrapper.subscribe(new Reaction(realm.run, "language.label-unwrap") {
            @Override
            protected void react(Value settled, boolean rejected) {
                if (!rejected) {
                    promise.resolve(realm.iteratorResult(settled, last));
                    return;
                }
                if (closesOnRejection) {
                    inner.closeAfter(new Thrown(settled));
                }
                promise.reject(settled);
            }
        });
    }
}
