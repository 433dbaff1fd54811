package predictorder.analyzer.builtins.number;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.BuiltinNamespace;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.operator.PreciseMath;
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
        members.pure(UnknownType.NUMBER).methods(this, """
                abs/1 acos/1 acosh/1 asin/1 asinh/1 atan/1 atanh/1 atan2/2 ceil/1 cbrt/1 expm1/1 clz32/1 cos/1 cosh/1
                exp/1 floor/1 f16round/1 fround/1 hypot/2 imul/2 log/1 log1p/1 log2/1 log10/1 max/2 min/2 pow/2 random/0
                round/1 sign/1 sin/1 sinh/1 sqrt/1 tan/1 tanh/1 trunc/1""");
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

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        Value bounded = first instanceof Unknown unknown ? bounded(call.name(), unknown) : null;
        return bounded != null
                ? bounded
                : switch (call.name()) {
                    case "random" -> Unknown.random(realm);
                    case "max" -> JsNumber.of(extreme(call.arguments(), true));
                    case "min" -> JsNumber.of(extreme(call.arguments(), false));
                    case "hypot" -> JsNumber.of(hypot(call.arguments()));
                    case "pow" ->
                        JsNumber.of(Operators.power(
                                first.toNumber(), call.argument(1).toNumber()));
                    case "atan2" ->
                        JsNumber.of(StrictMath.atan2(
                                first.toNumber(), call.argument(1).toNumber()));
                    case "imul" ->
                        JsNumber.of((double) (first.toInt32() * call.argument(1).toInt32()));
                    default -> JsNumber.of(apply(call.name(), first.toNumber()));
                };
    }

    /** The range of a function that turns back within the range of an unknown; null for any other. */
    private @Nullable Value bounded(String function, Unknown x) {
        if (x.settled() != x || Double.isInfinite(x.most() - x.least())) {
            return null;
        }
        if (function.equals("sin") || function.equals("cos")) {
            return x.remember(function, () -> Unknown.number(realm, x.what(), -1, 1));
        }
        if (!function.equals("abs") || x.least() >= 0) {
            return null;
        }
        double least = Math.max(0, -x.most());
        double most = Math.max(-x.least(), x.most());
        return x.remember(
                function,
                () -> x.isWhole()
                        ? Unknown.integer(realm, x.what(), least, most)
                        : Unknown.number(realm, x.what(), least, most));
    }

    private static double apply(String function, double x) {
        return switch (function) {
            case "floor" -> Math.floor(x);
            case "ceil" -> Math.ceil(x);
            case "round" -> Math.abs(x) < 0x1p52 ? Math.copySign((double) Math.round(x), x) : x;
            case "trunc" -> x < 0 ? Math.ceil(x) : Math.floor(x);
            case "abs" -> Math.abs(x);
            case "sign" -> Math.signum(x);
            case "sqrt" -> Math.sqrt(x);
            case "cbrt" -> PreciseMath.cbrt(x);
            case "clz32" -> Integer.numberOfLeadingZeros(JsNumber.toInt32(x));
            case "fround" -> (float) x;
            case "f16round" -> HalfFloats.fromBits(HalfFloats.toBits(x));
            case "exp" -> x == 1 ? Math.E : StrictMath.exp(x);
            case "expm1" -> StrictMath.expm1(x);
            case "log" -> StrictMath.log(x);
            case "log1p" -> StrictMath.log1p(x);
            case "log10" -> StrictMath.log10(x);
            case "log2" -> PreciseMath.log2(x);
            case "sin" -> StrictMath.sin(x);
            case "cos" -> StrictMath.cos(x);
            case "tan" -> StrictMath.tan(x);
            case "asin" -> StrictMath.asin(x);
            case "acos" -> StrictMath.acos(x);
            case "atan" -> StrictMath.atan(x);
            case "sinh" -> StrictMath.sinh(x);
            case "cosh" -> StrictMath.cosh(x);
            case "tanh" -> StrictMath.tanh(x);
            case "asinh" -> Math.copySign(asinh(Math.abs(x)), x);
            case "acosh" -> acosh(x);
            default -> Math.copySign(atanh(Math.abs(x)), x);
        };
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
