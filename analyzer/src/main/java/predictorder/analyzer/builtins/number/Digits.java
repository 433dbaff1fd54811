package predictorder.analyzer.builtins.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import predictorder.analyzer.builtins.support.Locales;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Value;

/** A finite number in the notations of Number's methods. Each rounds the exact binary value, half away from zero. */
final class Digits {
    private Digits() {}

    private static String sign(double number) {
        return number < 0 ? "-" : "";
    }

    static String fixed(double number, int decimals) {
        return sign(number)
                + new BigDecimal(Math.abs(number))
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString();
    }

    /** A precision of 0 means as many digits as it takes to tell the number from its neighbours. */
    static String exponential(double number, int precision) {
        BigDecimal rounded = precision == 0 ? NumberText.shortest(Math.abs(number)) : significant(number, precision);
        String digits = rounded.unscaledValue().toString();
        digits += "0".repeat(Math.max(0, precision - digits.length()));
        int exponent = exponentOf(rounded);
        String fraction = digits.length() > 1 ? "." + digits.substring(1) : "";
        return sign(number) + digits.charAt(0) + fraction + (exponent < 0 ? "e" : "e+") + exponent;
    }

    static String withPrecision(double number, int precision) {
        BigDecimal rounded = significant(number, precision);
        int exponent = exponentOf(rounded);
        if (exponent < -6 || exponent >= precision) {
            return exponential(number, precision);
        }
        return sign(number)
                + rounded.setScale(precision - 1 - exponent, RoundingMode.UNNECESSARY)
                        .toPlainString();
    }

    private static BigDecimal significant(double number, int precision) {
        return new BigDecimal(Math.abs(number)).round(new MathContext(precision, RoundingMode.HALF_UP));
    }

    private static int exponentOf(BigDecimal decimal) {
        return decimal.precision() - decimal.scale() - 1;
    }

    /** Gives fraction digits, as engines do, until they tell the number from its neighbours. */
    static String inRadix(double number, int radix) {
        double magnitude = Math.abs(number);
        double whole = Math.floor(magnitude);
        double fraction = magnitude - whole;
        double tolerance = Math.max(Math.ulp(magnitude) / 2, Double.MIN_VALUE);
        BigInteger digits = wholeDigits(whole, radix);
        int places = 0;
        while (fraction >= tolerance) {
            fraction *= radix;
            tolerance *= radix;
            int digit = (int) fraction;
            fraction -= digit;
            boolean roundsUp = (fraction > 0.5 || (fraction == 0.5 && digit % 2 == 1)) && fraction + tolerance > 1;
            digits = digits.multiply(BigInteger.valueOf(radix)).add(BigInteger.valueOf(roundsUp ? digit + 1 : digit));
            places++;
            fraction = roundsUp ? 0 : fraction;
        }
        StringBuilder text = new StringBuilder(digits.toString(radix));
        text.insert(0, "0".repeat(Math.max(0, places + 1 - text.length())));
        for (; places > 0 && text.charAt(text.length() - 1) == '0'; places--) {
            text.setLength(text.length() - 1);
        }
        return sign(number) + (places == 0 ? text : text.insert(text.length() - places, '.'));
    }

    /** Digits beyond a double's precision are zeros. */
    private static BigInteger wholeDigits(double whole, int radix) {
        double rest = whole;
        BigInteger weight = BigInteger.ONE;
        BigInteger digits = BigInteger.ZERO;
        for (; rest > 0; weight = weight.multiply(BigInteger.valueOf(radix))) {
            double digit = rest / radix > JsNumber.MAX_SAFE_INTEGER ? 0 : rest % radix;
            digits = digits.add(weight.multiply(BigInteger.valueOf((long) digit)));
            rest = (rest - digit) / radix;
        }
        return digits;
    }

    /** What {@code toLocaleString} gives. */
    static Value localized(Call call, Number number) {
        Locales.check(call, 0);
        if (!Locales.isPlainEnglish(call, 0)) {
            return Locales.unknownText(call, "number", JsString.of(number.toString()));
        }
        if (number instanceof BigInteger) {
            return JsString.of(grouped(number.toString()));
        }
        double value = number.doubleValue();
        String sign = Math.copySign(1, value) < 0 ? "-" : "";
        if (!Double.isFinite(value)) {
            return JsString.of(Double.isNaN(value) ? "NaN" : sign + "∞");
        }
        BigDecimal rounded = NumberText.shortest(Math.abs(value)).setScale(3, RoundingMode.HALF_UP);
        return JsString.of(sign + grouped(rounded.stripTrailingZeros().toPlainString()));
    }

    /** Puts commas between the thousands. */
    private static String grouped(String number) {
        StringBuilder text = new StringBuilder(number);
        int start = number.startsWith("-") ? 1 : 0;
        for (int at = (number.contains(".") ? number.indexOf('.') : number.length()) - 3; at > start; at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }
}
