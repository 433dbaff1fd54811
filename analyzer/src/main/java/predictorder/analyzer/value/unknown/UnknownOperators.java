package predictorder.analyzer.value.unknown;

import java.util.List;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/**
 * The operators when an operand is unknown. The interpreter turns object operands into primitives as usual, calls
 * {@link Unknown#settled} on both, and comes here if one is still unknown. A comparison is decided at once, by a
 * choice.
 */
public final class UnknownOperators {
    private UnknownOperators() {}

    public static Value apply(BinaryOperator operator, Value left, Value right) {
        Unknown subject = left instanceof Unknown unknown ? unknown : (Unknown) right;
        List<Object> operation = List.of(operator, left, right);
        return switch (operator) {
            case ADD -> add(subject, left, right);
            case LESS -> JsBoolean.of(exceeds(subject, right, left, true));
            case LESS_OR_EQUAL -> JsBoolean.of(exceeds(subject, right, left, false));
            case GREATER -> JsBoolean.of(exceeds(subject, left, right, true));
            case GREATER_OR_EQUAL -> JsBoolean.of(exceeds(subject, left, right, false));
            case LOOSE_EQUAL -> JsBoolean.of(areLooselyEqual(subject, subject == left ? right : left));
            case INSTANCE_OF ->
                isPrimitive(left) ? JsBoolean.FALSE : test(subject, operation, left, "instanceof", right);
            case IN -> test(subject, operation, left, "in", right);
            default -> arithmetic(operator, subject, left, right);
        };
    }

    /** Unary minus. */
    public static Value negate(Value operand) {
        return operand instanceof Unknown
                ? apply(
                        BinaryOperator.MULTIPLY,
                        operand,
                        UnknownBigInt.isBig(operand) ? UnknownBigInt.minusOne() : JsNumber.of(-1))
                : JsNumber.of(-operand.toNumber());
    }

    /** The operator {@code ~}. */
    public static Value complement(Unknown operand) {
        if (operand.big != null) {
            return apply(BinaryOperator.SUBTRACT, UnknownBigInt.minusOne(), operand);
        }
        Value whole = apply(BinaryOperator.BIT_OR, operand, JsNumber.of(0));
        return whole instanceof Unknown
                ? apply(BinaryOperator.SUBTRACT, JsNumber.of(-1), whole)
                : JsNumber.of(~whole.toInt32());
    }

    /** Reads {@code base[key]}. A key with few possible values is tried with each. */
    public static Value member(Value base, Unknown key) {
        UnknownNumbers.enumerate(key);
        if (key.settled() != key) {
            return key.realm.get(base, key.toKey());
        }
        String what = "value under " + key.what();
        return key.remember(List.of(base, key), () -> Unknown.of(key.realm, UnknownType.ANY, what));
    }

    private static Value add(Unknown subject, Value left, Value right) {
        if (isString(left) || isString(right)) {
            return subject.realm.text(left.toText() + right.toText());
        }
        if (isOfUnknownType(left) || isOfUnknownType(right)) {
            return subject.remember(
                    List.of(BinaryOperator.ADD, left, right), () -> subject.child(subject.what(), false));
        }
        return arithmetic(BinaryOperator.ADD, subject, left, right);
    }

    private static Value arithmetic(BinaryOperator operator, Unknown subject, Value left, Value right) {
        Value a = left.toNumeric();
        Value b = right.toNumeric();
        if (UnknownBigInt.isBig(left) && UnknownBigInt.isBig(right)) {
            return UnknownBigInt.arithmetic(subject.realm, operator, left, right);
        }
        if ((UnknownBigInt.isBig(a) && b instanceof JsNumber) || (a instanceof JsNumber && UnknownBigInt.isBig(b))) {
            throw Thrown.typeError("Cannot mix BigInt and other types, use explicit conversions");
        }
        if (UnknownBigInt.isBig(a) || UnknownBigInt.isBig(b) || !(a instanceof Unknown || b instanceof Unknown)) {
            return subject.remember(
                    List.of(operator, left, right),
                    () -> Unknown.of(subject.realm, UnknownType.NUMBER, subject.what()));
        }
        return UnknownNumbers.arithmetic(operator, a, b);
    }

    private static boolean exceeds(Unknown subject, Value left, Value right, boolean strictly) {
        if (isString(left) && isString(right)) {
            return test(subject, List.of(strictly, left, right), left, strictly ? ">" : ">=", right)
                    .isTruthy();
        }
        if (UnknownBigInt.areTimes(left, right)) {
            return UnknownBigInt.isLater(left, right);
        }
        return numberExceeds(asNumber(left), asNumber(right), strictly);
    }

    static boolean numberExceeds(Value a, Value b, boolean strictly) {
        if (a instanceof JsNumber x && b instanceof JsNumber y) {
            return strictly ? x.value > y.value : x.value >= y.value;
        }
        return UnknownNumbers.exceeds(a, b, strictly);
    }

    /** {@code Number(value)}. */
    public static Value asNumber(Value given) {
        Value value = given.toNumeric();
        if (value instanceof Unknown unknown && unknown.big != null) {
            return unknown.big.number();
        }
        return value instanceof JsBigInt big ? JsNumber.of(big.value.doubleValue()) : value;
    }

    private static boolean areLooselyEqual(Unknown subject, Value other) {
        if (!(other instanceof Unknown) && other.isNullish()) {
            return subject.isNullish();
        }
        boolean numeric = subject.type == UnknownType.NUMBER || other instanceof JsNumber || other instanceof JsBoolean;
        return (numeric && !(other instanceof JsObject))
                ? Equality.strict(asNumber(subject), asNumber(other))
                : Equality.strict(subject, other);
    }

    static boolean areEqual(Value left, Value right) {
        Value a = left instanceof Unknown unknown ? unknown.settled() : left;
        Value b = right instanceof Unknown unknown ? unknown.settled() : right;
        if (a != left || b != right) {
            return Equality.strict(a, b);
        }
        if (UnknownBigInt.isBig(a) && UnknownBigInt.isBig(b)) {
            return a == b || (!UnknownBigInt.areTimes(a, b) && Equality.strict(asNumber(a), asNumber(b)));
        }
        if (isNumber(a) && isNumber(b)) {
            return UnknownNumbers.areEqual(a, b);
        }
        Unknown subject = a instanceof Unknown unknown ? unknown : (Unknown) b;
        if (!(a instanceof Unknown first && b instanceof Unknown second)) {
            return subject.traits.isEqualTo(subject == a ? b : a);
        }
        Value equal = test(first, List.of(second, "==="), first, "===", second);
        return second.remember(List.of(first, "==="), () -> equal).isTruthy();
    }

    private static Value test(Unknown subject, Object operation, Value left, String operator, Value right) {
        String what = nameOf(left) + " " + operator + " " + nameOf(right);
        return subject.remember(operation, () -> Unknown.of(subject.realm, UnknownType.BOOLEAN, what));
    }

    private static String nameOf(Value value) {
        if (value instanceof Unknown unknown) {
            return unknown.what();
        }
        return value instanceof JsFunction function ? function.name() : Marks.excerpt(value.describe());
    }

    private static boolean isNumber(Value value) {
        return value instanceof JsNumber || (value instanceof Unknown unknown && unknown.type == UnknownType.NUMBER);
    }

    private static boolean isString(Value value) {
        return value instanceof JsString
                || (value instanceof Unknown unknown
                        && (unknown.type == UnknownType.STRING || unknown.type == UnknownType.OPTIONAL_STRING));
    }

    private static boolean isOfUnknownType(Value value) {
        return value instanceof Unknown unknown
                && (unknown.type == UnknownType.ANY || unknown.type == UnknownType.OBJECT);
    }

    private static boolean isPrimitive(Value value) {
        return !(value instanceof JsObject) && !isOfUnknownType(value);
    }
}
