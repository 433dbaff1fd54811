package predictorder.analyzer.builtins.number;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import predictorder.analyzer.builtins.support.BuiltinNamespace;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.operator.PreciseMath;
import predictorder.analyzer.value.unknown.RangeRule;
import predictorder.analyzer.value.unknown.Unknown;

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
        pure.method("abs", 1, RangeRule.MAGNITUDE.appliedTo(this::abs));
        pure.method("acos", 1, unary(StrictMath::acos));
        pure.method("acosh", 1, unary(MathObject::acosh));
        pure.method("asin", 1, unary(StrictMath::asin));
        pure.method("asinh", 1, unary(x -> Math.copySign(asinh(Math.abs(x)), x)));
        pure.method("atan", 1, unary(StrictMath::atan));
        pure.method("atanh", 1, unary(x -> Math.copySign(atanh(Math.abs(x)), x)));
        pure.method("atan2", 2, binary(StrictMath::atan2));
        pure.method("ceil", 1, RangeRule.WHOLE.appliedTo(unary(Math::ceil)));
        pure.method("cbrt", 1, unary(PreciseMath::cbrt));
        pure.method("expm1", 1, unary(StrictMath::expm1));
        pure.method("clz32", 1, unary(x -> Integer.numberOfLeadingZeros(JsNumber.toInt32(x))));
        pure.method("cos", 1, call -> wave(call, StrictMath::cos));
        pure.method("cosh", 1, unary(StrictMath::cosh));
        pure.method("exp", 1, unary(x -> x == 1 ? Math.E : StrictMath.exp(x)));
        pure.method("floor", 1, RangeRule.ROUNDED.appliedTo(unary(Math::floor)));
        pure.method("f16round", 1, unary(x -> HalfFloats.fromBits(HalfFloats.toBits(x))));
        pure.method("fround", 1, RangeRule.MONOTONIC.appliedTo(unary(x -> (float) x)));
        pure.method("hypot", 2, call -> JsNumber.of(hypot(call.arguments())));
        pure.method("imul", 2, MathObject::imul);
        pure.method("log", 1, unary(StrictMath::log));
        pure.method("log1p", 1, unary(StrictMath::log1p));
        pure.method("log2", 1, unary(PreciseMath::log2));
        pure.method("log10", 1, unary(StrictMath::log10));
        pure.method("max", 2, RangeRule.MONOTONIC.appliedTo(call -> JsNumber.of(extreme(call.arguments(), true))));
        pure.method("min", 2, RangeRule.MONOTONIC.appliedTo(call -> JsNumber.of(extreme(call.arguments(), false))));
        pure.method("pow", 2, binary(Operators::power));
        members.varying().method("random", 0, call -> Unknown.random(realm));
        pure.method("round", 1, RangeRule.ROUNDED.appliedTo(unary(MathObject::round)));
        pure.method("sign", 1, RangeRule.WHOLE.appliedTo(unary(Math::signum)));
        pure.method("sin", 1, call -> wave(call, StrictMath::sin));
        pure.method("sinh", 1, unary(StrictMath::sinh));
        pure.method("sqrt", 1, RangeRule.ROOT.appliedTo(unary(Math::sqrt)));
        pure.method("tan", 1, unary(StrictMath::tan));
        pure.method("tanh", 1, unary(StrictMath::tanh));
        pure.method("trunc", 1, RangeRule.ROUNDED.appliedTo(unary(x -> x < 0 ? Math.ceil(x) : Math.floor(x))));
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

    private static Native unary(DoubleUnaryOperator function) {
        return call -> JsNumber.of(function.applyAsDouble(call.argument(0).toNumber()));
    }

    private static Native binary(DoubleBinaryOperator function) {
        return call -> JsNumber.of(function.applyAsDouble(
                call.argument(0).toNumber(), call.argument(1).toNumber()));
    }

    /** Whether the unknown can still be several numbers, all within finite bounds. */
    private static boolean isBounded(Unknown x) {
        return x.settled() == x && !Double.isInfinite(x.most() - x.least());
    }

    /** A sine or cosine, which for a bounded unknown is any number from -1 to 1. */
    private Value wave(Call call, DoubleUnaryOperator function) {
        if (call.argument(0) instanceof Unknown x && isBounded(x)) {
            return x.remember(call.callee(), () -> Unknown.number(realm, x.what(), -1, 1));
        }
        return JsNumber.of(function.applyAsDouble(call.argument(0).toNumber()));
    }

    /** For an unknown that may be negative, the result has a range but is not tied to the argument. */
    private Value abs(Call call) {
        if (!(call.argument(0) instanceof Unknown x) || !isBounded(x) || x.least() >= 0) {
            return JsNumber.of(Math.abs(call.argument(0).toNumber()));
        }
        double least = Math.max(0, -x.most());
        double most = Math.max(-x.least(), x.most());
        return x.remember(
                call.callee(),
                () -> x.isWhole()
                        ? Unknown.integer(realm, x.what(), least, most)
                        : Unknown.number(realm, x.what(), least, most));
    }

    private static Value imul(Call call) {
        return JsNumber.of(
                (double) (call.argument(0).toInt32() * call.argument(1).toInt32()));
    }

    private static double round(double x) {
        return Math.abs(x) < 0x1p52 ? Math.copySign((double) Math.round(x), x) : x;
    }

    private static double extreme(Value[] arguments, boolean greatest) {
        double extreme = greatest ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        for (Value argument : arguments) {
            extreme = greatest ? Math.max(extreme, argument.toNumber()) : Math.min(extreme, argument.toNumber());
        }
        return extreme;
    }

    /** A compensated sum of squares, scaled by the largest so that it cannot overflow. */
    private static double hypot(Value[] arguments) {
        double[] sides = Arrays.stream(arguments)
                .mapToDouble(side -> Math.abs(side.toNumber()))
                .toArray();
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
