package predictorder.analyzer.value.unknown;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/**
 * The operators when an operand is unknown. The interpreter turns object operands into primitives as usual, calls
 * {@link Unknown#settled} on both, and comes here if one is still unknown. A comparison is decided at once, by a
 * choice.
 */
public final class UnknownOperators {
    private UnknownOperators() {}

    /** How far one unknown number lies above another, whatever their values; NaN if that is not fixed. */
    public static double fixedDistance(Value from, Value to) {
        Quantity a = from instanceof Unknown unknown ? unknown.quantity : null;
        Quantity b = to instanceof Unknown unknown ? unknown.quantity : null;
        return a != null && b != null && a.variable == b.variable && a.slope == b.slope
                ? b.intercept - a.intercept
                : Double.NaN;
    }

    public static Value apply(BinaryOperator operator, Value left, Value right) {
        Unknown subject = left instanceof Unknown unknown ? unknown : (Unknown) right;

        return switch (operator) {
            case ADD -> add(subject, left, right);
            case LESS -> JsBoolean.of(exceeds(subject, right, left, true));
            case LESS_OR_EQUAL -> JsBoolean.of(exceeds(subject, right, left, false));
            case GREATER -> JsBoolean.of(exceeds(subject, left, right, true));
            case GREATER_OR_EQUAL -> JsBoolean.of(exceeds(subject, left, right, false));
            case LOOSE_EQUAL -> JsBoolean.of(areLooselyEqual(subject, subject == left ? right : left));
            case INSTANCE_OF -> isPrimitive(left) ? JsBoolean.FALSE : test(left, "instanceof", right);
            case IN -> UnknownMembers.has(right, left);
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

    private static Value add(Unknown subject, Value left, Value right) {
        if (isString(left) || isString(right)) {
            return UnknownText.concat(subject.realm, left, right);
        }
        if (isOfUnknownType(left) || isOfUnknownType(right)) {
            return Unknown.derive(
                    subject.realm, BinaryOperator.ADD, () -> subject.child(subject.what(), false), left, right);
        }
        return arithmetic(BinaryOperator.ADD, subject, left, right);
    }

    private static Value arithmetic(BinaryOperator operator, Unknown subject, Value left, Value right) {
        Value a = left.toNumeric();
        Value b = right.toNumeric();
        if (UnknownBigInt.isBig(left) && UnknownBigInt.isBig(right)) {
            return Unknown.derive(
                    subject.realm,
                    operator,
                    () -> UnknownBigInt.arithmetic(subject.realm, operator, left, right),
                    left,
                    right);
        }
        if ((UnknownBigInt.isBig(a) && b instanceof JsNumber) || (a instanceof JsNumber && UnknownBigInt.isBig(b))) {
            throw Thrown.typeError("Cannot mix BigInt and other types, use explicit conversions");
        }
        if (UnknownBigInt.isBig(a) || UnknownBigInt.isBig(b)) {
            return Unknown.derive(
                    subject.realm,
                    operator,
                    () -> Unknown.of(subject.realm, UnknownType.NUMBER, subject.what()),
                    left,
                    right);
        } else if (!(a instanceof Unknown || b instanceof Unknown)) {
            return Operators.apply(subject.realm, operator, a, b);
        }
        return UnknownNumbers.arithmetic(operator, a, b);
    }

    private static boolean exceeds(Unknown subject, Value left, Value right, boolean strictly) {
        if (isString(left) && isString(right)) {
            return textExceeds(subject, left, right, strictly);
        }
        if (UnknownBigInt.areTimes(left, right)) {
            return UnknownBigInt.isLater(left, right);
        }
        return Comparisons.exceeds(asNumber(left), asNumber(right), strictly);
    }

    /** Compares texts. One choice of their order is kept, so that later tests in either direction agree with it. */
    private static boolean textExceeds(Unknown subject, Value left, Value right, boolean strictly) {
        if (Derivations.Term.identityOf(left).equals(Derivations.Term.identityOf(right))) {
            return !strictly;
        }
        boolean turned = isYounger(right, left);
        Value a = turned ? right : left;
        Value b = turned ? left : right;
        String what = "order of " + nameOf(a) + " and " + nameOf(b);
        Supplier<Value> choose = () -> {
            entangle(a, b);
            return Unknown.integer(subject.realm, what, -1, 1);
        };
        Value sign = Unknown.derive(subject.realm, BinaryOperator.GREATER, choose, a, b);
        return Comparisons.exceeds(turned ? JsNumber.of(0) : sign, turned ? sign : JsNumber.of(0), strictly);
    }

    private static boolean isYounger(Value value, Value other) {
        Unknown own = Derivations.youngestOf(value);
        Unknown rival = Derivations.youngestOf(other);
        return own != null && (rival == null || own.birth > rival.birth);
    }

    static void entangle(Value... values) {
        for (Value value : values) {
            for (Value part : value instanceof Unknown ? UnknownText.partsOf(value) : List.<Value>of()) {
                if (part instanceof Unknown unknown) {
                    unknown.traits.entangle();
                }
            }
        }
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

    static boolean areEqual(Value left, Value right, Equality.Kind kind) {
        Value a = Operators.settled(left);
        Value b = Operators.settled(right);
        if (a != left || b != right) {
            return Equality.holds(kind, a, b);
        } else if (isNumber(a) && isNumber(b)) {
            return areEqualNumbers(a, b, kind);
        } else if (a == b) {
            return true;
        } else if (UnknownBigInt.isBig(a) && UnknownBigInt.isBig(b)) {
            return !UnknownBigInt.areTimes(a, b) && Equality.strict(asNumber(a), asNumber(b));
        } else if (isText(a) && isText(b)) {
            return TextEquality.holds(a, b);
        }
        Unknown subject = a instanceof Unknown unknown ? unknown : (Unknown) b;
        if (!(a instanceof Unknown first && b instanceof Unknown second)) {
            return subject.traits.isEqualTo(subject == a ? b : a);
        }
        boolean typed = first.type != UnknownType.ANY && second.type != UnknownType.ANY;
        return !(typed && first.type != second.type && !(isString(a) && isString(b)))
                && !Chance.separates(UnknownText.partsOf(a), UnknownText.partsOf(b))
                && chooseEquality(a, b);
    }

    private static boolean areEqualNumbers(Value a, Value b, Equality.Kind kind) {
        if (kind != Equality.Kind.STRICT
                && mayBeNaN(a)
                && mayBeNaN(b)
                && (a == b || (NumberTests.isNaN(a) && NumberTests.isNaN(b)))) {
            return true;
        } else if (!Comparisons.areEqual(a, b)) {
            return false;
        }
        boolean unsettled = Operators.settled(a) instanceof Unknown || Operators.settled(b) instanceof Unknown;
        if (kind != Equality.Kind.SAME_VALUE || a == b) {
            return true;
        } else if (!unsettled) {
            return Equality.sameValue(Operators.settled(a), Operators.settled(b));
        }
        return !(mayBeMinusZero(a) || mayBeMinusZero(b))
                || test(a, "has the sign of", b).isTruthy();
    }

    private static boolean mayBeMinusZero(Value number) {
        return UnknownNumbers.quantityOf(number).bounds().mayBeMinusZero();
    }

    private static boolean mayBeNaN(Value number) {
        return UnknownNumbers.quantityOf(number).bounds().mayBeNaN();
    }

    /** A choice about two values that nothing else decides. It is the same either way round. */
    static boolean chooseEquality(Value left, Value right) {
        Unknown subject = Objects.requireNonNull(Derivations.youngestOf(left, right));
        boolean turned = isYounger(right, left) || Derivations.of(subject.realm).recall("===", right, left) != null;
        Value a = turned ? right : left;
        Value b = turned ? left : right;
        Supplier<Value> choose = () -> {
            Value equal = Unknown.of(subject.realm, UnknownType.BOOLEAN, nameOf(left) + " === " + nameOf(right));
            if (equal.isTruthy()) {
                entangle(a, b);
            } else if ((holdsCopy(a) || holdsCopy(b)) && a.toText().equals(b.toText())) {
                subject.realm.run.doubt(Phrase.of("unknown.doubt-tests", subject.what()));
            }
            return equal;
        };
        return Unknown.derive(subject.realm, "===", choose, a, b).isTruthy();
    }

    private static boolean holdsCopy(Value text) {
        return UnknownText.partsOf(text).stream()
                .anyMatch(part -> part instanceof Unknown unknown && unknown.traits.isCopy);
    }

    static Value test(Value left, String operator, Value right) {
        Realm realm = (left instanceof Unknown unknown ? unknown : (Unknown) right).realm;
        String what = nameOf(left) + " " + operator + " " + nameOf(right);
        return Unknown.derive(realm, operator, () -> Unknown.of(realm, UnknownType.BOOLEAN, what), left, right);
    }

    private static boolean isText(Value value) {
        return value instanceof JsString || (value instanceof Unknown unknown && unknown.type == UnknownType.STRING);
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
