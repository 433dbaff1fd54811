package predictorder.analyzer.value.unknown;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;

/**
 * How the result of a pure native function follows from the range of an unknown number. A function declares its rule
 * where it is defined. Without one, or where the rule does not decide, nothing is known of the result but its type.
 */
public enum RangeRule {
    /** Never falls as the number rises, and keeps whole numbers whole, as {@code Math.max} does. */
    MONOTONIC,
    /** Monotonic, and always gives a whole number. */
    WHOLE,
    /** Drops the fraction, so a time in seconds still shows the clock afterwards. */
    ROUNDED,
    /** Monotonic for numbers that are not negative, and keeps whole numbers whole. */
    MAGNITUDE,
    /** Monotonic for numbers that are not negative, but may give a fraction for a whole one. */
    ROOT,
    /** Reads the digits before the point, as {@code parseInt} without a radix does. */
    LEADING_DIGITS,
    /** Writes its receiver rounded, so the text is known if both ends of the range give the same. */
    FIXED_DIGITS,
    TRUE_IF_FINITE,
    FALSE_IF_FINITE;

    /** The same body, which falls back on this rule when it needs the value of an unknown number. */
    public Native appliedTo(Native body) {
        return call -> {
            try {
                return body.call(call);
            } catch (ValueNeeded needed) {
                Value result = needed.unknown() instanceof Unknown unknown ? resultOf(call, unknown) : null;
                if (result == null) {
                    throw needed;
                }
                return result;
            }
        };
    }

    private @Nullable Value resultOf(Call call, Unknown needed) {
        Quantity range = needed.quantity;
        if (range == null || !areOthersNumbers(call, needed)) {
            return null;
        }
        boolean notNegative = range.least() >= 0;
        boolean staysWhole = range.whole && allWhole(call.arguments());
        return switch (this) {
            case MONOTONIC -> mapped(call, needed, range, staysWhole);
            case WHOLE -> mapped(call, needed, range, true);
            case ROUNDED -> ClockFace.carryRounded(mapped(call, needed, range, true), needed);
            case MAGNITUDE -> notNegative ? mapped(call, needed, range, staysWhole) : null;
            case ROOT -> notNegative ? mapped(call, needed, range, false) : null;
            case LEADING_DIGITS -> notNegative && call.count() == 1 ? floor(call, needed, range) : null;
            case FIXED_DIGITS -> call.self() == needed ? sameAtBothEnds(call, needed, range) : null;
            case TRUE_IF_FINITE, FALSE_IF_FINITE ->
                Double.isFinite(range.most() - range.least()) ? JsBoolean.of(this == TRUE_IF_FINITE) : null;
        };
    }

    private static boolean areOthersNumbers(Call call, Unknown needed) {
        for (Value argument : call.arguments()) {
            if (argument != needed && !(argument instanceof JsNumber)) {
                return false;
            }
        }
        return true;
    }

    private static boolean allWhole(Value[] arguments) {
        for (Value argument : arguments) {
            if (argument instanceof JsNumber number && number.value != Math.rint(number.value)) {
                return false;
            }
        }
        return true;
    }

    private static Value mapped(Call call, Unknown needed, Quantity range, boolean whole) {
        Quantity result = range.map(value -> callWith(call, needed, value).toNumber(), whole);
        return Unknown.of(call.realm(), needed.what(), result);
    }

    private static Value floor(Call call, Unknown needed, Quantity range) {
        return ClockFace.carryRounded(Unknown.of(call.realm(), needed.what(), range.map(Math::floor, true)), needed);
    }

    private static @Nullable Value sameAtBothEnds(Call call, Unknown needed, Quantity range) {
        Value least = callWith(call, needed, range.least());
        return least.equals(callWith(call, needed, range.most())) ? least : null;
    }

    /** Repeats the call with a known number in place of the unknown one. */
    private static Value callWith(Call call, Unknown needed, double value) {
        Value number = JsNumber.of(value);
        Value[] arguments = call.arguments().clone();
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = arguments[i] == needed ? number : arguments[i];
        }
        return call.callee().call(call.self() == needed ? number : call.self(), arguments);
    }
}
