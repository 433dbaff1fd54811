package predictorder.analyzer.value.unknown;

import java.util.Collections;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** How a function of numbers moves, which tells what it gives for an unknown one. Each declares it where it is defined. */
public enum Curve {
    /** Only rises or only falls on one stretch of numbers, and is NaN outside it, as {@code Math.log} does. */
    MONOTONIC,
    /** Monotonic, and always gives a whole number. */
    WHOLE,
    /** Drops the fraction, so a time in seconds still shows the clock afterwards. */
    ROUNDED,
    /** Ignores the sign, is otherwise monotonic, and keeps whole numbers whole, as {@code Math.abs} does. */
    MAGNITUDE,
    /** Ignores the sign and is otherwise monotonic, as {@code Math.cosh} is. */
    EVEN,
    /** Goes back and forth between -1 and 1. */
    WAVE,
    /** Has no shape to speak of, and is a number for every finite one. */
    IRREGULAR;

    /** The body of a function that every machine computes alike. */
    public Native exactly(DoubleUnaryOperator function) {
        return call -> {
            Value x = numberOf(call.argument(0));
            return x instanceof Unknown unknown
                    ? Unknown.derive(call.realm(), call.callee(), () -> exactResult(function, unknown), x)
                    : JsNumber.of(function.applyAsDouble(x.toNumber()));
        };
    }

    /** The body of a function whose last digit depends on the machine, except for the arguments that pass the test. */
    public Native approximately(DoubleUnaryOperator function, DoublePredicate isExactAt) {
        return call -> {
            Value x = numberOf(call.argument(0));
            if (x instanceof Unknown unknown) {
                Supplier<Value> result = () -> Approximations.ofFunction(unknown, quantityOf(function, unknown));
                return Unknown.derive(call.realm(), call.callee(), result, x);
            }
            double result = function.applyAsDouble(x.toNumber());
            return isExactAt.test(x.toNumber()) ? JsNumber.of(result) : Approximations.of(call, result, x);
        };
    }

    /** The greater or else the lesser of two numbers. */
    public static Value extreme(Realm realm, boolean greatest, Value a, Value b) {
        NumberDefinition.Extreme formula = new NumberDefinition.Extreme(greatest);
        if (a instanceof JsNumber x && b instanceof JsNumber y) {
            return JsNumber.of(formula.of(x.value, y.value));
        }
        Unknown subject = a instanceof Unknown unknown ? unknown : (Unknown) b;
        Value other = subject == a ? b : a;
        return Unknown.derive(realm, formula, () -> extremeOf(formula, subject, other), subject, other);
    }

    private static Value extremeOf(NumberDefinition.Extreme formula, Unknown subject, Value other) {
        Quantity first = subject.quantity();
        Quantity second = UnknownNumbers.quantityOf(other);
        if (!second.bounds().hasNumbers()) {
            return JsNumber.NAN;
        }
        boolean whole = first.whole && second.whole;
        Quantity result = other instanceof JsNumber limit
                ? first.map(x -> formula.of(x, limit.value), whole)
                : NumberDefinition.quantity(subject.realm, formula, first, second, whole);
        return UnknownNumbers.computedFrom(subject, result);
    }

    /** Applies a function with this curve to an unknown number. {@code what} describes the result. */
    public Value of(Unknown x, String what, DoubleUnaryOperator function) {
        return Unknown.of(x.realm, what, quantityOf(function, x));
    }

    /** The element of a table of whole numbers at an unknown index that lies within it. */
    public static Value lookUp(Unknown index, List<Integer> table) {
        NumberDefinition.Formula formula = (indexes, unused) -> {
            List<Integer> reached = table.subList((int) indexes.least(), (int) indexes.most() + 1);
            return new Interval(Collections.min(reached), Collections.max(reached), false);
        };
        return Unknown.of(
                index.realm,
                index.what(),
                NumberDefinition.quantity(index.realm, formula, index.quantity(), Quantity.constant(0), true));
    }

    /** ToNumber, except that an unknown stays unknown. */
    public static Value numberOf(Value value) {
        Value number = value.toNumeric();
        if (number instanceof Unknown unknown && unknown.big != null) {
            throw Thrown.typeError("Cannot convert a BigInt value to a number");
        }
        return number instanceof JsBigInt ? JsNumber.of(number.toNumber()) : number;
    }

    private Value exactResult(DoubleUnaryOperator function, Unknown x) {
        Quantity quantity = quantityOf(function, x);
        if (quantity == x.quantity) {
            return x;
        }
        Value result = UnknownNumbers.computedFrom(x, quantity);
        return this == ROUNDED ? ClockFace.carryRounded(result, x) : result;
    }

    private Quantity quantityOf(DoubleUnaryOperator function, Unknown number) {
        Quantity x = number.quantity();
        Interval bounds = x.bounds();
        boolean whole = this == WHOLE || this == ROUNDED || (this == MAGNITUDE && x.whole);
        if (this == ROUNDED && x.whole && number.face == null) {
            return x;
        } else if ((this == MAGNITUDE || this == EVEN) && (bounds.least() >= 0 || bounds.most() <= 0)) {
            // Clamping keeps it monotonic for every elapsed time that the clock is asked about.
            double sign = bounds.least() >= 0 ? 1 : -1;
            return x.map(value -> function.applyAsDouble(Math.max(sign * value, 0)), whole);
        } else if ((this == MONOTONIC || this == WHOLE || this == ROUNDED)
                && !bounds.withNaN(false).through(function).mayBeNaN()) {
            return x.map(function, whole);
        }
        NumberDefinition.Formula formula = (values, unused) -> boundsOf(function, values);
        return NumberDefinition.quantity(number.realm, formula, x, Quantity.constant(0), whole);
    }

    private Interval boundsOf(DoubleUnaryOperator function, Interval x) {
        if (x.isPoint()) {
            return Interval.of(function.applyAsDouble(x.value()));
        }
        return switch (this) {
            case MONOTONIC, WHOLE, ROUNDED -> x.through(function);
            case MAGNITUDE, EVEN -> x.magnitudes().through(function);
            case WAVE -> new Interval(-1, 1, !x.isFinite());
            case IRREGULAR -> Interval.ANY.withNaN(!x.isFinite());
        };
    }
}
