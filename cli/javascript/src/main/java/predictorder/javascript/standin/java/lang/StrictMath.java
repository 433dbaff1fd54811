package predictorder.javascript.standin.java.lang;

import org.teavm.jso.JSBody;

/** The engine's functions, which are fdlibm's as the JDK's are. TeaVM derives several from others, less exactly. */
@SuppressWarnings("JavaLangClash") // A stand-in has the name of what it stands for.
public final class StrictMath {
    private StrictMath() {}

    @JSBody(params = "x", script = "return Math.acos(x);")
    public static native double acos(double x);

    @JSBody(params = "x", script = "return Math.asin(x);")
    public static native double asin(double x);

    @JSBody(params = "x", script = "return Math.atan(x);")
    public static native double atan(double x);

    @JSBody(params = "x", script = "return Math.cbrt(x);")
    public static native double cbrt(double x);

    @JSBody(params = "x", script = "return Math.cos(x);")
    public static native double cos(double x);

    @JSBody(params = "x", script = "return Math.cosh(x);")
    public static native double cosh(double x);

    @JSBody(params = "x", script = "return Math.exp(x);")
    public static native double exp(double x);

    @JSBody(params = "x", script = "return Math.expm1(x);")
    public static native double expm1(double x);

    @JSBody(params = "x", script = "return Math.log(x);")
    public static native double log(double x);

    @JSBody(params = "x", script = "return Math.log10(x);")
    public static native double log10(double x);

    @JSBody(params = "x", script = "return Math.log1p(x);")
    public static native double log1p(double x);

    @JSBody(params = "x", script = "return Math.sin(x);")
    public static native double sin(double x);

    @JSBody(params = "x", script = "return Math.sinh(x);")
    public static native double sinh(double x);

    @JSBody(params = "x", script = "return Math.tan(x);")
    public static native double tan(double x);

    @JSBody(params = "x", script = "return Math.tanh(x);")
    public static native double tanh(double x);

    @JSBody(
            params = {"y", "x"},
            script = "return Math.atan2(y, x);")
    public static native double atan2(double y, double x);

    @JSBody(
            params = {"x", "y"},
            script = "return Math.pow(x, y);")
    public static native double pow(double x, double y);
}
