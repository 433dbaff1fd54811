package predictorder.javascript.patch;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.teavm.jso.JSBody;

/** TeaVM rounds these differently from the JDK, or lacks them. The engine's own functions agree with it. */
public final class Arithmetic {
    /** Cuts a double into two halves whose products are exact. */
    private static final double SPLITTER = 0x1p27 + 1;

    private Arithmetic() {}

    @Replaces(Math.class)
    public static double rint(double x) {
        double nearest = halfUp(x);
        return Math.copySign(nearest - x == 0.5 && nearest % 2 != 0 ? nearest - 1 : nearest, x);
    }

    @Replaces(Math.class)
    public static long round(double x) {
        return Casts.toLong(halfUp(x));
    }

    /** Exact where {@code c} all but cancels the product, which is how the analyzer finds a product's error. */
    @Replaces(Math.class)
    public static double fma(double a, double b, double c) {
        double aHigh = highHalf(a);
        double bHigh = highHalf(b);
        return aHigh * bHigh + c + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
    }

    private static double highHalf(double x) {
        double scaled = x * SPLITTER;
        return scaled - (scaled - x);
    }

    @Replaces(Double.class)
    public static double parseDouble(String text) {
        double number = numberOf(text);
        if (Double.isNaN(number) && !text.equals("NaN")) {
            throw new NumberFormatException(text);
        }
        return number;
    }

    @Replaces(BigInteger.class)
    public static double doubleValue(BigInteger number) {
        return numberOf(number.toString());
    }

    /** TeaVM's misplaces a carry where a negative number ends in words of zeros. */
    @Replaces(BigInteger.class)
    public static BigInteger xor(BigInteger a, BigInteger b) {
        return a.or(b).subtract(a.and(b));
    }

    @Replaces(BigDecimal.class)
    public static double doubleValue(BigDecimal number) {
        return numberOf(number.toString());
    }

    /** The shortest digits, as Java would lay them out between 0.001 and ten million. Callers parse any other. */
    @Replaces(NumberOutput.class)
    public static String toString(double number, boolean fast) {
        String text = textOf(number);
        return text.contains(".") || text.contains("e") || !Double.isFinite(number) ? text : text + ".0";
    }

    @JSBody(params = "x", script = "return Math.round(x);")
    private static native double halfUp(double x);

    @JSBody(params = "x", script = "return String(x);")
    private static native String textOf(double x);

    @JSBody(params = "text", script = "return /^\\s*$|^\\s*0[box]/i.test(text) ? NaN : Number(text);")
    private static native double numberOf(String text);

    @Replaces(Math.class)
    public static double ulp(double x) {
        double size = Math.abs(x);
        return size == Double.MAX_VALUE ? 0x1p971 : Double.isInfinite(x) ? size : Math.nextUp(size) - size;
    }

    @Replaces(Integer.class)
    public static String toString(int number) {
        return textOf(number);
    }

    @Replaces(Long.class)
    public static String toString(long number, int radix) {
        return inRadix(Long.toString(number), radix);
    }

    @JSBody(
            params = {"decimal", "radix"},
            script = "return BigInt(decimal).toString(radix);")
    private static native String inRadix(String decimal, int radix);

    /** In two steps, since the power itself may be out of range. */
    @Replaces(Math.class)
    public static double scalb(double x, int power) {
        return x * Math.pow(2, power >> 1) * Math.pow(2, power - (power >> 1));
    }

    @Replaces(BigDecimal.class)
    public static int precision(BigDecimal number) {
        return number.unscaledValue().abs().toString().length();
    }

    /** A second round is needed where rounding up adds a digit, as 9.9 becomes 10. */
    @Replaces(BigDecimal.class)
    public static BigDecimal round(BigDecimal number, MathContext to) {
        int excess = precision(number) - to.getPrecision();
        return excess <= 0 ? number : round(number.setScale(number.scale() - excess, to.getRoundingMode()), to);
    }
}
