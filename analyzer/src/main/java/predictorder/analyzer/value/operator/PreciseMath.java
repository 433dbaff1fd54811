package predictorder.analyzer.value.operator;

import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Realm;

/** The functions for which V8 has left fdlibm, and so {@link StrictMath}, for versions that round better. */
public final class PreciseMath {
    private static final Wide LN2 = new Wide(0.6931471805599453, 2.3190468138462996e-17);
    private static final int LAST_POWER_OF_SERIES = 35;

    /** How far from a double, in units in its last place, the true power may lie for each way to round it to that. */
    private static final double SYSTEM_MARGIN = 0.48;

    private static final double FDLIBM_MARGIN = 0.04;
    private static final double EXACT = 1e-9;

    /** Added to a third of a double's high word, it gives the high word of a cube root that is good to 5 bits. */
    private static final long CUBE_ROOT_BIAS = 715094163;

    /** The polynomial by which V8 approximates 1 / cbrt(r) near 1, highest power first. Its errors reach the result. */
    private static final double[] INVERSE_CUBE_ROOT = {
        0.14599619288661245, -0.758397934778766, 1.6214297201053545, -1.8849797954337717, 1.87595182427177
    };

    private PreciseMath() {}

    /** The nearest double, which the C library's {@code pow} nearly always gives too. */
    public static double pow(double base, double exponent) {
        double rough = StrictMath.pow(base, exponent);
        double size = Math.abs(rough);
        boolean exact = exponent == 2
                || (size < 0x1p53
                        && base == Math.rint(base)
                        && rough == Math.rint(rough)
                        && exponent == Math.rint(exponent));
        if (exact || !(size > 0x1p-960 && size < Double.MAX_VALUE) || size == 1) {
            return rough;
        }
        Wide wanted = ln(Math.abs(base)).times(Wide.of(exponent));
        return rough + rough * wanted.minus(ln(size)).high;
    }

    /**
     * By how many units in the last place a runtime's power may miss the result of {@link #pow}. It is 0 if the true
     * value lies so near that double that the runtime's own error cannot carry it to the next.
     */
    static double errorOfPow(Realm realm, double base, double exponent, double result) {
        double size = Math.abs(result);
        boolean special = size == 0 || !Double.isFinite(size) || Math.abs(base) == 1 || exponent == 0;
        boolean wholePower =
                size < 0x1p53 && base == Math.rint(base) && exponent == Math.rint(exponent) && exponent > 0;
        boolean powerOfTwo = Math.abs(base) == 2 && exponent == Math.rint(exponent) && size >= Double.MIN_NORMAL;
        if (special || wholePower || powerOfTwo || exponent == 1 || exponent == 2 || exponent == 0.5) {
            return 0;
        }
        boolean firefox = realm.run.runtime.family() == JsRuntime.Family.FIREFOX;
        // These two multiply again and again for a whole exponent, and each product is rounded.
        boolean multiplies = firefox || !realm.has(LanguageChange.FDLIBM_POW);
        double margin = multiplies ? EXACT : realm.has(LanguageChange.SYSTEM_POW) ? SYSTEM_MARGIN : FDLIBM_MARGIN;
        double error = multiplies && exponent == Math.rint(exponent) ? 2 + 2 * Math.abs(exponent) : 2;
        if (size < 0x1p-960 || (multiplies && exponent < 0 && Math.abs(base) < 1)) {
            return error;
        }
        double miss = ln(Math.abs(base)).times(Wide.of(exponent)).minus(ln(size)).high * size / Math.ulp(size);
        return Math.abs(miss) < margin ? 0 : error;
    }

    public static double log2(double x) {
        return x > 0 && Double.isFinite(x) ? ln(x).over(LN2).high : StrictMath.log(x);
    }

    /** One step of Halley's method from a root of 23 bits, whose square is exact. */
    public static double cbrt(double x) {
        double size = Math.abs(x);
        if (size < Double.MIN_NORMAL || !Double.isFinite(x)) {
            return StrictMath.cbrt(x);
        }
        long highWord = (Double.doubleToLongBits(size) >> 32) / 3 + CUBE_ROOT_BIAS;
        double guess = Math.copySign(Double.longBitsToDouble(highWord << 32), x);
        double excess = guess * guess * (guess / x);
        double correction = 0;
        for (double coefficient : INVERSE_CUBE_ROOT) {
            correction = correction * excess + coefficient;
        }
        double rough = guess * correction;
        double root = Double.longBitsToDouble((Double.doubleToLongBits(rough) + (1L << 31)) & -(1L << 30));
        double quotient = x / (root * root);
        return root + root * ((quotient - root) / (root + root + quotient));
    }

    /** By the series of 2 artanh((m - 1) / (m + 1)), where m is x scaled to near 1. */
    private static Wide ln(double x) {
        int exponent = (int) Math.rint(StrictMath.log(x) / LN2.high);
        Wide scaled = Wide.of(Math.scalb(x, -exponent));
        Wide one = Wide.of(1);
        Wide ratio = scaled.minus(one).over(scaled.plus(one));
        Wide square = ratio.times(ratio);
        Wide sum = Wide.of(0);
        for (int power = LAST_POWER_OF_SERIES; power > 0; power -= 2) {
            sum = sum.times(square).plus(one.over(Wide.of(power)));
        }
        return sum.times(ratio.plus(ratio)).plus(LN2.times(Wide.of(exponent)));
    }

    /** A number of about 106 bits, as the sum of two doubles. */
    private record Wide(double high, double low) {
        static Wide of(double value) {
            return new Wide(value, 0);
        }

        static Wide sum(double a, double b) {
            double sum = a + b;
            double taken = sum - a;
            return new Wide(sum, (a - (sum - taken)) + (b - taken));
        }

        Wide plus(Wide other) {
            Wide highs = sum(high, other.high);
            return sum(highs.high, highs.low + low + other.low);
        }

        Wide minus(Wide other) {
            return plus(new Wide(-other.high, -other.low));
        }

        Wide times(Wide other) {
            double product = high * other.high;
            return sum(product, Math.fma(high, other.high, -product) + high * other.low + low * other.high);
        }

        Wide over(Wide other) {
            double quotient = high / other.high;
            return sum(quotient, minus(other.times(of(quotient))).high / other.high);
        }
    }
}
