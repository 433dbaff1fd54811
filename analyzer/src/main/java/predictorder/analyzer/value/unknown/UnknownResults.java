package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** The result of a pure native function that needed the value of an unknown. */
final class UnknownResults {
    /** Functions of one unknown number that never turn back, so that the ends of its range bound the result. */
    private static final Set<String> MONOTONIC =
            Set.of("floor", "ceil", "round", "trunc", "min", "max", "fround", "sign");

    private static final Set<String> ROUNDINGS = Set.of("floor", "round", "trunc");

    private UnknownResults() {}

    static Value of(Call call, Unknown needed, UnknownType type) {
        Value bounded = needed.quantity == null ? null : byRange(call, needed, needed.quantity);
        if (bounded != null) {
            return bounded;
        }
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

    private static @Nullable Value byRange(Call call, Unknown needed, Quantity quantity) {
        for (Value argument : call.arguments()) {
            if (argument != needed && !(argument instanceof JsNumber)) {
                return null;
            }
        }
        String name = call.name();
        boolean positive = quantity.least() >= 0;
        boolean readsDigits = name.equals("parseInt") && call.count() == 1;
        if (name.equals("toFixed") && call.self() == needed) {
            Value least = callWith(call, needed, quantity.least());
            return least.equals(callWith(call, needed, quantity.most())) ? least : null;
        }
        if (readsDigits && positive) {
            return ClockFace.carryRounded(
                    Unknown.of(call.realm(), needed.what(), quantity.map(Math::floor, true)), needed);
        }
        if (MONOTONIC.contains(name) || (positive && (name.equals("sqrt") || name.equals("abs")))) {
            boolean keepsWhole = quantity.whole && !name.equals("sqrt") && allWhole(call.arguments());
            boolean whole = keepsWhole || (call.count() == 1 && !name.equals("fround") && MONOTONIC.contains(name));
            Quantity result =
                    quantity.map(value -> callWith(call, needed, value).toNumber(), whole);
            Value number = Unknown.of(call.realm(), needed.what(), result);
            return ROUNDINGS.contains(name) ? ClockFace.carryRounded(number, needed) : number;
        }
        return name.equals("isNaN") || name.equals("isFinite") ? finiteness(name, quantity) : null;
    }

    private static @Nullable Value finiteness(String test, Quantity quantity) {
        return Double.isFinite(quantity.most() - quantity.least()) ? JsBoolean.of(test.equals("isFinite")) : null;
    }

    private static boolean allWhole(Value[] arguments) {
        for (Value argument : arguments) {
            if (argument instanceof JsNumber number && number.value != Math.rint(number.value)) {
                return false;
            }
        }
        return true;
    }

    private static Value callWith(Call call, Unknown needed, double value) {
        Value number = JsNumber.of(value);
        Value[] arguments = call.arguments().clone();
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = arguments[i] == needed ? number : arguments[i];
        }
        return call.callee().call(call.self() == needed ? number : call.self(), arguments);
    }
}
