package predictorder.analyzer.value.unknown;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * Random values with so many possibilities that they serve as ids. Such a draw is taken to differ from every value that
 * was there before it, since none of those can depend on it.
 */
public final class Chance {
    /** About half a million possibilities. */
    private static final int LEAST_BITS = 19;

    private static final int BITS_OF_A_FRACTION = 52;
    private static final int PROBES = 8;

    private Chance() {}

    /** {@code Math.random()}. */
    public static Value fraction(Realm realm) {
        Value draw = number(realm, 0, Math.nextDown(1.0), false);
        if (realm.run.itinerary != null) {
            realm.run.itinerary.drew(draw, realm.run.here());
        }
        return draw;
    }

    public static Value integer(Realm realm, double least, double most) {
        return number(realm, least, most, true);
    }

    private static Value number(Realm realm, double least, double most, boolean whole) {
        Range range = new Range(new Interval(least, most, false), whole, realm.nextSample(), null);
        range.source = Range.Source.CHANCE;
        return Unknown.of(realm, "random number", Quantity.of(range));
    }

    public static Value uuid(Realm realm) {
        return withBits(Unknown.ofLength(realm, "random UUID", 36), 122);
    }

    /** Notes that a new unknown text holds so many random bits, and returns it. */
    public static Value withBits(Value text, double bits) {
        if (text instanceof Unknown unknown && unknown.quantity == null) {
            unknown.randomBits = Math.max(0, bits);
        }
        return text;
    }

    /** How many random bits a value holds, at least. */
    public static double bitsOf(Value value) {
        if (!(value instanceof Unknown unknown)) {
            return 0;
        }
        Quantity quantity = unknown.quantity;
        if (unknown.parts != null) {
            return bitsOf(Objects.requireNonNull(Derivations.youngestOf(unknown)));
        } else if (quantity == null) {
            return unknown.randomBits;
        } else if (!(quantity.variable instanceof Range range && range.source == Range.Source.CHANCE)
                || !range.constraints.isEmpty()
                || !changesEverywhere(quantity, range)) {
            return 0;
        }
        double bits = Math.getExponent(quantity.most() - quantity.least() + 1);
        return quantity.whole
                ? Math.min(bits, BITS_OF_A_FRACTION)
                : quantity.isStepped() ? LEAST_BITS : BITS_OF_A_FRACTION;
    }

    /** Whether neither rounding nor clamping sends a noticeable share of the draws to one value. */
    private static boolean changesEverywhere(Quantity quantity, Range range) {
        Interval bounds = range.bounds();
        double width = bounds.most() - bounds.least();
        double step = Math.scalb(width, -LEAST_BITS);
        for (int probe = 0; probe <= PROBES; probe++) {
            double point = bounds.least() + (width - step) * probe / PROBES;
            if (quantity.at(point) == quantity.at(point + step)) {
                return false;
            }
        }
        return step >= (range.isWhole() ? 1 : 0);
    }

    /** The serial number of the random draw that makes the value an id, if no later unknown went into it; else 0. */
    static long drawOf(Unknown value) {
        Unknown youngest = Objects.requireNonNull(Derivations.youngestOf(value));
        if (bitsOf(youngest) < LEAST_BITS || Derivations.of(value.realm).drawsExamined) {
            return 0;
        }
        if (youngest.quantity != null && youngest.quantity.variable instanceof Range range) {
            range.sealsKey = true;
        }
        // A table may hold the id as a key, so computing it again has to give this same unknown.
        youngest.keep();
        notePremise(youngest);
        return youngest.birth;
    }

    /** Whether one of the two holds a draw that is younger than all of the other. */
    static boolean separates(Value a, Value b) {
        return separates(List.of(a), List.of(b));
    }

    static boolean separates(Collection<Value> a, Collection<Value> b) {
        return holdsDrawAfter(a, b) || holdsDrawAfter(b, a);
    }

    private static boolean holdsDrawAfter(Collection<Value> parts, Collection<Value> others) {
        Unknown rival = Derivations.youngestOf(others.toArray(Value.NONE));
        for (Value part : parts) {
            if (part instanceof Unknown draw
                    && (rival == null || draw.birth > rival.birth)
                    && bitsOf(draw) >= LEAST_BITS) {
                notePremise(draw);
                return true;
            }
        }
        return false;
    }

    private static void notePremise(Unknown draw) {
        draw.realm.run.assume(Phrase.of("library.assume-distinct-ids", draw.what()));
    }
}
