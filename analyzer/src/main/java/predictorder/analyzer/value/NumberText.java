package predictorder.analyzer.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers to text and back, as JavaScript spells them. */
public final class NumberText {
    private NumberText() {}

    /** https://tc39.es/ecma262/#sec-numeric-types-number-tostring */
    public static String format(double number) {
        long whole = (long) number;
        if ((double) whole == number && Math.abs(number) <= JsNumber.MAX_SAFE_INTEGER) {
            return Long.toString(whole);
        }
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        if (Math.abs(number) >= 1e-3 && Math.abs(number) < 1e7) {
            // In this range Java writes no exponent either.
            return NumberOutput.toString(number, true);
        }
        BigDecimal decimal = shortest(Math.abs(number));
        String digits = decimal.unscaledValue().toString();
        int exponent = digits.length() - decimal.scale() - 1;
        String sign = number < 0 ? "-" : "";
        if (exponent >= -6 && exponent < 21) {
            return sign + decimal.toPlainString();
        }
        String fraction = digits.length() > 1 ? "." + digits.substring(1) : "";
        return sign + digits.charAt(0) + fraction + (exponent < 0 ? "e" : "e+") + exponent;
    }

    /** The fewest decimal digits that read back as this finite number. */
    public static BigDecimal shortest(double number) {
        BigDecimal decimal = new BigDecimal(NumberOutput.toString(number, true));
        // Java's rule prints two digits where one is enough, as in 4.9e-324.
        BigDecimal oneDigit = decimal.round(new MathContext(1));
        boolean oneIsEnough = Math.abs(number) < Double.MIN_NORMAL && oneDigit.doubleValue() == number;
        return (oneIsEnough ? oneDigit : decimal).stripTrailingZeros();
    }

    /** https://tc39.es/ecma262/#sec-stringtonumber */
    public static double parse(String source) {
        String text = JsString.trim(source);
        if (text.isEmpty()) {
            return 0;
        }
        if (!mayBeginNumber(text.charAt(0))) {
            return Double.NaN;
        } else if (isAllDigits(text) || Syntax.DECIMAL.matcher(text).matches()) {
            return Double.parseDouble(text);
        }
        BigInteger whole = Syntax.PREFIXED.matcher(text).matches() ? parseInteger(text) : null;
        return whole == null ? Double.NaN : whole.doubleValue();
    }

    private static boolean mayBeginNumber(char first) {
        return "0123456789+-.I".indexOf(first) >= 0;
    }

    private static boolean isAllDigits(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at == text.length();
    }

    /** The decimal number that the text starts with, as {@code parseFloat} reads it. */
    public static double parsePrefix(String text) {
        Matcher number = Syntax.DECIMAL.matcher(text);
        return number.lookingAt() ? Double.parseDouble(number.group()) : Double.NaN;
    }

    /** https://tc39.es/ecma262/#sec-stringtobigint; null if the text is no integer. */
    public static @Nullable BigInteger parseInteger(String source) {
        String text = JsString.trim(source);
        if (Syntax.PREFIXED.matcher(text).matches()) {
            int radix = switch (Character.toLowerCase(text.charAt(1))) {
                case 'x' -> 16;
                case 'o' -> 8;
                default -> 2;
            };
            return new BigInteger(text.substring(2), radix);
        }
        if (text.isEmpty()) {
            return BigInteger.ZERO;
        }
        return Syntax.INTEGER.matcher(text).matches() ? new BigInteger(text) : null;
    }

    /** The patterns have a class of their own, so that a program that only prints numbers compiles none. */
    private static final class Syntax {
        static final Pattern DECIMAL =
                Pattern.compile("[+-]?(?:Infinity|(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)");
        static final Pattern PREFIXED = Pattern.compile("0(?:[xX]\\p{XDigit}+|[oO][0-7]+|[bB][01]+)");
        static final Pattern INTEGER = Pattern.compile("[+-]?\\d+");
    }
}
