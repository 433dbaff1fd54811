package predictorder.analyzer.builtins.number;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownOperators;

/** https://tc39.es/ecma262/#sec-number-objects */
public final class NumberClass extends BuiltinClass {
    private static final int MOST_DIGITS = 100;

    private NumberClass(Realm realm) {
        super(realm, "Number", 1);
    }

    public static NativeClass create(Realm realm) {
        return new NumberClass(realm);
    }

    @Override
    protected JsObject createPrototype() {
        return boxedPrototype(JsNumber.of(0));
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.pure(UnknownType.STRING)
                .methods(this, "toExponential/1 toFixed/1 toPrecision/1 toString/1 toLocaleString/0");
        members.pure(UnknownType.NUMBER).methods(this, "valueOf/0");
    }

    @Override
    protected void staticMembers(Members members) {
        members.pure(UnknownType.BOOLEAN).methods(this, "isFinite/1 isInteger/1 isNaN/1 isSafeInteger/1");
        members.value("parseFloat", NumberFunctions.of(realm).parseFloat);
        members.value("parseInt", NumberFunctions.of(realm).parseInt);
        members.constant("MAX_VALUE", JsNumber.of(Double.MAX_VALUE));
        members.constant("MIN_VALUE", JsNumber.of(Double.MIN_VALUE));
        members.constant("NaN", JsNumber.NAN);
        members.constant("NEGATIVE_INFINITY", JsNumber.of(Double.NEGATIVE_INFINITY));
        members.constant("POSITIVE_INFINITY", JsNumber.of(Double.POSITIVE_INFINITY));
        members.constant("MAX_SAFE_INTEGER", JsNumber.of(JsNumber.MAX_SAFE_INTEGER));
        members.constant("MIN_SAFE_INTEGER", JsNumber.of(-JsNumber.MAX_SAFE_INTEGER));
        members.constant("EPSILON", JsNumber.of(Math.ulp(1.0)));
    }

    @Override
    protected Value construct(Call call) {
        Value number = Arguments.known(callWithoutNew(call));
        return new Boxed(call.prototypeOr(prototype()), number);
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return call.count() == 0 ? JsNumber.of(0) : UnknownOperators.asNumber(call.argument(0));
    }

    static boolean isInteger(double number) {
        return Double.isFinite(number) && number == Math.rint(number);
    }

    static int radix(Value argument) {
        double radix = argument.isUndefined() ? 10 : argument.toInteger();
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw Thrown.rangeError("toString() radix argument must be between 2 and 36");
        }
        return (int) radix;
    }

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        if (call.name().equals("isInteger") && first instanceof Unknown unknown && unknown.isWhole()) {
            return JsBoolean.TRUE;
        }
        if (call.name().startsWith("is")) {
            return JsBoolean.of(first.typeOf().equals("number") && passes(call.name(), first.toNumber()));
        }
        JsNumber self = primitiveReceiver(call, JsNumber.class);
        return switch (call.name()) {
            case "valueOf" -> self;
            case "toString" -> {
                int radix = radix(first);
                boolean decimal = radix == 10 || !Double.isFinite(self.value);
                yield JsString.of(decimal ? self.toStr() : Digits.inRadix(self.value, radix));
            }
            case "toLocaleString" ->
                Digits.localized(
                        call,
                        self.value == 0 || !Double.isFinite(self.value)
                                ? (Number) self.value
                                : NumberText.shortest(self.value));
            default -> JsString.of(withDigits(call.name(), self, first));
        };
    }

    private static boolean passes(String test, double number) {
        return switch (test) {
            case "isFinite" -> Double.isFinite(number);
            case "isNaN" -> Double.isNaN(number);
            case "isInteger" -> isInteger(number);
            default -> isInteger(number) && Math.abs(number) <= JsNumber.MAX_SAFE_INTEGER;
        };
    }

    private static String withDigits(String method, JsNumber number, Value argument) {
        double digits = argument.toInteger();
        if (method.equals("toFixed")) {
            requireDigits(digits, 0, "toFixed() digits");
            return Math.abs(number.value) < 1e21 ? Digits.fixed(number.value, (int) digits) : number.toStr();
        }
        boolean exponential = method.equals("toExponential");
        if (!Double.isFinite(number.value) || (argument.isUndefined() && !exponential)) {
            return number.toStr();
        }
        requireDigits(digits, exponential ? 0 : 1, method + "()");
        return exponential
                ? Digits.exponential(number.value, argument.isUndefined() ? 0 : (int) digits + 1)
                : Digits.withPrecision(number.value, (int) digits);
    }

    private static void requireDigits(double digits, int least, String subject) {
        if (digits < least || digits > MOST_DIGITS) {
            throw Thrown.rangeError(subject + " argument must be between " + least + " and " + MOST_DIGITS);
        }
    }
}
