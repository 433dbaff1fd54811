package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Summarized;

/** A number. Equality is SameValueZero, as for the keys of a Map. */
public final class JsNumber extends Value implements Summarized {
    public static final long MAX_SAFE_INTEGER = (1L << 53) - 1;
    public static final JsNumber NAN = new JsNumber(Double.NaN);

    /** The whole numbers from 0 up to this are made only once. It must be a power of two. */
    private static final int SMALL_COUNT = 1024;

    private static final JsNumber[] SMALL = new JsNumber[SMALL_COUNT];

    static {
        for (int i = 0; i < SMALL_COUNT; i++) {
            SMALL[i] = new JsNumber(i);
        }
    }

    public final double value;

    private JsNumber(double value) {
        this.value = value;
    }

    public static JsNumber of(double value) {
        int small = (int) value & (SMALL_COUNT - 1);
        boolean isSmall = Double.doubleToRawLongBits(small) == Double.doubleToRawLongBits(value);
        return isSmall ? SMALL[small] : new JsNumber(value);
    }

    /** A whole number. Java chooses this overload for an int too. */
    public static JsNumber of(long value) {
        return value >= 0 && value < SMALL_COUNT ? SMALL[(int) value] : new JsNumber((double) value);
    }

    public static int toInt32(double number) {
        int exact = (int) number;
        if (exact == number) {
            return exact;
        }
        return (int) (long) (Math.abs(number) < 0x1p62 ? number : number % 0x1p32);
    }

    @Override
    public String typeOf() {
        return "number";
    }

    @Override
    public boolean isTruthy() {
        return value != 0 && !Double.isNaN(value);
    }

    @Override
    public double toNumber() {
        return value;
    }

    @Override
    public Value toNumeric() {
        return this;
    }

    @Override
    public String toStr() {
        return NumberText.format(value);
    }

    @Override
    public Object summary() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsNumber number && Double.compare(value + 0.0, number.value + 0.0) == 0;
    }

    @Override
    public int hashCode() {
        int exact = (int) value;
        return exact == value ? exact : Double.hashCode(value);
    }
}
