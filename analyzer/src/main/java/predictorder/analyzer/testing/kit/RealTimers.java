package predictorder.analyzer.testing.kit;

import java.util.List;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The timer functions as they were before any test could fake them. */
final class RealTimers {
    private final Realm realm;
    private final JsObject functions = new JsObject(null);

    RealTimers(Realm realm) {
        this.realm = realm;
        for (String name : List.of("setTimeout", "setInterval", "clearTimeout", "setImmediate")) {
            functions.put(name, realm.global.get(name));
        }
    }

    void setImmediate(Runnable action) {
        functions.invoke("setImmediate", callback(action));
    }

    Value setTimeout(Runnable action, Value delay) {
        return functions.invoke("setTimeout", callback(action), delay);
    }

    Value setInterval(Runnable action, Value delay) {
        return functions.invoke("setInterval", callback(action), delay);
    }

    void clear(Value handle) {
        functions.invoke("clearTimeout", handle);
    }

    private Value callback(Runnable action) {
        return realm.newFunction("", 0, call -> {
            action.run();
            return Undefined.VALUE;
        });
    }
}
