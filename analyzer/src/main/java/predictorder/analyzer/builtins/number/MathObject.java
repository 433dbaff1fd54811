package predictorder.analyzer.builtins.number;

import java.util.Arrays;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinNamespace;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.operator.PreciseMath;
import predictorder.analyzer.value.unknown.Approximations;
import predictorder.analyzer.value.unknown.Chance;
import predictorder.analyzer.value.unknown.Curve;

/** https://tc39.es/ecma262/#sec-math-object. StrictMath is fdlibm, as most of V8's functions are. */
public final class MathObject extends BuiltinNamespace {
    private static final double LN2 = 0.6931471805599453;

    /** Above this, adding 1 to a number's square changes nothing. */
    private static final double LARGE = 0x1p28;

    private MathObject(Realm realm) {
        super(realm, "Math");
    }

    public static JsObject create(Realm realm) {
        return new MathObject(realm);
    }

    @Override
    protected void members(Members members) {
        Members pure = members.pure(UnknownType.NUMBER);
        pure.method("abs", 1, Curve.MAGNITUDE.exactly(Math::abs));
        pure.method("acos", 1, Curve.MONOTONIC.approximately(StrictMath::acos, MathObject::isUnit));
        pure.method("acosh", 1, Curve.MONOTONIC.approximately(MathObject::acosh, MathObject::isOne));
        pure.method("asin", 1, Curve.MONOTONIC.approximately(StrictMath::asin, MathObject::isUnit));
        pure.method(
                "asinh",
                1,
                Curve.MONOTONIC.approximately(x -> Math.copySign(asinh(Math.abs(x)), x), MathObject::isLimit));
        pure.method("atan", 1, Curve.MONOTONIC.approximately(StrictMath::atan, MathObject::isUnit));
        pure.method(
                "atanh",
                1,
                Curve.MONOTONIC.approximately(x -> Math.copySign(atanh(Math.abs(x)), x), MathObject::isLimit));
        pure.method("atan2", 2, MathObject::atan2);
        pure.method("ceil", 1, Curve.WHOLE.exactly(Math::ceil));
        pure.method("cbrt", 1, Curve.MONOTONIC.approximately(PreciseMath::cbrt, x -> true));
        pure.method("expm1", 1, Curve.MONOTONIC.approximately(StrictMath::expm1, MathObject::isLimit));
        pure.method(
                "clz32",
                1,
                call -> JsNumber.of(
                        Integer.numberOfLeadingZeros(call.argument(0).toInt32())));
        pure.method("cos", 1, Curve.WAVE.approximately(StrictMath::cos, MathObject::isQuarterTurn));
        pure.method("cosh", 1, Curve.EVEN.approximately(StrictMath::cosh, MathObject::isLimit));
        pure.method(
                "exp",
                1,
                Curve.MONOTONIC.approximately(x -> x == 1 ? Math.E : StrictMath.exp(x), x -> isLimit(x) || x == 1));
        pure.method("floor", 1, Curve.ROUNDED.exactly(Math::floor));
        pure.method("f16round", 1, Curve.MONOTONIC.exactly(x -> HalfFloats.fromBits(HalfFloats.toBits(x))));
        pure.method("fround", 1, Curve.MONOTONIC.exactly(x -> (float) x));
        pure.method("hypot", 2, this::hypot);
        pure.method("imul", 2, MathObject::imul);
        pure.method(
                "log",
                1,
                Curve.MONOTONIC.approximately(StrictMath::log, x -> x == Math.E || x == 10 || isPowerOfTwo(x)));
        pure.method("log1p", 1, Curve.MONOTONIC.approximately(StrictMath::log1p, MathObject::isLimit));
        pure.method("log2", 1, Curve.MONOTONIC.approximately(PreciseMath::log2, MathObject::isPowerOfTwo));
        pure.method("log10", 1, Curve.MONOTONIC.approximately(StrictMath::log10, MathObject::isPowerOfTen));
        pure.method("max", 2, call -> extreme(call, true));
        pure.method("min", 2, call -> extreme(call, false));
        pure.method("pow", 2, this::pow);
        members.varying().method("random", 0, call -> Chance.fraction(realm));
        pure.method("round", 1, Curve.ROUNDED.exactly(MathObject::round));
        pure.method("sign", 1, Curve.WHOLE.exactly(Math::signum));
        pure.method("sin", 1, Curve.WAVE.approximately(StrictMath::sin, MathObject::isQuarterTurn));
        pure.method("sinh", 1, Curve.MONOTONIC.approximately(StrictMath::sinh, MathObject::isLimit));
        pure.method("sqrt", 1, Curve.MONOTONIC.exactly(Math::sqrt));
        pure.method("tan", 1, Curve.IRREGULAR.approximately(StrictMath::tan, MathObject::isLimit));
        pure.method("tanh", 1, Curve.MONOTONIC.approximately(StrictMath::tanh, MathObject::isLimit));
        pure.method("trunc", 1, Curve.ROUNDED.exactly(x -> x < 0 ? Math.ceil(x) : Math.floor(x)));
        if (!realm.run.runtime.isNode()) {
            members.unmodelled("Math.", "sumPrecise");
        }
        members.constant("E", JsNumber.of(Math.E));
        members.constant("LN10", JsNumber.of(2.302585092994046));
        members.constant("LN2", JsNumber.of(LN2));
        members.constant("LOG10E", JsNumber.of(0.4342944819032518));
        members.constant("LOG2E", JsNumber.of(1.4426950408889634));
        members.constant("PI", JsNumber.of(Math.PI));
        members.constant("SQRT1_2", JsNumber.of(Math.sqrt(0.5)));
        members.constant("SQRT2", JsNumber.of(Math.sqrt(2)));
    }

    /** The specification fixes the results for zero and the infinities. */
    private static boolean isLimit(double x) {
        return x == 0 || !Double.isFinite(x);
    }

    private static boolean isOne(double x) {
        return x == 1;
    }

    private static boolean isUnit(double x) {
        return isLimit(x) || Math.abs(x) == 1;
    }

    private static boolean isQuarterTurn(double x) {
        return Math.abs(x) <= 2 * Math.PI && x % (Math.PI / 2) == 0;
    }

    private static boolean isPowerOfTwo(double x) {
        return Math.abs(Math.getExponent(x)) <= 64 && x == Math.scalb(1.0, Math.getExponent(x));
    }

    private static boolean isPowerOfTen(double x) {
        return x >= 1 && x <= 1e22 && x == StrictMath.pow(10, Math.rint(StrictMath.log10(x)));
    }

    private Value pow(Call call) {
        Value base = Curve.numberOf(call.argument(0));
        return Operators.apply(realm, BinaryOperator.POWER, base, Curve.numberOf(call.argument(1)));
    }

    private static Value atan2(Call call) {
        JsNumber y = JsNumber.of(call.argument(0).toNumber());
        JsNumber x = JsNumber.of(call.argument(1).toNumber());
        double angle = StrictMath.atan2(y.value, x.value);
        boolean exact = isLimit(y.value) || isLimit(x.value) || Math.abs(y.value) == Math.abs(x.value);
        return exact ? JsNumber.of(angle) : Approximations.of(call, angle, y, x);
    }

    private static Value imul(Call call) {
        return JsNumber.of(
                (double) (call.argument(0).toInt32() * call.argument(1).toInt32()));
    }

    private static double round(double x) {
        return Math.abs(x) < 0x1p52 ? Math.copySign((double) Math.round(x), x) : x;
    }

    private static Value extreme(Call call, boolean greatest) {
        Value extreme = JsNumber.of(greatest ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
        for (int i = 0; i < call.count(); i++) {
            Value number = Curve.numberOf(call.argument(i));
            extreme = i == 0 ? number : Curve.extreme(call.realm(), greatest, Arguments.settled(extreme), number);
        }
        return extreme;
    }

    /** Firefox has a way of its own, which agrees with V8's where the result is whole. */
    private Value hypot(Call call) {
        Value[] sides = new Value[call.count()];
        Arrays.setAll(sides, i -> JsNumber.of(Math.abs(call.argument(i).toNumber())));
        double result = hypot(Arrays.stream(sides).mapToDouble(Value::toNumber).toArray());
        boolean exact = realm.run.runtime.family() != JsRuntime.Family.FIREFOX || (result % 1 == 0 && result < LARGE);
        return exact ? JsNumber.of(result) : Approximations.of(call, result, sides);
    }

    /** A compensated sum of squares, scaled by the largest so that it cannot overflow. */
    private static double hypot(double[] sides) {
        if (Arrays.stream(sides).anyMatch(Double::isInfinite)) {
            return Double.POSITIVE_INFINITY;
        }
        double largest = Arrays.stream(sides).max().orElse(0);
        double sum = 0;
        double lost = 0;
        for (double side : sides) {
            double term = side / largest * (side / largest) - lost;
            lost = sum + term - sum - term;
            sum += term;
        }
        return largest == 0 ? 0 : Math.sqrt(sum) * largest;
    }

    private static double asinh(double x) {
        if (x > LARGE) {
            return StrictMath.log(x) + LN2;
        }
        double root = Math.sqrt(x * x + 1);
        return x > 2 ? StrictMath.log(2 * x + 1 / (root + x)) : StrictMath.log1p(x + x * x / (1 + root));
    }

    private static double acosh(double x) {
        if (x > 2) {
            return x >= LARGE ? StrictMath.log(x) + LN2 : StrictMath.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)));
        }
        double excess = x - 1;
        return x < 1 ? Double.NaN : StrictMath.log1p(excess + Math.sqrt(2 * excess + excess * excess));
    }

    private static double atanh(double x) {
        return StrictMath.log1p(x < 0.5 ? 2 * x + 2 * x * x / (1 - x) : 2 * x / (1 - x)) / 2;
    }
}
