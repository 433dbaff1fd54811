package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.AbstractValue;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** The recursive equality of Jest and Vitest: {@code equals} in @jest/expect-utils, and Vitest's fork of it. */
final class Likeness {
    /** That of {@code toEqual}, {@code toStrictEqual} and {@code toMatchObject}. */
    enum Mode {
        EQUAL,
        STRICT,
        SUBSET
    }

    static final int DEEPEST = 1_000;

    private final TestKit kit;
    private final Realm realm;
    private final Mode mode;
    private final List<JsObject> openLeft = new ArrayList<>();
    private final List<JsObject> openRight = new ArrayList<>();
    /** Inside an iterable the tools are strict about types, but not about properties that are undefined. */
    private boolean insideIterable;

    private Likeness(TestKit kit, Mode mode) {
        this.kit = kit;
        this.realm = kit.realm;
        this.mode = mode;
    }

    static boolean holds(TestKit kit, Mode mode, Value actual, Value expected) {
        return new Likeness(kit, mode).equal(actual, expected);
    }

    static boolean equal(TestKit kit, Value actual, Value expected) {
        return holds(kit, Mode.EQUAL, actual, expected);
    }

    private boolean equal(Value a, Value b) {
        realm.run.budget.charge(2);
        if (a == b && a instanceof AbstractValue) {
            return true;
        }
        boolean leftMatches = isAsymmetric(a);
        if (leftMatches != isAsymmetric(b)) {
            return realm.toObject(leftMatches ? a : b)
                    .invoke("asymmetricMatch", leftMatches ? b : a)
                    .isTruthy();
        }
        JsObject x = Arguments.asObject(a);
        JsObject y = Arguments.asObject(b);
        if (x == null && y != null && mode == Mode.SUBSET && isPattern(y)) {
            return keys(y).isEmpty();
        }
        if (x == null || y == null) {
            return x == y && Equality.sameValue(a, b);
        }
        if (x == y) {
            return true;
        }
        for (int i = openLeft.size() - 1; i >= 0; i--) {
            if (openLeft.get(i) == x && openRight.get(i) == y) {
                return true;
            }
            if (mode != Mode.SUBSET && (openLeft.get(i) == x || openRight.get(i) == y)) {
                return false;
            }
        }
        if (openLeft.size() > DEEPEST) {
            throw Stop.unsupported("expect().toEqual");
        }
        openLeft.add(x);
        openRight.add(y);
        boolean equal = equalObjects(x, y);
        openLeft.remove(openLeft.size() - 1);
        openRight.remove(openRight.size() - 1);
        return equal;
    }

    static boolean isAsymmetric(Value value) {
        return value instanceof JsObject object && object.get("asymmetricMatch").isCallable();
    }

    private boolean equalObjects(JsObject x, JsObject y) {
        if (isIterable(x) && isIterable(y)) {
            ForeignObjects.guessSameRealm(realm, x, y);
            return x.get(Names.CONSTRUCTOR) == y.get(Names.CONSTRUCTOR) && equalIterables(x, y);
        }
        if (mode == Mode.SUBSET && isPattern(y)) {
            return containsAll(x, y);
        }
        if (kit.isJest() && JsError.isOfHost(x) != JsError.isOfHost(y) && isError(realm, x) && isError(realm, y)) {
            ForeignObjects.guessOwn(realm);
        }
        if (mode == Mode.STRICT && !(kit.isJest() && x.isArray() && y.isArray())) {
            if (x.get(Names.CONSTRUCTOR) != y.get(Names.CONSTRUCTOR)) {
                return false;
            }
            ForeignObjects.guessSameRealm(realm, x, y);
        }
        if (kit.isJest() && isError(realm, x) && isError(realm, y)) {
            return Equality.strict(x.get(Names.MESSAGE), y.get(Names.MESSAGE));
        }
        String tag = tag(realm, x);
        if (x.isCallable() || !tag.equals(tag(realm, y))) {
            return false;
        }
        if (x instanceof Boxed a && y instanceof Boxed b) {
            return Equality.sameValue(a.primitive, b.primitive);
        }
        if (x instanceof JsDate a && y instanceof JsDate b) {
            return Equality.holds(kit.isJest() ? Equality.Kind.STRICT : Equality.Kind.SAME_VALUE, a.time(), b.time());
        }
        if (x instanceof JsRegExp a && y instanceof JsRegExp b) {
            return a.source().equals(b.source()) && a.flags().equals(b.flags());
        }
        if (tag.equals("[object URL]")) {
            return Equality.strict(x.get("href"), y.get("href"));
        }
        if (x.isArray()) {
            boolean lengthCounts = mode == Mode.STRICT || !kit.isJest();
            return (!lengthCounts || x.length() == y.length()) && equalProperties(x, y);
        }
        if (x instanceof JsError) {
            return equalErrors(x, y) && (mode == Mode.SUBSET ? containsAll(x, y) : equalProperties(x, y));
        }
        boolean showsAllItsState = x.getClass() == JsObject.class
                || x instanceof ExoticObject
                || x instanceof AsymmetricMatcher
                || x instanceof JsPromise;
        if (!showsAllItsState) {
            throw Stop.unsupported("expect(" + x.constructorName() + ").toEqual");
        }
        return equalProperties(x, y);
    }

    private boolean equalErrors(JsObject x, JsObject y) {
        kit.requireMajor(0, 3, "expect(Error).toEqual");
        return Equality.strict(x.get(Names.NAME), y.get(Names.NAME))
                && Equality.strict(x.get(Names.MESSAGE), y.get(Names.MESSAGE))
                && (y.get("cause").isUndefined() || equal(x.get("cause"), y.get("cause")))
                && equal(x.get("errors"), y.get("errors"));
    }

    private boolean isIterable(JsObject object) {
        return !object.isArray()
                && !object.isCallable()
                && !(kit.isJest() && object instanceof JsTypedArray)
                && object.get(JsSymbol.ITERATOR).isTruthy();
    }

    private boolean equalIterables(JsObject x, JsObject y) {
        if (x instanceof JsCollection a && y instanceof JsCollection b) {
            return a.size() == b.size() && hasPartners(a, b);
        }
        if (!Equality.strict(x.get("size"), y.get("size"))) {
            return false;
        }
        List<Value> left = Iteration.toList(realm, x);
        List<Value> right = Iteration.toList(realm, y);
        boolean isSet = isImmutable(x, "SET");
        boolean isSetOrMap = isSet || isImmutable(x, "KEYED");
        boolean isOrdered = isSetOrMap && isImmutable(x, "ORDERED");
        if (isSetOrMap && !isOrdered && isDefined(x.get("size"))) {
            return left.stream().allMatch(item -> hasPartner(y, right, item, !isSet));
        }
        boolean equal = left.size() == right.size();
        for (int i = 0; equal && i < left.size(); i++) {
            equal = equalMembers(left.get(i), right.get(i));
        }
        boolean isOnlyItems =
                x instanceof JsTypedArray || isOrdered || isImmutable(x, "LIST") || isImmutable(x, "RECORD");
        return equal && (isOnlyItems || equalProperties(x, y));
    }

    /** Both tools know the collections of Immutable.js by these marks, and pass over how they are stored. */
    private static boolean isImmutable(JsObject object, String kind) {
        return object.get("@@__IMMUTABLE_" + kind + "__@@").isTruthy();
    }

    /** The collection is asked first, since its keys may have an equality of their own. */
    private boolean hasPartner(JsObject collection, List<Value> members, Value member, boolean isMap) {
        Value key = isMap ? realm.get(member, "0") : member;
        if (collection.invoke("has", key).isTruthy()
                && (!isMap || equalMembers(realm.get(member, "1"), collection.invoke("get", key)))) {
            return true;
        }
        return members.stream().anyMatch(other -> equalMembers(member, other));
    }

    /** Each entry needs an equal one, which other entries may share. */
    private boolean hasPartners(JsCollection a, JsCollection b) {
        boolean isMap = a.kind == JsCollection.Kind.MAP;
        for (JsCollection.Entry entry : a.entries()) {
            JsCollection.Entry same = b.find(entry.key());
            boolean found = same != null && (!isMap || equalMembers(entry.value(), same.value()));
            for (JsCollection.Entry other : found ? List.<JsCollection.Entry>of() : b.entries()) {
                found = found
                        || (equalMembers(entry.key(), other.key())
                                && (!isMap || equalMembers(entry.value(), other.value())));
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    private boolean equalMembers(Value a, Value b) {
        boolean outer = insideIterable;
        insideIterable = true;
        boolean equal = equal(a, b);
        insideIterable = outer;
        return equal;
    }

    private boolean equalProperties(JsObject x, JsObject y) {
        boolean strict = mode == Mode.STRICT && (!insideIterable || x.isArray());
        Set<Key> left = keys(x);
        Set<Key> right = keys(y);
        Set<Key> all = new LinkedHashSet<>(left);
        all.addAll(right);
        for (Key key : all) {
            boolean inBoth = left.contains(key) && (right.contains(key) || y.hasOwn(key));
            Value a = x.get(key);
            Value b = y.get(key);
            if (strict && !inBoth) {
                return false;
            }
            if (!strict && !kit.isJest()) {
                // Vitest takes a property that is undefined for a missing one, even against a matcher.
                boolean leftDefined = left.contains(key) && isDefined(a);
                if (leftDefined != (right.contains(key) && isDefined(b))) {
                    return false;
                }
                if (!leftDefined) {
                    continue;
                }
            } else if (!inBoth) {
                Value only = left.contains(key) ? a : b;
                if (isDefined(only) && !isAsymmetric(only)) {
                    return false;
                }
            }
            if (!equal(a, b)) {
                return false;
            }
        }
        return true;
    }

    static boolean isDefined(Value value) {
        return !Equality.strict(value, Undefined.VALUE);
    }

    /** Whether {@code toMatchObject} asks only for the object's properties. */
    private boolean isPattern(JsObject object) {
        return !object.isArray()
                && !object.isCallable()
                && !(object instanceof JsDate || object instanceof JsCollection || isError(realm, object));
    }

    private boolean containsAll(JsObject object, JsObject pattern) {
        for (Key key : keys(pattern)) {
            if (key instanceof JsSymbol && !kit.isJest()) {
                continue;
            }
            if (object.isCallable()
                    || !object.has(key)
                    || !equal(ForeignObjects.showProperty(realm, object, key, object.get(key)), pattern.get(key))) {
                return false;
            }
        }
        return true;
    }

    /** The own enumerable keys, symbols too. */
    private Set<Key> keys(JsObject object) {
        return keys(realm, object);
    }

    static Set<Key> keys(Realm realm, JsObject object) {
        Set<Key> keys = new LinkedHashSet<>(realm.chargedKeys(object));
        keys.removeIf(key -> !object.isEnumerable(key));
        for (Key key : keys) {
            Arguments.known(key.asValue());
        }
        return keys;
    }

    static String tag(Realm realm, Value value) {
        return realm.prototype(Intrinsic.OBJECT)
                .get(Names.TO_STRING)
                .call(value)
                .toStr();
    }

    static boolean isError(Realm realm, Value value) {
        return Operators.ordinaryHasInstance(realm.intrinsic(Intrinsic.ERROR).constructor(), value);
    }
}
