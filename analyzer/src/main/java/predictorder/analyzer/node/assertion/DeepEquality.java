package predictorder.analyzer.node.assertion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.buffer.Buffers;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.analyzer.value.Gaps;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** https://nodejs.org/api/assert.html#comparison-details_1 */
public final class DeepEquality {
    private static final int DEEPEST = 2_000;

    private final Realm realm;
    private final boolean strict;

    /** The pairs being compared. Meeting one again closes a cycle, which cannot be a difference. */
    private final Set<List<JsObject>> open = new HashSet<>();

    private DeepEquality(Realm realm, boolean strict) {
        this.realm = realm;
        this.strict = strict;
    }

    public static boolean holds(Realm realm, Value a, Value b, boolean strict) {
        return new DeepEquality(realm, strict).equal(a, b);
    }

    /** The comparison of {@code assert.equal} or {@code assert.strictEqual}. */
    static boolean holdsShallowly(Realm realm, Value a, Value b, boolean strict) {
        if (strict) {
            return Equality.sameValue(a, b);
        }
        boolean sameNan = JsNumber.NAN.equals(a) && JsNumber.NAN.equals(b) && realm.has(CoreChange.ASSERT_EQUATES_NAN);
        return sameNan
                || Operators.apply(realm, BinaryOperator.LOOSE_EQUAL, a, b).isTruthy();
    }

    private boolean equal(Value a, Value b) {
        realm.run.budget.charge(2);
        if (!(a instanceof JsObject x) || !(b instanceof JsObject y)) {
            if (a instanceof JsObject || b instanceof JsObject) {
                Arguments.known(a instanceof JsObject ? b : a);
                return false;
            }
            return holdsShallowly(realm, a, b, strict);
        }
        List<JsObject> pair = List.of(x, y);
        if (x == y || !open.add(pair)) {
            return true;
        }
        if (open.size() > DEEPEST) {
            throw Thrown.rangeError("Maximum call stack size exceeded");
        }
        boolean equal = areOfOneKind(x, y) && haveEqualContents(x, y) && haveEqualProperties(x, y);
        open.remove(pair);
        return equal;
    }

    private boolean areOfOneKind(JsObject x, JsObject y) {
        if (strict) {
            ForeignObjects.guessSameRealm(realm, x, y);
        }
        Value tagOf = realm.prototype(Intrinsic.OBJECT).get(Names.TO_STRING);
        return !x.isCallable()
                && !y.isCallable()
                && (!strict || x.getPrototype() == y.getPrototype())
                && tagOf.call(x).equals(tagOf.call(y));
    }

    /** Compares what is not held in enumerable properties. */
    private boolean haveEqualContents(JsObject x, JsObject y) {
        if (x.isArray() || Buffers.holdsBytes(x)) {
            return Arguments.known(x.get(Names.LENGTH)).equals(Arguments.known(y.get(Names.LENGTH)))
                    && (x.isArray()
                            || (x instanceof JsTypedArray && y instanceof JsTypedArray)
                            || x.invoke("equals", y).isTruthy());
        }
        if (x instanceof JsDate a && y instanceof JsDate b) {
            return Equality.sameValue(a.time(), b.time());
        }
        if (x instanceof JsRegExp a && y instanceof JsRegExp b) {
            return a.source().equals(b.source())
                    && a.flags().equals(b.flags())
                    && (!realm.has(CoreChange.DEEP_EQUAL_LAST_INDEX)
                            || Equality.strict(a.get("lastIndex"), b.get("lastIndex")));
        }
        if (x instanceof Boxed a && y instanceof Boxed b) {
            return Equality.sameValue(a.primitive, b.primitive);
        }
        if (x instanceof JsArrayBuffer a && y instanceof JsArrayBuffer b) {
            realm.run.budget.allocate(a.bytes().length);
            return Arrays.equals(a.bytes(), b.bytes());
        }
        if (x instanceof JsError) {
            List<String> names = realm.has(CoreChange.DEEP_EQUAL_CAUSES)
                    ? List.of("message", "name", "cause", "errors")
                    : List.of("message", "name");
            return names.stream().allMatch(name -> equal(x.get(name), y.get(name)));
        }
        if (x instanceof JsCollection a
                && y instanceof JsCollection b
                && (a.kind == JsCollection.Kind.MAP || a.kind == JsCollection.Kind.SET)) {
            return a.size() == b.size() && haveEqualEntries(a, b);
        }
        if (x.getClass() != JsObject.class && !(x instanceof ExoticObject) && !(x instanceof Namespace)) {
            throw Stop.unsupported("deepEqual(" + x.constructorName() + ")");
        }
        return true;
    }

    /** Each entry needs a partner of its own, in any order. */
    private boolean haveEqualEntries(JsCollection a, JsCollection b) {
        Set<JsCollection.Entry> unmatched = new LinkedHashSet<>(b.entries());
        for (JsCollection.Entry entry : a.entries()) {
            JsCollection.Entry same = b.find(entry.key());
            if (same != null && equal(entry.value(), same.value()) && unmatched.remove(same)) {
                continue;
            }
            Optional<JsCollection.Entry> partner = unmatched.stream()
                    .filter(other -> equal(entry.key(), other.key()) && equal(entry.value(), other.value()))
                    .findFirst();
            if (partner.isEmpty()) {
                return false;
            }
            unmatched.remove(partner.get());
        }
        return true;
    }

    private boolean haveEqualProperties(JsObject x, JsObject y) {
        List<Key> keys = comparedKeys(x);
        return new HashSet<>(keys).equals(new HashSet<>(comparedKeys(y)))
                && keys.stream().allMatch(key -> equal(x.get(key), y.get(key)));
    }

    private List<Key> comparedKeys(JsObject object) {
        List<Key> keys = new ArrayList<>(Gaps.requireAllFields(object).ownKeys());
        realm.run.budget.charge(keys.size());
        keys.removeIf(key -> !object.isEnumerable(key) || (key instanceof JsSymbol && !strict));
        return keys;
    }
}
