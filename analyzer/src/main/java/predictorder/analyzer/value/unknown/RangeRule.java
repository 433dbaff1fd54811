package predictorder.analyzer.value.unknown;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;

/**
 * What a pure native function gives for an unknown, beyond a value of its type. A function declares its rule where it is
 * defined. Functions from numbers to numbers declare a {@link Curve} instead.
 */
public enum RangeRule {
    /** Reads the digits before the point, as {@code parseInt} in base 10 does. */
    LEADING_DIGITS,
    /** Reads all of a number's text back, as {@code parseFloat} does. */
    ALL_DIGITS,
    /** Writes its receiver rounded, so the text is known if both ends of the range give the same. */
    ROUNDED_DIGITS,
    /** Writes its receiver in full, in the radix that it is given. */
    DIGITS_IN_RADIX,
    /** Gives a text from which the one that it was given can mostly be told, so an id stays one. */
    KEEPS_CHANCE,
    /** Gives the characters of its receiver from one position to another. */
    SLICE,
    /** Gives so many characters of its receiver from a position on. */
    COUNTED_SLICE,
    /** Gives null, or the strings that a pattern has matched in its receiver. */
    CAPTURES,
    /** Gives an index, or -1. */
    POSITION,
    /** Gives -1, 0 or 1. */
    SIGN;

    /** A character of an id holds at least a hexadecimal digit, and at most a digit in base 64. */
    private static final int LEAST_BITS_PER_CHARACTER = 4;

    private static final int MOST_BITS_PER_CHARACTER = 6;

    /** The text of a fraction starts with "0.". */
    private static final int CONSTANT_START = 2;

    /** The same body, which falls back on this rule when it needs the value of an unknown. */
    public Native appliedTo(Native body) {
        return call -> {
            try {
                return body.call(call);
            } catch (ValueNeeded needed) {
                Value result = needed.unknown() instanceof Unknown unknown ? resultOf(call, body, unknown) : null;
                if (result == null) {
                    throw needed;
                }
                return result;
            }
        };
    }

    private @Nullable Value resultOf(Call call, Native body, Unknown needed) {
        Realm realm = call.realm();
        return switch (this) {
            case LEADING_DIGITS, ALL_DIGITS -> parsed(call, needed);
            case ROUNDED_DIGITS -> call.self() == needed ? roundedText(call, body, needed) : null;
            case DIGITS_IN_RADIX -> call.self() == needed ? inRadix(call, body, needed) : null;
            case KEEPS_CHANCE -> text(call, needed, call.self() == needed ? Chance.bitsOf(needed) : 0);
            case SLICE, COUNTED_SLICE -> text(call, needed, call.self() == needed ? bitsOfSlice(call, needed) : 0);
            case CAPTURES -> call.self() == needed ? captures(call, needed) : null;
            case POSITION ->
                UnknownResults.derive(
                        call, needed, () -> Unknown.integer(realm, needed.what(), -1, JsString.MAX_LENGTH));
            case SIGN -> UnknownResults.derive(call, needed, () -> Unknown.integer(realm, needed.what(), -1, 1));
        };
    }

    private static Value captures(Call call, Unknown text) {
        Value match = UnknownResults.of(call, text, UnknownType.ANY);
        if (match instanceof Unknown unknown) {
            unknown.traits.holdsCaptures = true;
        }
        return match;
    }

    private @Nullable Value parsed(Call call, Unknown needed) {
        Unknown number = needed.quantity != null ? needed : UnknownText.numberWritten(needed);
        Value radix = call.argument(1);
        if (number == null || call.argument(0) != needed) {
            return null;
        } else if (this == ALL_DIGITS) {
            return UnknownNumbers.arithmetic(BinaryOperator.ADD, number, JsNumber.of(0));
        } else if (!(radix.isUndefined() || radix.equals(JsNumber.of(10))) || number.mayBeNaN() || number.least() < 0) {
            return null;
        }
        // That a random fraction is so small as to be written with an exponent is too unlikely to count.
        Quantity whole = number.quantity().map(UnknownNumbers::truncated, true);
        Supplier<Value> floor = () -> ClockFace.carryRounded(Unknown.of(call.realm(), number.what(), whole), number);
        return number.most() < 1e21 ? Unknown.derive(call.realm(), this, floor, number) : null;
    }

    private static @Nullable Value roundedText(Call call, Native body, Unknown number) {
        if (number.mayBeNaN() || call.argument(0) instanceof Unknown || call.argument(0) instanceof JsObject) {
            return null;
        }
        Value least = callOn(call, body, number.least());
        return least.equals(callOn(call, body, number.most())) ? least : text(call, number, 0);
    }

    private static @Nullable Value inRadix(Call call, Native body, Unknown number) {
        Value radix = call.argument(0);
        if (number.quantity == null || !(radix.isUndefined() || radix instanceof JsNumber)) {
            return null;
        }
        // A radix that is out of range throws, whatever the number.
        callOn(call, body, 0);
        return radix.isUndefined() || radix.toInteger() == 10
                ? UnknownText.of(call.realm(), number)
                : text(call, number, Chance.bitsOf(number));
    }

    private static Value callOn(Call call, Native body, double receiver) {
        return body.call(new Call(call.callee(), JsNumber.of(receiver), call.arguments(), null));
    }

    private static Value text(Call call, Unknown needed, double bits) {
        Supplier<Value> make = () -> {
            Unknown text = (Unknown) Unknown.of(call.realm(), UnknownType.STRING, needed.what());
            text.traits.isNumeral = needed.quantity != null && call.self() == needed;
            return Chance.withBits(text, bits);
        };
        return UnknownResults.derive(call, needed, make);
    }

    private double bitsOfSlice(Call call, Unknown text) {
        Value second = call.argument(1);
        boolean plain = text.parts == null || UnknownText.numberWritten(text) != null;
        if (!plain
                || !(call.argument(0) instanceof JsNumber first)
                || !(second.isUndefined() || second instanceof JsNumber)) {
            return 0;
        }
        double start = first.toInteger();
        double limit = second.isUndefined() ? Double.POSITIVE_INFINITY : second.toInteger();
        double skipped = Math.max(0, start - CONSTANT_START);
        double count = start < 0
                ? (second.isUndefined() ? -start : 0)
                : (this == SLICE ? limit : start + limit) - Math.max(start, CONSTANT_START);
        return Math.min(count * LEAST_BITS_PER_CHARACTER, Chance.bitsOf(text) - skipped * MOST_BITS_PER_CHARACTER);
    }
}
