package predictorder.analyzer.explore.termination;

import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.Widening;

/** The values that a slot is taken to have, in one round or in many. */
sealed interface SlotRange permits SlotRange.Numbers, SlotRange.Text, TextTemplate {
    /** Whether it is one known value. */
    boolean isExact();

    /** The other is of the same kind, as it is in two sketches of one shape. */
    boolean covers(SlotRange other);

    /** Takes in a later round's values, and all that would follow if they went on moving as they have. */
    SlotRange widenedTo(SlotRange later);

    /** Takes in some values, and no more than it must. */
    SlotRange including(SlotRange other);

    /** A value that stands for all of these, and is tied to no other. */
    Value toValue(Realm realm, String what);

    static SlotRange of(Value given) {
        Value value = Operators.settled(given);
        if (value instanceof JsNumber number) {
            return new Numbers(number.value, number.value, number.value % 1 == 0 ? 0 : Double.NaN, number.value);
        }
        if (value instanceof Unknown number && number.type() == UnknownType.NUMBER && number.mayBeNaN()) {
            return new Numbers(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN, 0);
        }
        return value instanceof Unknown number && number.type() == UnknownType.NUMBER
                ? new Numbers(number.least(), number.most(), Widening.strideOf(number), Widening.residueOf(number))
                : new Text(value.toText());
    }

    /**
     * Numbers from least to most that differ from the residue by a multiple of the stride.
     *
     * @param stride 0 for one whole number, and NaN if they need not be whole
     */
    record Numbers(double least, double most, double stride, double residue) implements SlotRange {
        @Override
        public boolean isExact() {
            return least == most;
        }

        @Override
        public boolean covers(SlotRange other) {
            Numbers that = (Numbers) other;
            return that.least >= least && that.most <= most && (Double.isNaN(stride) || strideWith(that) == stride);
        }

        private double strideWith(Numbers that) {
            return commonDivisor(commonDivisor(stride, that.stride), Math.abs(residue - that.residue));
        }

        private static double commonDivisor(double a, double b) {
            return Double.isNaN(a + b) ? Double.NaN : b == 0 ? a : commonDivisor(b, a % b);
        }

        @Override
        public SlotRange widenedTo(SlotRange later) {
            Numbers that = (Numbers) later;
            if (covers(that)) {
                return this;
            }
            if (isExact() && that.covers(this)) {
                return that;
            }
            double low = that.least >= least ? that.least : Math.min(that.least, -Widening.FAR);
            double high = that.most <= most ? that.most : Math.max(that.most, Widening.FAR);
            return between(low, high, that);
        }

        @Override
        public SlotRange including(SlotRange other) {
            Numbers that = (Numbers) other;
            return between(Math.min(least, that.least), Math.max(most, that.most), that);
        }

        private Numbers between(double low, double high, Numbers that) {
            double step = strideWith(that);
            // Values are counted off from a bound, so a stride needs one.
            boolean aligned = isSafe(step) && Double.isFinite(high - low) && (isSafe(low) || isSafe(high));
            return new Numbers(low, high, aligned || Double.isNaN(step) ? step : 1, aligned ? that.residue : 0);
        }

        private static boolean isSafe(double bound) {
            return Math.abs(bound) <= JsNumber.MAX_SAFE_INTEGER;
        }

        /** Whether it has a bound on one side only, as a counter does. */
        boolean isOneSided() {
            return isSafe(least) != isSafe(most);
        }

        @Override
        public Value toValue(Realm realm, String what) {
            if (isExact()) {
                return JsNumber.of(least);
            }
            if (!(stride > 1) || !Double.isFinite(most - least) || !(isSafe(least) || isSafe(most))) {
                return Widening.between(realm, what, least, most, !Double.isNaN(stride));
            }
            Unknown count = Widening.count(realm, isOneSided() ? Widening.FAR : (most - least) / stride);
            return isSafe(least)
                    ? Widening.along(count, what, least, stride)
                    : Widening.along(count, what, most, -stride);
        }
    }

    /** A string, whose unknown parts are marked. */
    record Text(String marked) implements SlotRange {
        static final String ANY = Marks.unknown("changing text");

        @Override
        public boolean isExact() {
            return !Marks.hasUnknown(marked);
        }

        /** A text that is made longer in each round is never covered, because it would end in a RangeError. */
        @Override
        public boolean covers(SlotRange other) {
            String that = ((Text) other).marked;
            return marked.equals(that) || (marked.equals(ANY) && !that.contains(ANY));
        }

        @Override
        public SlotRange widenedTo(SlotRange later) {
            return covers(later) ? this : ((Text) later).marked.contains(ANY) ? later : new Text(ANY);
        }

        @Override
        public SlotRange including(SlotRange other) {
            return widenedTo(other);
        }

        @Override
        public Value toValue(Realm realm, String what) {
            return realm.text(marked);
        }
    }
}
