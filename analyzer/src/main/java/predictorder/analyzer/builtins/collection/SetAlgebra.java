package predictorder.analyzer.builtins.collection;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The methods that combine or compare two sets. Each walks the smaller one, which decides the order of the result. */
final class SetAlgebra {
    private final Realm realm;
    private final JsCollection own;
    private final JsObject other;
    private final double otherSize;
    private final Value otherHas;
    private final Value otherKeys;

    /** https://tc39.es/ecma262/#sec-getsetrecord */
    SetAlgebra(Call call, JsCollection own) {
        this.realm = call.realm();
        this.own = own;
        this.other = Arguments.object(call.argument(0), "Set.prototype." + call.name() + " argument must be an object");
        Value size = JsNumber.of(other.get("size").toNumber());
        if (Double.isNaN(size.toNumber())) {
            throw Thrown.typeError("The .size property is NaN");
        }
        this.otherSize = size.toInteger();
        if (otherSize < 0) {
            throw Thrown.rangeError("'" + size.toStr() + "' is an invalid size");
        }
        this.otherHas = method(other, "has");
        this.otherKeys = method(other, "keys");
    }

    private static Value method(JsObject set, String name) {
        Value method = set.get(name);
        if (!method.isCallable()) {
            throw Thrown.typeError("string \"" + name + "\" is not a function");
        }
        return method;
    }

    Value isSubsetOf() {
        return JsBoolean.of(ownIsSmaller() && allOwn(this::inOther));
    }

    Value isSupersetOf() {
        return JsBoolean.of(own.size() >= otherSize && allOthers(own::contains));
    }

    Value isDisjointFrom() {
        return JsBoolean.of(ownIsSmaller() ? allOwn(key -> !inOther(key)) : allOthers(key -> !own.contains(key)));
    }

    private boolean ownIsSmaller() {
        return own.size() <= otherSize;
    }

    private boolean inOther(Value key) {
        return otherHas.call(other, key).isTruthy();
    }

    private Iteration openOther() {
        return Iteration.openWith(realm, other, otherKeys);
    }

    private boolean allOwn(Predicate<Value> test) {
        own.noteWalk();
        JsCollection.Entry entry = own.start.following();
        while (entry != null && test.test(entry.key())) {
            entry = entry.following();
        }
        return entry == null;
    }

    private boolean allOthers(Predicate<Value> test) {
        Iteration keys = openOther();
        for (Value key = keys.step(); key != null; key = keys.step()) {
            if (!test.test(key)) {
                keys.close();
                return false;
            }
        }
        return true;
    }

    private JsCollection copyOfOwn() {
        JsCollection copy = JsCollection.newSet(realm);
        own.entries().forEach(entry -> copy.add(entry.key()));
        return copy;
    }

    Value union() {
        return merge(false);
    }

    Value symmetricDifference() {
        return merge(true);
    }

    private Value merge(boolean withoutShared) {
        Iteration keys = openOther();
        JsCollection result = copyOfOwn();
        keys.forEach(key -> {
            if (withoutShared && own.contains(key)) {
                result.remove(key);
            } else {
                result.add(key);
            }
        });
        return result;
    }

    Value intersection() {
        JsCollection result = JsCollection.newSet(realm);
        forEachShared(own, result::add);
        return result;
    }

    Value difference() {
        JsCollection result = copyOfOwn();
        forEachShared(result, result::remove);
        return result;
    }

    private void forEachShared(JsCollection set, Consumer<Value> action) {
        boolean walksOwn = ownIsSmaller();
        Iteration keys = walksOwn ? null : openOther();
        CollectionIterator ownKeys = new CollectionIterator(realm, set, BuiltinIterator.Yields.KEYS);
        Supplier<@Nullable Value> walk = keys == null ? ownKeys::step : keys::step;
        for (Value key = walk.get(); key != null; key = walk.get()) {
            if (walksOwn ? inOther(key) : set.contains(key)) {
                action.accept(key);
            }
        }
    }
}
