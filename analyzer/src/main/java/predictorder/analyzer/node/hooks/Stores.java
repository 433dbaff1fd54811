package predictorder.analyzer.node.hooks;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The store of each AsyncLocalStorage at one point of the program. Every job keeps the one that it was made in. */
record Stores(Map<JsObject, Value> byStorage) implements AsyncContext {
    static @Nullable Value current(Run run, JsObject storage) {
        return run.context instanceof Stores stores ? stores.byStorage.get(storage) : null;
    }

    /** The current stores, with one changed. */
    static Stores with(Run run, JsObject storage, Value store) {
        Map<JsObject, Value> changed =
                new LinkedHashMap<>(run.context instanceof Stores stores ? stores.byStorage : Map.of());
        run.budget.allocate(64L * (changed.size() + 1));
        changed.put(storage, store);
        return new Stores(changed);
    }

    static Value callIn(Run run, @Nullable AsyncContext context, Value function, Value self, Value[] arguments) {
        AsyncContext outer = run.context;
        run.context = context;
        try {
            return function.call(self, arguments);
        } finally {
            run.context = outer;
        }
    }

    /** A function that runs in the given context wherever it is called from. Undefined keeps the caller's receiver. */
    static Value bind(Realm realm, @Nullable AsyncContext context, Value function, Value self) {
        NodeErrors.requireFunction(realm, "fn", function);
        return realm.newFunction(
                "bound",
                realm.get(function, Names.LENGTH).toInt32(),
                call -> callIn(
                        realm.run, context, function, self.isUndefined() ? call.self() : self, call.arguments()));
    }
}
