package predictorder.analyzer.web.messaging;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebErrors;

/** The second argument of {@code postMessage} on Node: an iterable, or options with one as {@code transfer}. */
public final class NodeTransferList {
    private NodeTransferList() {}

    public static List<Value> read(Realm realm, Value given) {
        if (given.isNullish()) {
            return List.of();
        }
        if (!(Arguments.known(given) instanceof JsObject object)) {
            throw refusal(realm, "transferList");
        }
        List<Value> list = itemsOf(realm, object);
        if (list != null) {
            return list;
        }
        Value option = Arguments.known(object.get("transfer"));
        list = option.isUndefined() ? List.of() : itemsOf(realm, option);
        if (list == null) {
            throw refusal(realm, "options.transfer");
        }
        return list;
    }

    /** Null if any step of the iteration protocol is missing. */
    private static @Nullable List<Value> itemsOf(Realm realm, Value value) {
        Value method = value instanceof JsObject object ? object.get(JsSymbol.ITERATOR) : Undefined.VALUE;
        if (!method.isCallable() || !(method.call(value) instanceof JsObject iterator)) {
            return null;
        }
        Value next = iterator.get(Names.NEXT);
        List<Value> items = new ArrayList<>();
        while (next.isCallable() && next.call(iterator) instanceof JsObject step) {
            if (step.get(Names.DONE).isTruthy()) {
                return items;
            }
            realm.run.budget.allocate(16);
            items.add(step.get(Names.VALUE));
        }
        return null;
    }

    private static Thrown refusal(Realm realm, String name) {
        return WebErrors.typeError(realm, "ERR_INVALID_ARG_TYPE", "Optional " + name + " argument must be an iterable");
    }
}
