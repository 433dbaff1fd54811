package predictorder.analyzer.explore.state;

/** Folds a sequence into 64 bits. It works on two ints, because JavaScript has no fast {@code long}. */
final class Digester {
    private int low;
    private int high;

    void reset() {
        low = 0;
        high = 0;
    }

    /** Each step can be undone, so two sequences that differ in one value never meet. */
    void add(int value) {
        int mixed = (low ^ value) * 0x85EBCA6B + 0x632BE59B;
        mixed ^= mixed >>> 15;
        high = (high + mixed) * 0xC2B2AE35;
        high ^= high >>> 13;
        low = mixed * 0x27D4EB2F + high;
    }

    void add(long value) {
        add((int) value);
        add((int) (value >>> 32));
    }

    void add(double value) {
        boolean isInt = value == (int) value && 1 / value != Double.NEGATIVE_INFINITY;
        add(isInt ? 0 : 1);
        if (isInt) {
            add((int) value);
        } else {
            add(Double.doubleToLongBits(value));
        }
    }

    void add(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i += 2) {
            add(text.charAt(i) | (i + 1 < text.length() ? text.charAt(i + 1) << 16 : 0));
        }
    }

    long value() {
        return (long) high << 32 | Integer.toUnsignedLong(low);
    }
}
