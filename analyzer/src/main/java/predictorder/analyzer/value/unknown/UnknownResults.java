package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** The result of a pure native function that needed the value of an unknown. */
final class UnknownResults {
    private UnknownResults() {}

    static Value of(Call call, Unknown needed, UnknownType type) {
        List<Value> operation = new ArrayList<>(List.of(call.callee(), call.self()));
        Collections.addAll(operation, call.arguments());
        String what = type == UnknownType.BOOLEAN ? needed.what() + ": " + call.name() + "()" : needed.what();
        for (Value argument : call.arguments()) {
            if (argument instanceof JsObject) {
                // An object may have changed since an earlier call, so nothing is remembered.
                return Unknown.of(call.realm(), type, what);
            }
        }
        return needed.remember(operation, () -> Unknown.of(call.realm(), type, what));
    }
}
