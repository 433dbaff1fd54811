package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** A value such as {@code expect.any(Number)}, which decides for itself what equals it. */
final class AsymmetricMatcher extends JsObject {
    AsymmetricMatcher(TestKit kit, String name, Value sample, boolean inverse, Predicate<Value> test) {
        super(kit.realm.prototype(Intrinsic.OBJECT));
        put("sample", sample).put("inverse", JsBoolean.of(inverse));
        Members members = new Members(kit.realm, this).isolated();
        members.method(
                "asymmetricMatch", 1, call -> JsBoolean.of(test.test(Operators.settled(call.argument(0))) != inverse));
        members.method(
                kit.realm.symbolFor("nodejs.util.inspect.custom"),
                0,
                call -> kit.realm.text(
                        (inverse ? "not." : "") + name + "(" + (sample.isUndefined() ? "" : kit.show(sample)) + ")"));
    }

    static void defineFactories(TestKit kit, Members members, boolean inverse) {
        Native create = call -> new AsymmetricMatcher(
                kit, call.name(), call.argument(0), inverse, other -> matches(kit, call, inverse, other));
        List<String> names = new ArrayList<>(
                List.of("objectContaining", "arrayContaining", "stringContaining", "stringMatching", "closeTo"));
        names.addAll(kit.isJest() ? List.of("arrayOf") : List.of("toBeOneOf", "toSatisfy"));
        names.addAll(inverse ? List.of() : List.of("anything", "any"));
        names.forEach(name -> members.method(name, 1, create));
    }

    private static boolean matches(TestKit kit, Call made, boolean inverse, Value other) {
        Realm realm = kit.realm;
        Value sample = made.argument(0);
        return switch (made.name()) {
            case "anything" -> !other.isNullish();
            case "any" -> isAny(kit, sample, other);
            case "objectContaining" -> containsProperties(kit, realm.toObject(sample), other);
            case "arrayContaining" -> {
                boolean all = true;
                for (Value item : Iteration.toList(realm, sample)) {
                    all = all && isArray(other) && ValueMatchers.hasEqual(kit, Iteration.toList(realm, other), item);
                }
                yield all;
            }
            case "arrayOf" -> {
                boolean all = isArray(other);
                for (Value item : all ? Iteration.toList(realm, other) : List.<Value>of()) {
                    all = all && Likeness.equal(kit, sample, item);
                }
                yield all;
            }
            case "stringContaining" -> ValueMatchers.isString(other) && ValueMatchers.includes(realm, other, sample);
            case "stringMatching" -> {
                JsObject regExp = realm.intrinsic(Intrinsic.REGEXP).constructor();
                yield ValueMatchers.isString(other)
                        && ValueMatchers.finds(realm, regExp.construct(new Value[] {sample}, regExp), other);
            }
            case "toBeOneOf" -> ValueMatchers.hasEqual(kit, Iteration.toList(realm, sample), other);
            case "toSatisfy" -> sample.call(Undefined.VALUE, other).isTruthy();
            // What is no number matches neither closeTo nor its inverse.
            default ->
                other.typeOf().equals("number")
                        ? ValueMatchers.isClose(realm, other, sample, made.argument(1))
                        : inverse;
        };
    }

    static boolean isArray(Value value) {
        JsObject object = Arguments.asObject(value);
        return object != null && object.isArray();
    }

    private static boolean isAny(TestKit kit, Value type, Value other) {
        for (String name : List.of("String", "Number", "Boolean", "BigInt", "Symbol", "Function", "Object")) {
            if (type == kit.realm.global.get(name)) {
                if (other.typeOf().equals(name.toLowerCase(Locale.ROOT))) {
                    return true;
                }
                return other instanceof Boxed && Operators.instanceOf(kit.realm, other, type);
            }
        }
        return ValueMatchers.isInstance(kit, other, type);
    }

    private static boolean containsProperties(TestKit kit, JsObject sample, Value other) {
        JsObject object = Arguments.asObject(other);
        if (object == null ? !other.isNullish() : object.isArray() || object.isCallable()) {
            // The versions of the tools disagree about these.
            throw Stop.unsupported("expect.objectContaining(" + other.typeOf() + ")");
        }
        for (Key key : Likeness.keys(kit.realm, sample)) {
            if (object == null || !object.has(key) || !Likeness.equal(kit, sample.get(key), object.get(key))) {
                return false;
            }
        }
        return true;
    }
}
