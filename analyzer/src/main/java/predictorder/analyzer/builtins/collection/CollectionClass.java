package predictorder.analyzer.builtins.collection;

import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.Grouping;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Map, Set, WeakMap or WeakSet: https://tc39.es/ecma262/#sec-keyed-collections */
public final class CollectionClass extends BuiltinClass {
    private final JsCollection.Kind kind;
    private final boolean keyed;
    private final boolean weak;

    private CollectionClass(Realm realm, JsCollection.Kind kind) {
        super(realm, kind.className, 0);
        this.kind = kind;
        this.keyed = kind == JsCollection.Kind.MAP || kind == JsCollection.Kind.WEAK_MAP;
        this.weak = kind == JsCollection.Kind.WEAK_MAP || kind == JsCollection.Kind.WEAK_SET;
    }

    public static NativeClass create(Realm realm, JsCollection.Kind kind) {
        return new CollectionClass(realm, kind);
    }

    @Override
    protected void prototypeMembers(Members members) {
        if (keyed) {
            members.method("get", 1, this::get);
            members.method("set", 2, this::set);
        }
        members.method("has", 1, call -> JsBoolean.of(collection(call).contains(call.argument(0))));
        if (!keyed) {
            members.method("add", 1, this::add);
        }
        members.method("delete", 1, call -> JsBoolean.of(collection(call).remove(call.argument(0))));
        if (keyed) {
            members.method("getOrInsert", 2, call -> getOrInsert(call, false));
            members.method("getOrInsertComputed", 2, call -> getOrInsert(call, true));
        }
        if (!weak) {
            members.procedure("clear", 0, call -> collection(call).clear());
            members.method("entries", 0, call -> iterate(call, BuiltinIterator.Yields.ENTRIES));
            members.procedure("forEach", 1, this::forEach);
            members.method("keys", 0, call -> iterate(call, BuiltinIterator.Yields.KEYS));
            members.method("values", 0, call -> iterate(call, BuiltinIterator.Yields.VALUES));
            members.getter("size", call -> JsNumber.of(collection(call).size()));
            alias(members, JsSymbol.ITERATOR, keyed ? "entries" : "values");
        }
        if (kind == JsCollection.Kind.SET) {
            alias(members, JsString.of("keys"), "values");
            members.method("union", 1, call -> withOtherSet(call).union());
            members.method("intersection", 1, call -> withOtherSet(call).intersection());
            members.method("difference", 1, call -> withOtherSet(call).difference());
            members.method("symmetricDifference", 1, call -> withOtherSet(call).symmetricDifference());
            members.method("isSubsetOf", 1, call -> withOtherSet(call).isSubsetOf());
            members.method("isSupersetOf", 1, call -> withOtherSet(call).isSupersetOf());
            members.method("isDisjointFrom", 1, call -> withOtherSet(call).isDisjointFrom());
        }
        members.toStringTag(className);
    }

    @Override
    protected void staticMembers(Members members) {
        if (kind == JsCollection.Kind.MAP) {
            members.method("groupBy", 2, this::groupBy);
        }
        if (!weak) {
            defineSpecies(members);
        }
    }

    @Override
    protected Value construct(Call call) {
        JsCollection collection = new JsCollection(realm, call.prototypeOr(prototype()), kind);
        Value contents = call.argument(0);
        if (contents.isNullish()) {
            return collection;
        }
        String adderName = keyed ? "set" : "add";
        Value adder = collection.get(adderName);
        if (!adder.isCallable()) {
            throw Thrown.typeError("'" + adder.describe() + "' returned for property '" + adderName + "' of object '"
                    + collection.describe() + "' is not a function");
        }
        if (keyed) {
            Grouping.forEachEntry(realm, contents, (key, value) -> adder.call(collection, key, value));
        } else {
            Iteration.open(realm, contents).forEach(item -> adder.call(collection, item));
        }
        return collection;
    }

    private JsCollection collection(Call call) {
        if (call.self() instanceof JsCollection collection && collection.kind == kind) {
            return collection;
        }
        throw incompatibleReceiver(call);
    }

    private Value get(Call call) {
        JsCollection.Entry entry = collection(call).find(call.argument(0));
        return entry == null ? Undefined.VALUE : entry.value();
    }

    private Value set(Call call) {
        collection(call).store(storable(call.argument(0)), call.argument(1));
        return call.self();
    }

    private Value add(Call call) {
        collection(call).add(storable(call.argument(0)));
        return call.self();
    }

    private Value iterate(Call call, BuiltinIterator.Yields yields) {
        return new CollectionIterator(realm, collection(call), yields);
    }

    private SetAlgebra withOtherSet(Call call) {
        return new SetAlgebra(call, collection(call));
    }

    private Value storable(Value key) {
        if (weak && !WeakRefClass.canBeHeldWeakly(realm, key)) {
            throw Thrown.typeError(keyed ? "Invalid value used as weak map key" : "Invalid value used in weak set");
        }
        return key;
    }

    private void forEach(Call call) {
        JsCollection collection = collection(call);
        Value callback = Arguments.function(realm, call.argument(0));
        collection.noteWalk();
        for (JsCollection.Entry entry = collection.start.following(); entry != null; entry = entry.following()) {
            callback.call(call.argument(1), entry.value(), entry.key(), collection);
        }
    }

    private Value getOrInsert(Call call, boolean computed) {
        JsCollection map = collection(call);
        Value key = storable(call.argument(0));
        Value fallback = computed ? call.callback(1) : call.argument(1);
        JsCollection.Entry entry = map.find(key);
        if (entry != null) {
            return entry.value();
        }
        Value value = computed ? fallback.call(Undefined.VALUE, JsCollection.canonical(key)) : fallback;
        map.store(key, value);
        return value;
    }

    private Value groupBy(Call call) {
        JsCollection groups = JsCollection.newMap(realm);
        Grouping.groupBy(call, className, (key, item) -> {
            JsCollection.Entry group = groups.find(key);
            if (group == null) {
                groups.store(key, realm.newArray(item));
            } else {
                ((JsArray) group.value()).add(item);
            }
        });
        return groups;
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
