package predictorder.analyzer.value.operator;

import predictorder.analyzer.value.AbstractValue;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The binary operators that convert their operands: https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator */
public final class Operators {
    private Operators() {}

    public static Value apply(Realm realm, BinaryOperator operator, Value left, Value right) {
        if (operator != BinaryOperator.ADD && left instanceof JsString text) {
            realm.run.budget.charge(text.scanCost());
        }
        return switch (operator) {
            case ADD -> add(realm, left.toPrimitive("default"), right.toPrimitive("default"));
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                compare(operator, settled(left.toPrimitive("number")), settled(right.toPrimitive("number")));
            case LOOSE_EQUAL -> JsBoolean.of(looselyEqual(left, right));
            case INSTANCE_OF -> JsBoolean.of(instanceOf(realm, left, right));
            case IN -> JsBoolean.of(hasKey(settled(left), settled(right)));
            default -> arithmetic(realm, operator, left.toNumeric(), right.toNumeric());
        };
    }

    /** The value itself, or what the run's choices have narrowed an unknown one to. */
    public static Value settled(Value value) {
        return value instanceof AbstractValue unknown ? unknown.settled() : value;
    }

    private static Value add(Realm realm, Value first, Value second) {
        Value left = settled(first);
        Value right = settled(second);
        if (left instanceof AbstractValue || right instanceof AbstractValue) {
            return onUnknown(BinaryOperator.ADD, left, right);
        }
        if (left instanceof JsString || right instanceof JsString) {
            JsString head = left.toJsString();
            JsString tail = right.toJsString();
            realm.run.budget.charge(3 + (head.isFlat() ? head.scanCost() : 0) + (tail.isFlat() ? tail.scanCost() : 0));
            return head.concat(tail);
        }
        return arithmetic(realm, BinaryOperator.ADD, left.toNumeric(), right.toNumeric());
    }

    private static Value arithmetic(Realm realm, BinaryOperator operator, Value left, Value right) {
        if (left instanceof JsNumber a && right instanceof JsNumber b) {
            return operator == BinaryOperator.POWER
                    ? power(realm, a, b)
                    : JsNumber.of(arithmetic(operator, a.value, b.value));
        }
        if (left instanceof AbstractValue || right instanceof AbstractValue) {
            return onUnknown(operator, left, right);
        }
        if (left instanceof JsBigInt a && right instanceof JsBigInt b) {
            return JsBigInt.of(BigIntArithmetic.apply(realm.run.budget, operator, a.value, b.value));
        }
        throw Thrown.typeError("Cannot mix BigInt and other types, use explicit conversions");
    }

    public static double arithmetic(BinaryOperator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> remainder(a, b);
            case POWER -> power(a, b);
            case BIT_AND -> JsNumber.toInt32(a) & JsNumber.toInt32(b);
            case BIT_OR -> JsNumber.toInt32(a) | JsNumber.toInt32(b);
            case BIT_XOR -> JsNumber.toInt32(a) ^ JsNumber.toInt32(b);
            case SHIFT_LEFT -> JsNumber.toInt32(a) << JsNumber.toInt32(b);
            case SHIFT_RIGHT -> JsNumber.toInt32(a) >> JsNumber.toInt32(b);
            case SHIFT_RIGHT_UNSIGNED -> (double) Integer.toUnsignedLong(JsNumber.toInt32(a) >>> JsNumber.toInt32(b));
            default -> throw new IllegalArgumentException(operator + " gives no number");
        };
    }

    /** Whole numbers avoid the floating-point remainder, which is many times slower. */
    private static double remainder(double a, double b) {
        if ((int) a == a && (int) b == b && a > 0 && b > 0) {
            return (int) a % (int) b;
        }
        long dividend = (long) a;
        long divisor = (long) b;
        boolean whole = a > 0 && a < 0x1p62 && divisor > 0 && (double) dividend == a && (double) divisor == b;
        return whole ? (double) (dividend % divisor) : a % b;
    }

    private static Value power(Realm realm, JsNumber base, JsNumber exponent) {
        double result = power(base.value, exponent.value);
        double error = PreciseMath.errorOfPow(realm, base.value, exponent.value, result);
        return error == 0
                ? JsNumber.of(result)
                : realm.approximation(BinaryOperator.POWER, result, error, base, exponent);
    }

    /** Java's rules for NaN and the infinities are those of JavaScript. */
    public static double power(double base, double exponent) {
        return PreciseMath.pow(base, exponent);
    }

    private static Value compare(BinaryOperator operator, Value left, Value right) {
        if (left instanceof AbstractValue || right instanceof AbstractValue) {
            return onUnknown(operator, left, right);
        }
        double sign = left instanceof JsString && right instanceof JsString
                ? left.toStr().compareTo(right.toStr())
                : compareNumerically(left, right);
        return JsBoolean.of(holds(operator, sign, 0));
    }

    /** Whether one of the four order relations holds. */
    public static boolean holds(BinaryOperator relation, double a, double b) {
        if (relation == BinaryOperator.LESS) {
            return a < b;
        } else if (relation == BinaryOperator.GREATER) {
            return a > b;
        }
        return relation == BinaryOperator.LESS_OR_EQUAL ? a <= b : a >= b;
    }

    /** The sign of the difference of two primitives, or NaN if they have no order. */
    private static double compareNumerically(Value left, Value right) {
        if (left instanceof JsBigInt big) {
            return BigIntArithmetic.compare(big.value, right);
        } else if (right instanceof JsBigInt big) {
            return -BigIntArithmetic.compare(big.value, left);
        }
        double a = left.toNumber();
        double b = right.toNumber();
        return a == b ? 0 : a - b;
    }

    /** https://tc39.es/ecma262/#sec-islooselyequal */
    public static boolean looselyEqual(Value first, Value second) {
        Value left = settled(first);
        Value right = settled(second);
        if (left instanceof AbstractValue || right instanceof AbstractValue) {
            return onUnknown(BinaryOperator.LOOSE_EQUAL, left, right).isTruthy();
        }
        if (left.isNullish() || right.isNullish()) {
            return left.isNullish() && right.isNullish();
        }
        if (left instanceof JsObject != right instanceof JsObject) {
            return looselyEqual(left.toPrimitive("default"), right.toPrimitive("default"));
        }
        boolean unconverted = left instanceof JsObject
                || left instanceof JsSymbol
                || right instanceof JsSymbol
                || (left instanceof JsString && right instanceof JsString);
        return unconverted ? left.equals(right) : compareNumerically(left, right) == 0;
    }

    /** https://tc39.es/ecma262/#sec-instanceofoperator */
    public static boolean instanceOf(Realm realm, Value value, Value target) {
        if (target instanceof AbstractValue) {
            return onUnknown(BinaryOperator.INSTANCE_OF, value, target).isTruthy();
        }
        if (!(target instanceof JsObject object)) {
            throw Thrown.typeError("Right-hand side of 'instanceof' is not an object");
        }
        Value custom = realm.lookups.hasInstance.get(object);
        if (!custom.isNullish()) {
            return custom.call(object, value).isTruthy();
        }
        if (!object.isCallable()) {
            throw Thrown.typeError("Right-hand side of 'instanceof' is not callable");
        }
        return ordinaryHasInstance(object, value);
    }

    /** https://tc39.es/ecma262/#sec-ordinaryhasinstance, for a function that is not a bound one. */
    public static boolean ordinaryHasInstance(Value constructor, Value value) {
        if (!(constructor instanceof JsObject function) || !function.isCallable()) {
            return false;
        }
        if (settled(value) instanceof AbstractValue) {
            return onUnknown(BinaryOperator.INSTANCE_OF, value, function).isTruthy();
        }
        if (!(value instanceof JsObject object)) {
            return false;
        }
        Value prototype = function.get(Names.PROTOTYPE);
        if (!(prototype instanceof JsObject)) {
            throw Thrown.typeError(
                    "Function has non-object prototype '" + prototype.describe() + "' in instanceof check");
        }
        JsObject link = object.getPrototype();
        while (link != null && link != prototype) {
            link = link.getPrototype();
        }
        return link != null;
    }

    private static boolean hasKey(Value key, Value holder) {
        if (key instanceof AbstractValue || holder instanceof AbstractValue) {
            return onUnknown(BinaryOperator.IN, key, holder).isTruthy();
        }
        if (holder instanceof JsObject object) {
            return object.has(key.toKey());
        }
        throw notSearchable(key, holder);
    }

    public static Thrown notSearchable(Value key, Value holder) {
        return Thrown.typeError(
                "Cannot use 'in' operator to search for '" + key.describe() + "' in " + holder.describe());
    }

    private static Value onUnknown(BinaryOperator operator, Value left, Value right) {
        return AbstractValue.among(left, right).operate(operator, left, right);
    }
}
