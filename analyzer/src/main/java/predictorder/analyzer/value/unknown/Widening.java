package predictorder.analyzer.value.unknown;

import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** Makes unknown numbers that stand for a variable's values in many rounds of a cycle, and reads them back. */
public final class Widening {
    /** Stands for "no bound". Adding to it changes nothing, so a counter never reaches Infinity, while doubling does. */
    public static final double FAR = Double.MAX_VALUE;

    private Widening() {}

    /** A whole number from 0 to the given one, which the textbook run takes to be small. */
    public static Unknown count(Realm realm, double most) {
        realm.run.noteWidening();
        return Unknown.withQuantity(realm, "number of rounds", Quantity.between(0, most, true, 0));
    }

    /** {@code start + step * count}, where all three are whole. A test of it narrows the count. */
    public static Value along(Unknown count, String what, double start, double step) {
        Quantity line = UnknownNumbers.quantityOf(count)
                .mapLinearly(k -> Math.max(-FAR, Math.min(FAR, start + step * k)), step, start, true);
        return Unknown.of(count.realm, what, line);
    }

    /** Whether the value is {@code start + step * count}, whatever the count is. */
    public static boolean isAlong(Value value, Unknown count, double start, double step) {
        if (value instanceof Unknown unknown && unknown.quantity != null) {
            return unknown.quantity.variable == UnknownNumbers.quantityOf(count).variable
                    && unknown.quantity.slope == step
                    && unknown.quantity.intercept == start;
        }
        return value instanceof JsNumber number
                && count.least() == count.most()
                && number.value == start + step * count.least();
    }

    /** With both infinities as its bounds, it may be NaN too. */
    public static Value between(Realm realm, String what, double least, double most, boolean whole) {
        realm.run.noteWidening();
        Interval bounds =
                new Interval(least, most, least == Double.NEGATIVE_INFINITY && most == Double.POSITIVE_INFINITY);
        return Unknown.of(realm, what, Quantity.of(new Range(bounds, whole, least == -FAR ? 1 : 0, null)));
    }

    /** A serial number that the owner gives out at some later point. It stays itself, so the owner can know it again. */
    public static Unknown serial(Realm realm, Object owner, int least) {
        if (realm.run.hidesSerials()) {
            realm.run.noteWidening();
        }
        Unknown serial = Unknown.withQuantity(realm, "id", Quantity.between(least, Integer.MAX_VALUE, true, 0));
        serial.store(Widening.class, JsBoolean.TRUE);
        serial.store(owner, JsBoolean.TRUE);
        return serial;
    }

    public static boolean isSerial(Unknown value) {
        return isSerialOf(Widening.class, value);
    }

    public static boolean isSerialOf(Object owner, Value value) {
        return value instanceof Unknown unknown && unknown.recall(owner) != null;
    }

    /** The distance between the values that the number can have; NaN if they need not be whole. */
    public static double strideOf(Unknown number) {
        return UnknownNumbers.quantityOf(number).stride();
    }

    /** A number that all its values differ from by a multiple of the stride. */
    public static double residueOf(Unknown number) {
        return strideOf(number) > 1 ? UnknownNumbers.quantityOf(number).intercept : 0;
    }

    /** What the number is a function of. Two numbers with different sources can be chosen apart. */
    public static Object sourceOf(Unknown number) {
        return UnknownNumbers.quantityOf(number).variable;
    }
}
