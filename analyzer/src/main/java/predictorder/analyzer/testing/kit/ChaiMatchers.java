package predictorder.analyzer.testing.kit;

import java.util.Set;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** The common ends of the Chai chains that Vitest's {@code expect} has too: https://www.chaijs.com/api/bdd/ */
final class ChaiMatchers {
    /** Words that only make a chain read well. */
    static final Set<String> FILLERS = Set.of(
            "to", "be", "been", "is", "that", "which", "and", "has", "have", "with", "at", "of", "same", "but", "does",
            "still", "also");

    /** Assertions that are made by reading them. */
    static final Set<String> PROPERTIES = Set.of("ok", "true", "false", "null", "undefined", "NaN", "exist", "empty");

    private ChaiMatchers() {}

    static boolean holds(Match match) {
        Value actual = match.actual;
        Value expected = match.argument(0);
        boolean deep = match.flags.contains("deep");
        return switch (match.name) {
            case "ok" -> actual.isTruthy();
            case "true", "false" -> Equality.strict(actual, JsBoolean.of(match.name.equals("true")));
            case "null" -> Equality.strict(actual, Null.VALUE);
            case "undefined" -> !Likeness.isDefined(actual);
            case "NaN" -> Equality.sameValue(actual, JsNumber.NAN);
            case "exist" -> !actual.isNullish();
            case "empty" -> isEmpty(match);
            case "equal", "equals", "eq" -> same(match, deep, actual, expected);
            case "eql", "eqls" -> same(match, true, actual, expected);
            case "a", "an" -> typeName(match, actual).equalsIgnoreCase(expected.toStr());
            case "above", "gt", "greaterThan" -> compares(match, BinaryOperator.GREATER, expected);
            case "least", "gte", "greaterThanOrEqual" -> compares(match, BinaryOperator.GREATER_OR_EQUAL, expected);
            case "below", "lt", "lessThan" -> compares(match, BinaryOperator.LESS, expected);
            case "most", "lte", "lessThanOrEqual" -> compares(match, BinaryOperator.LESS_OR_EQUAL, expected);
            case "within" ->
                compares(match, BinaryOperator.GREATER_OR_EQUAL, expected)
                        && compares(match, BinaryOperator.LESS_OR_EQUAL, match.argument(1));
            case "instanceOf", "instanceof" -> ValueMatchers.isInstance(match.kit, actual, expected);
            case "length", "lengthOf" -> ValueMatchers.hasLength(match);
            case "match", "matches" -> ValueMatchers.finds(match.realm, expected, actual);
            case "oneOf" -> has(match, deep, expected, actual);
            case "include", "includes", "contain", "contains" ->
                ValueMatchers.isString(actual) ? ValueMatchers.contains(match) : has(match, deep, actual, expected);
            case "property" -> hasProperty(match, deep);
            case "throw", "throws" -> {
                if (match.arguments.length > 1 || (expected instanceof JsError)) {
                    throw match.unsupported();
                }
                yield ThrowMatcher.holds(match);
            }
            default -> throw match.unsupported();
        };
    }

    private static String typeName(Match match, Value value) {
        String tag = Likeness.tag(match.realm, Arguments.known(value));
        return tag.substring("[object ".length(), tag.length() - 1);
    }

    private static boolean compares(Match match, BinaryOperator relation, Value bound) {
        if (!ValueMatchers.isNumber(match.actual) || !ValueMatchers.isNumber(bound)) {
            throw match.unsupported();
        }
        return Operators.apply(match.realm, relation, match.actual, bound).isTruthy();
    }

    private static boolean isEmpty(Match match) {
        Value actual = match.actual;
        if (ValueMatchers.isString(actual) || AsymmetricMatcher.isArray(actual)) {
            return !match.realm.get(actual, Names.LENGTH).isTruthy();
        }
        if (!(actual instanceof JsObject object) || object.isCallable()) {
            throw match.unsupported();
        }
        return object instanceof JsCollection collection
                ? collection.size() == 0
                : object.enumerableKeys().isEmpty();
    }

    private static boolean has(Match match, boolean deep, Value list, Value item) {
        if (!AsymmetricMatcher.isArray(list)) {
            throw match.unsupported();
        }
        for (Value member : Iteration.toList(match.realm, list)) {
            if (same(match, deep, member, item)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasProperty(Match match, boolean deep) {
        match.require(!match.actual.isNullish(), "received value must not be null nor undefined");
        Key key = match.argument(0).toKey();
        match.nextSubject = match.realm.get(match.actual, key);
        return match.realm.toObject(match.actual).has(key)
                && (match.arguments.length < 2 || same(match, deep, match.nextSubject, match.argument(1)));
    }

    private static boolean same(Match match, boolean deep, Value a, Value b) {
        return deep ? deeplyEqual(match, a, b, 0) : Equality.strict(a, b);
    }

    /** The package deep-eql, for arrays, plain objects and dates. */
    private static boolean deeplyEqual(Match match, Value a, Value b, int depth) {
        match.realm.run.budget.charge(2);
        JsObject x = Arguments.asObject(a);
        JsObject y = Arguments.asObject(b);
        if (x == null || y == null || x == y) {
            return x == y && Equality.sameValue(a, b);
        }
        String type = typeName(match, x);
        if (!type.equals(typeName(match, y))) {
            return false;
        }
        if (x instanceof JsDate left && y instanceof JsDate right) {
            return Equality.sameValue(left.time(), right.time());
        }
        if (depth > Likeness.DEEPEST || !(x.isArray() || type.equals("Object"))) {
            throw match.unsupported();
        }
        boolean equal = x.isArray() ? x.length() == y.length() : keys(match, x).equals(keys(match, y));
        for (long i = 0; equal && x.isArray() && i < x.length(); i++) {
            equal = deeplyEqual(match, x.getIndex(i), y.getIndex(i), depth + 1);
        }
        for (Key key : x.isArray() ? Set.<Key>of() : keys(match, x)) {
            equal = equal && deeplyEqual(match, x.get(key), y.get(key), depth + 1);
        }
        return equal;
    }

    /** Inherited keys count too. */
    private static Set<Key> keys(Match match, JsObject object) {
        Set<Key> keys = Likeness.keys(match.realm, object);
        for (JsObject link = object.getPrototype(); link != null; link = link.getPrototype()) {
            keys.addAll(link.enumerableKeys());
        }
        return keys;
    }
}
