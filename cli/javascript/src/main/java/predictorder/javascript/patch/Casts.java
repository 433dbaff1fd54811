package predictorder.javascript.patch;

import org.teavm.jso.JSBody;

/** Java's casts of a double stop at the ends of the range, and round to a float. TeaVM's do neither. */
public final class Casts {
    private Casts() {}

    public static int toInt(double number) {
        if (number >= Integer.MAX_VALUE) {
            return Integer.MAX_VALUE;
        }
        return number <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) number;
    }

    public static long toLong(double number) {
        if (Math.abs(number) < 0x1p63) {
            return (long) number;
        }
        return number > 0 ? Long.MAX_VALUE : number < 0 ? Long.MIN_VALUE : 0;
    }

    public static float toFloat(double number) {
        return (float) rounded(number);
    }

    @JSBody(params = "number", script = "return Math.fround(number);")
    private static native double rounded(double number);
}
