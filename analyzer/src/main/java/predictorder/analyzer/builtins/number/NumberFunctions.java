package predictorder.analyzer.builtins.number;

import java.math.BigInteger;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.unknown.Curve;
import predictorder.analyzer.value.unknown.NumberTests;
import predictorder.analyzer.value.unknown.RangeRule;

/** The global functions about numbers. Number shares the two parsers. */
public final class NumberFunctions {
    /** No double needs more digits to be told from infinity. */
    private static final int MOST_INTEGER_DIGITS = 1100;

    public final NativeFunction parseFloat;
    public final NativeFunction parseInt;
    public final NativeFunction isFinite;
    public final NativeFunction isNaN;

    private NumberFunctions(Realm realm) {
        parseFloat = pure(
                realm,
                "parseFloat",
                1,
                UnknownType.NUMBER,
                RangeRule.ALL_DIGITS.appliedTo(call -> JsNumber.of(NumberText.parsePrefix(text(call)))));
        parseInt = pure(
                realm,
                "parseInt",
                2,
                UnknownType.NUMBER,
                RangeRule.LEADING_DIGITS.appliedTo(call ->
                        JsNumber.of(parseInt(text(call), call.argument(1).toInt32()))));
        isFinite = pure(
                realm,
                "isFinite",
                1,
                UnknownType.BOOLEAN,
                call -> JsBoolean.of(NumberTests.isFinite(Curve.numberOf(call.argument(0)))));
        isNaN = pure(
                realm,
                "isNaN",
                1,
                UnknownType.BOOLEAN,
                call -> JsBoolean.of(NumberTests.isNaN(Curve.numberOf(call.argument(0)))));
    }

    public static NumberFunctions of(Realm realm) {
        return realm.part(NumberFunctions.class, NumberFunctions::new);
    }

    private static NativeFunction pure(Realm realm, String name, int arity, UnknownType result, Native body) {
        NativeFunction function = realm.newFunction(name, arity, body);
        function.declarePure(result);
        return function;
    }

    /** The text to parse, trimmed and paid for. */
    private static String text(Call call) {
        String text = JsString.trim(call.argument(0).toStr());
        call.realm().run.budget.charge(text.length() / 8);
        return text;
    }

    private static double parseInt(String text, int requestedRadix) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        boolean prefixed = (requestedRadix == 0 || requestedRadix == 16) && text.regionMatches(true, start, "0x", 0, 2);
        int radix = prefixed ? 16 : requestedRadix == 0 ? 10 : requestedRadix;
        start += prefixed ? 2 : 0;
        int end = start;
        while (end < text.length() && text.charAt(end) < 128 && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        if (end == start) {
            return Double.NaN;
        }
        while (start < end - 1 && text.charAt(start) == '0') {
            start++;
        }
        String digits = text.substring(start, Math.min(end, start + MOST_INTEGER_DIGITS));
        double magnitude = new BigInteger(digits, radix).doubleValue();
        return text.startsWith("-") ? -magnitude : magnitude;
    }
}
