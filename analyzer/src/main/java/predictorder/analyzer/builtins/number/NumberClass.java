package predictorder.analyzer.builtins.number;

import java.util.function.Predicate;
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
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Domain;
import predictorder.analyzer.value.unknown.NumberTests;
import predictorder.analyzer.value.unknown.RangeRule;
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
        Members texts = members.pure(UnknownType.STRING);
        texts.method(
                "toExponential",
                1,
                RangeRule.ROUNDED_DIGITS.appliedTo(
                        Domain.within(0, 100, call -> toExponential(number(call), call.argument(0)))));
        texts.method(
                "toFixed",
                1,
                RangeRule.ROUNDED_DIGITS.appliedTo(
                        Domain.within(0, 100, call -> toFixed(number(call), call.argument(0)))));
        texts.method(
                "toPrecision",
                1,
                RangeRule.ROUNDED_DIGITS.appliedTo(
                        Domain.within(1, 100, call -> toPrecision(number(call), call.argument(0)))));
        texts.method(
                "toString",
                1,
                RangeRule.DIGITS_IN_RADIX.appliedTo(
                        Domain.within(2, 36, call -> inRadix(number(call), radix(call.argument(0))))));
        texts.method("toLocaleString", 0, this::toLocaleString);
        members.pure(UnknownType.NUMBER)
                .method("valueOf", 0, call -> isUnknownNumber(call.self()) ? call.self() : number(call));
    }

    @Override
    protected void staticMembers(Members members) {
        Members tests = members.pure(UnknownType.BOOLEAN);
        tests.method("isFinite", 1, call -> isNumberThat(call, NumberTests::isFinite));
        tests.method("isInteger", 1, call -> isNumberThat(call, NumberTests::isInteger));
        tests.method("isNaN", 1, call -> isNumberThat(call, NumberTests::isNaN));
        tests.method("isSafeInteger", 1, call -> isNumberThat(call, NumberTests::isSafeInteger));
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

    private static Value isNumberThat(Call call, Predicate<Value> test) {
        Value value = call.argument(0);
        return JsBoolean.of(value.typeOf().equals("number") && test.test(value.toNumeric()));
    }

    private static boolean isUnknownNumber(Value value) {
        return value instanceof Unknown unknown && unknown.type() == UnknownType.NUMBER;
    }

    private JsNumber number(Call call) {
        return primitiveReceiver(call, JsNumber.class);
    }

    private static Value inRadix(JsNumber number, int radix) {
        boolean decimal = radix == 10 || !Double.isFinite(number.value);
        return JsString.of(decimal ? number.toStr() : Digits.inRadix(number.value, radix));
    }

    private Value toLocaleString(Call call) {
        return Digits.localized(call, number(call).value);
    }

    private static Value toFixed(JsNumber number, Value argument) {
        double digits = argument.toInteger();
        requireDigits(digits, 0, "toFixed() digits");
        return JsString.of(Math.abs(number.value) < 1e21 ? Digits.fixed(number.value, (int) digits) : number.toStr());
    }

    private static Value toExponential(JsNumber number, Value argument) {
        double digits = argument.toInteger();
        if (!Double.isFinite(number.value)) {
            return JsString.of(number.toStr());
        }
        requireDigits(digits, 0, "toExponential()");
        return JsString.of(Digits.exponential(number.value, argument.isUndefined() ? 0 : (int) digits + 1));
    }

    private static Value toPrecision(JsNumber number, Value argument) {
        double digits = argument.toInteger();
        if (!Double.isFinite(number.value) || argument.isUndefined()) {
            return JsString.of(number.toStr());
        }
        requireDigits(digits, 1, "toPrecision()");
        return JsString.of(Digits.withPrecision(number.value, (int) digits));
    }

    private static void requireDigits(double digits, int least, String subject) {
        if (digits < least || digits > MOST_DIGITS) {
            throw Thrown.rangeError(subject + " argument must be between " + least + " and " + MOST_DIGITS);
        }
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
