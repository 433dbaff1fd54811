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
    private SetAlgebra(Call call, JsCollection own) {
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

    static Value apply(Call call, JsCollection own) {
        SetAlgebra sets = new SetAlgebra(call, own);
        return switch (call.name()) {
            case "union" -> sets.union(false);
            case "symmetricDifference" -> sets.union(true);
            case "intersection" -> sets.intersection();
            case "difference" -> sets.difference();
            case "isSubsetOf" -> JsBoolean.of(sets.ownIsSmaller() && sets.allOwn(own, sets::inOther));
            case "isSupersetOf" -> JsBoolean.of(own.size() >= sets.otherSize && sets.allOthers(own::contains));
            default ->
                JsBoolean.of(
                        sets.ownIsSmaller()
                                ? sets.allOwn(own, key -> !sets.inOther(key))
                                : sets.allOthers(key -> !own.contains(key)));
        };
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

    private boolean allOwn(JsCollection set, Predicate<Value> test) {
        JsCollection.Entry entry = set.start.following();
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

    private Value union(boolean withoutShared) {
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

    private Value intersection() {
        JsCollection result = JsCollection.newSet(realm);
        forEachShared(own, result::add);
        return result;
    }

    private Value difference() {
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
