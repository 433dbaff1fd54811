package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** The matchers that look at a value: https://jestjs.io/docs/expect and https://vitest.dev/api/expect */
final class ValueMatchers {
    private ValueMatchers() {}

    static boolean holds(Match match) {
        TestKit kit = match.kit;
        Value actual = match.actual;
        Value expected = match.argument(0);
        return switch (match.name) {
            case "toBe" -> Equality.sameValue(actual, expected);
            case "toEqual" -> Likeness.equal(kit, actual, expected);
            case "toStrictEqual" -> Likeness.holds(kit, Likeness.Mode.STRICT, actual, expected);
            case "toMatchObject" -> {
                match.require(!kit.isJest() || (isObject(actual) && isObject(expected)), "both values must be objects");
                yield Likeness.holds(kit, Likeness.Mode.SUBSET, actual, expected);
            }
            case "toBeTruthy" -> alone(match).isTruthy();
            case "toBeFalsy" -> !alone(match).isTruthy();
            case "toBeDefined" -> Likeness.isDefined(alone(match));
            case "toBeUndefined" -> !Likeness.isDefined(alone(match));
            case "toBeNull" -> Equality.strict(alone(match), Null.VALUE);
            case "toBeNaN" -> Equality.sameValue(alone(match), JsNumber.NAN);
            case "toBeGreaterThan" -> compares(match, BinaryOperator.GREATER);
            case "toBeGreaterThanOrEqual" -> compares(match, BinaryOperator.GREATER_OR_EQUAL);
            case "toBeLessThan" -> compares(match, BinaryOperator.LESS);
            case "toBeLessThanOrEqual" -> compares(match, BinaryOperator.LESS_OR_EQUAL);
            case "toBeCloseTo" -> {
                match.require(!kit.isJest() || (isNumber(actual) && isNumber(expected)), "both values must be numbers");
                yield isClose(match.realm, actual, expected, match.argument(1));
            }
            case "toBeInstanceOf" -> {
                match.require(expected.isCallable(), "expected value must be a function");
                yield isInstance(kit, actual, expected);
            }
            case "toHaveLength" -> hasLength(match);
            case "toHaveProperty" -> hasProperty(match);
            case "toContain" -> contains(match);
            case "toContainEqual" -> hasEqual(kit, items(match), expected);
            case "toMatch" -> {
                match.require(isString(actual), "received value must be a string");
                yield isString(expected)
                        ? includes(match.realm, actual, expected)
                        : finds(match.realm, expected, actual);
            }
            case "toThrow", "toThrowError" -> ThrowMatcher.holds(match);
            default -> kit.isJest() ? MockMatchers.holds(match) : holdsInVitest(match);
        };
    }

    private static boolean holdsInVitest(Match match) {
        Value expected = match.argument(0);
        return switch (match.name) {
            case "toBeNullable" -> match.actual.isNullish();
            case "toBeTypeOf" -> match.actual.typeOf().equals(expected.toStr());
            case "toBeOneOf" -> {
                List<Value> options = Iteration.toList(match.realm, expected);
                yield options.isEmpty() || hasEqual(match.kit, options, match.actual);
            }
            case "toSatisfy" -> expected.call(Undefined.VALUE, match.actual).isTruthy();
            default -> MockMatchers.holds(match);
        };
    }

    /** The actual value, for a matcher that takes no argument. */
    static Value alone(Match match) {
        match.require(!match.kit.isJest() || match.argument(0).isUndefined(), "this matcher takes no argument");
        return match.actual;
    }

    static boolean isString(Value value) {
        return value.typeOf().equals("string");
    }

    static boolean isNumber(Value value) {
        return value.typeOf().equals("number");
    }

    private static boolean isObject(Value value) {
        return Arguments.asObject(value) != null && !value.isCallable();
    }

    static boolean compares(Match match, BinaryOperator relation) {
        for (Value value : List.of(match.actual, match.argument(0))) {
            match.require(isNumber(value) || value.typeOf().equals("bigint"), "both values must be numbers");
        }
        return Operators.apply(match.realm, relation, match.actual, match.argument(0))
                .isTruthy();
    }

    static boolean isClose(Realm realm, Value actual, Value expected, Value digits) {
        if (actual instanceof JsNumber number && Double.isInfinite(number.value)) {
            return Equality.strict(actual, expected);
        }
        double margin = Operators.power(10, digits.isUndefined() ? -2 : -digits.toNumber()) / 2;
        Value difference = Operators.apply(realm, BinaryOperator.SUBTRACT, actual, expected);
        return Operators.apply(realm, BinaryOperator.LESS, difference, JsNumber.of(margin))
                        .isTruthy()
                && Operators.apply(realm, BinaryOperator.GREATER, difference, JsNumber.of(-margin))
                        .isTruthy();
    }

    static boolean isInstance(TestKit kit, Value value, Value type) {
        JsObject object = Arguments.asObject(value);
        return object != null && Operators.instanceOf(kit.realm, object, Arguments.known(type));
    }

    /** A search in a text that is not known well enough stops the run: either answer could be impossible. */
    static boolean includes(Realm realm, Value text, Value part) {
        return Arguments.known(realm.get(text, "includes").call(text, part)).isTruthy();
    }

    static boolean finds(Realm realm, Value pattern, Value text) {
        if (!(pattern instanceof JsRegExp)) {
            throw Stop.unsupported("expect().toMatch(" + pattern.typeOf() + ")");
        }
        JsObject regExp = realm.intrinsic(Intrinsic.REGEXP).constructor();
        JsObject fresh = realm.toObject(regExp.construct(new Value[] {pattern}, regExp));
        return Arguments.known(fresh.invoke("test", text)).isTruthy();
    }

    static boolean hasLength(Match match) {
        match.require(!match.actual.isNullish(), "received value must have a length");
        boolean hasSize = !match.kit.isJest() && match.actual instanceof JsCollection;
        Value length = match.realm.get(match.actual, hasSize ? "size" : "length");
        match.require(isNumber(length), "received value must have a length");
        match.received = () -> "length " + match.kit.show(length) + ", " + match.kit.show(match.actual);
        if (!isNumber(match.argument(0))) {
            throw match.unsupported();
        }
        return Equality.strict(length, match.argument(0));
    }

    private static List<Value> items(Match match) {
        match.require(!match.actual.isNullish(), "received value must not be null nor undefined");
        if (!match.realm.get(match.actual, JsSymbol.ITERATOR).isCallable()) {
            throw match.unsupported();
        }
        return Iteration.toList(match.realm, match.actual);
    }

    static boolean contains(Match match) {
        Value expected = match.argument(0);
        if (isString(match.actual)) {
            match.require(!match.kit.isJest() || isString(expected), "expected value must be a string");
            return includes(match.realm, match.actual, expected);
        }
        for (Value item : items(match)) {
            if (Equality.strict(item, expected)) {
                return true;
            }
        }
        return false;
    }

    static boolean hasEqual(TestKit kit, List<Value> items, Value expected) {
        for (Value item : items) {
            if (Likeness.equal(kit, item, expected)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasProperty(Match match) {
        match.require(!match.actual.isNullish(), "received value must not be null nor undefined");
        Value value = match.actual;
        for (Key key : path(match)) {
            if (value.isNullish()) {
                return false;
            }
            Value holder = value;
            value = ForeignObjects.showProperty(match.realm, holder, key, match.realm.get(holder, key));
            if (!Likeness.isDefined(value) && !match.realm.toObject(holder).has(key)) {
                return false;
            }
        }
        match.showReceived(value);
        return match.arguments.length < 2 || Likeness.equal(match.kit, value, match.argument(1));
    }

    /** The keys of {@code "a.b[0]"} or {@code ["a", "b", 0]}. */
    private static List<Key> path(Match match) {
        Value path = match.argument(0);
        List<Key> keys = new ArrayList<>();
        if (AsymmetricMatcher.isArray(path)) {
            Iteration.toList(match.realm, path).forEach(step -> keys.add(step.toKey()));
        } else if (!isString(path)) {
            throw match.unsupported();
        } else if (!match.kit.isJest() && match.actual instanceof JsObject object && object.hasOwn(path.toKey())) {
            keys.add(path.toKey());
        } else {
            String text = path.toStr();
            if (text.startsWith(".") || text.endsWith(".") || text.contains("..") || text.contains("\\")) {
                throw match.unsupported();
            }
            StringTokenizer steps = new StringTokenizer(text, ".[]");
            while (steps.hasMoreTokens()) {
                keys.add(JsString.of(steps.nextToken()));
            }
        }
        if (keys.isEmpty()) {
            throw match.unsupported();
        }
        return keys;
    }
}
