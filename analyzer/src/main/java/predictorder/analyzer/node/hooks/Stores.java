package predictorder.analyzer.node.hooks;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** The store of each AsyncLocalStorage at one point of the program. Every job keeps the one that it was made in. */
public record Stores(Map<JsObject, Value> byStorage) implements AsyncContext {
    public static @Nullable Value current(Run run, JsObject storage) {
        return run.context instanceof Stores stores ? stores.byStorage.get(storage) : null;
    }

    /** The current stores, with one changed, or removed if it is null. Null if none is left. */
    public static @Nullable Stores with(Run run, JsObject storage, @Nullable Value store) {
        Map<JsObject, Value> changed =
                new LinkedHashMap<>(run.context instanceof Stores stores ? stores.byStorage : Map.of());
        run.budget.allocate(64L * (changed.size() + 1));
        changed.compute(storage, (key, old) -> store);
        return changed.isEmpty() ? null : new Stores(changed);
    }
}
