package predictorder.analyzer.builtins.support;

import java.util.function.BiConsumer;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-groupby, and the walk over entries that Map and Object.fromEntries share. */
public final class Grouping {
    private Grouping() {}

    /** Gives the action each item of the first argument, after the key that the callback chooses for it. */
    public static void groupBy(Call call, String owner, BiConsumer<Value, Value> action) {
        if (call.argument(0).isNullish()) {
            throw Thrown.typeError(owner + ".groupBy called on null or undefined");
        }
        Value callback = call.callback(1);
        long[] index = {0};
        Iteration.open(call.realm(), call.argument(0))
                .forEach(item -> action.accept(callback.call(Undefined.VALUE, item, JsNumber.of(index[0]++)), item));
    }

    /** https://tc39.es/ecma262/#sec-add-entries-from-iterable */
    public static void forEachEntry(Realm realm, Value iterable, BiConsumer<Value, Value> action) {
        Iteration.open(realm, iterable).forEach(item -> {
            JsObject entry = Arguments.object(item, "Iterator value % is not an entry object");
            action.accept(entry.getIndex(0), entry.getIndex(1));
        });
    }
}
