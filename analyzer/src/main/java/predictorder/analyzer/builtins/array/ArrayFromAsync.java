package predictorder.analyzer.builtins.array;

import java.util.function.Consumer;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.interpreter.node.AsyncIteration;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** One call of Array.fromAsync. It awaits each item, and what the mapper makes of it, as an async function would. */
final class ArrayFromAsync {
    private final Call call;
    private final Realm realm;
    private final JsPromise promise;

    private ArrayFromAsync(Call call) {
        this.call = call;
        this.realm = call.realm();
        this.promise = new JsPromise(realm);
    }

    static Value start(Call call) {
        ArrayFromAsync collection = new ArrayFromAsync(call);
        attempt(collection::open, collection.promise::reject, call.realm());
        return collection.promise;
    }

    private static void attempt(Runnable work, Consumer<Value> onFailure, Realm realm) {
        try {
            work.run();
        } catch (Thrown thrown) {
            onFailure.accept(thrown.value(realm));
        }
    }

    private void await(Value awaited, Consumer<Value> continuation, Consumer<Value> onFailure) {
        JsPromise.of(realm, awaited)
                .whenSettled(
                        "library.label-from-async",
                        value -> attempt(() -> continuation.accept(value), onFailure, realm),
                        onFailure);
    }

    private void open() {
        ArrayFrom.requireMapper(call);
        Value source = Arguments.known(call.argument(0));
        Value asynchronous = realm.method(source, JsSymbol.ASYNC_ITERATOR);
        Value method = asynchronous != null ? asynchronous : realm.method(source, JsSymbol.ITERATOR);
        if (method == null) {
            Elements elements = ArrayFrom.arrayLike(realm, source);
            readElement(new ArrayFrom(call, elements.length), elements);
        } else {
            readIterator(new ArrayFrom(call, -1), AsyncIteration.openWith(realm, source, method, asynchronous == null));
        }
    }

    private void readElement(ArrayFrom array, Elements elements) {
        if (array.length() == elements.length) {
            promise.resolve(array.finish());
            return;
        }
        await(
                elements.get(array.length()),
                item -> add(array, item, () -> readElement(array, elements), promise::reject),
                promise::reject);
    }

    private void readIterator(ArrayFrom array, AsyncIteration iteration) {
        Consumer<Value> unpack = result -> {
            Value item = iteration.unpack(result);
            if (item == null) {
                promise.resolve(array.finish());
            } else {
                add(array, item, () -> readIterator(array, iteration), reason -> closeAndReject(iteration, reason));
            }
        };
        // Unlike the specification, V8 also closes an iterator whose next has rejected.
        boolean closes = realm.run.runtime.family() != JsRuntime.Family.FIREFOX;
        await(iteration.next(), unpack, closes ? reason -> closeAndReject(iteration, reason) : promise::reject);
    }

    private void add(ArrayFrom array, Value item, Runnable readNext, Consumer<Value> onFailure) {
        Consumer<Value> store = value -> {
            array.add(value);
            attempt(readNext, promise::reject, realm);
        };
        boolean maps = !call.argument(1).isUndefined();
        attempt(
                maps ? () -> await(array.mapped(call, item), store, onFailure) : () -> store.accept(item),
                onFailure,
                realm);
    }

    private void closeAndReject(AsyncIteration iteration, Value reason) {
        Consumer<Value> reject = unused -> promise.reject(reason);
        Runnable close = () -> {
            Value closing = iteration.close();
            if (closing == null) {
                promise.reject(reason);
            } else {
                await(closing, reject, reject);
            }
        };
        attempt(close, reject, realm);
    }
}
