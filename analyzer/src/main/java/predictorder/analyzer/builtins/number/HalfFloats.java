package predictorder.analyzer.builtins.number;

/** IEEE 754 binary16, which Java 17 does not have. */
public final class HalfFloats {
    private static final int SIGN = 0x8000;
    private static final int INFINITY = 0x7C00;
    private static final int NAN = 0x7E00;
    private static final int FRACTION_BITS = 10;
    private static final int LEAST_EXPONENT = -14;

    private HalfFloats() {}

    public static int toBits(double number) {
        if (Double.isNaN(number)) {
            return NAN;
        }
        int exponent = Math.max(Math.getExponent(number), LEAST_EXPONENT);
        double significand = Math.rint(Math.scalb(Math.abs(number), FRACTION_BITS - exponent));
        int magnitude = (int) Math.min(((exponent - LEAST_EXPONENT) << FRACTION_BITS) + significand, INFINITY);
        return Math.copySign(1, number) < 0 ? SIGN | magnitude : magnitude;
    }

    public static double fromBits(int bits) {
        int magnitude = bits & ~SIGN;
        int scale = Math.max(0, (magnitude >> FRACTION_BITS) - 1);
        double number =
                Math.scalb((double) (magnitude - (scale << FRACTION_BITS)), scale + LEAST_EXPONENT - FRACTION_BITS);
        if (magnitude >= INFINITY) {
            number = magnitude == INFINITY ? Double.POSITIVE_INFINITY : Double.NaN;
        }
        return magnitude == bits ? number : -number;
    }
}
