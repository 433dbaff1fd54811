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

    private CollectionClass(Realm realm, String name, JsCollection.Kind kind) {
        super(realm, name, 0);
        this.kind = kind;
        this.keyed = name.endsWith("Map");
        this.weak = name.startsWith("Weak");
    }

    public static NativeClass create(Realm realm, String name) {
        JsCollection.Kind kind = switch (name) {
            case "Map" -> JsCollection.Kind.MAP;
            case "Set" -> JsCollection.Kind.SET;
            case "WeakMap" -> JsCollection.Kind.WEAK_MAP;
            default -> JsCollection.Kind.WEAK_SET;
        };
        return new CollectionClass(realm, name, kind);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.methods(
                this,
                keyed ? "get/1 set/2 has/1 delete/1 getOrInsert/2 getOrInsertComputed/2" : "has/1 add/1 delete/1");
        if (!weak) {
            members.methods(this, "clear/0 entries/0 forEach/1 keys/0 values/0");
            members.getter("size", this);
            alias(members, JsSymbol.ITERATOR, keyed ? "entries" : "values");
        }
        if (kind == JsCollection.Kind.SET) {
            alias(members, JsString.of("keys"), "values");
            members.methods(this, """
                    union/1 intersection/1 difference/1 symmetricDifference/1 isSubsetOf/1 isSupersetOf/1
                    isDisjointFrom/1""");
        }
        members.toStringTag(className);
    }

    @Override
    protected void staticMembers(Members members) {
        if (kind == JsCollection.Kind.MAP) {
            members.methods(this, "groupBy/2");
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

    @Override
    public Value call(Call call) {
        if (call.name().equals("groupBy")) {
            return groupBy(call);
        }
        if (!(call.self() instanceof JsCollection collection) || collection.kind != kind) {
            throw incompatibleReceiver(call);
        }
        Value key = call.argument(0);
        return switch (call.name()) {
            case "get" -> {
                JsCollection.Entry entry = collection.find(key);
                yield entry == null ? Undefined.VALUE : entry.value();
            }
            case "set" -> {
                collection.store(storable(key), call.argument(1));
                yield collection;
            }
            case "add" -> {
                collection.add(storable(key));
                yield collection;
            }
            case "has" -> JsBoolean.of(collection.contains(key));
            case "delete" -> JsBoolean.of(collection.remove(key));
            case "get size" -> JsNumber.of(collection.size());
            case "clear" -> {
                collection.clear();
                yield Undefined.VALUE;
            }
            case "keys", "values", "entries" ->
                new CollectionIterator(realm, collection, BuiltinIterator.Yields.ofMethod(call.name()));
            case "forEach" -> forEach(collection, Arguments.function(realm, key), call.argument(1));
            case "getOrInsert" -> getOrInsert(collection, storable(key), call.argument(1), false);
            case "getOrInsertComputed" -> getOrInsert(collection, storable(key), call.callback(1), true);
            default -> SetAlgebra.apply(call, collection);
        };
    }

    private Value storable(Value key) {
        if (weak && !WeakRefClass.canBeHeldWeakly(realm, key)) {
            throw Thrown.typeError(keyed ? "Invalid value used as weak map key" : "Invalid value used in weak set");
        }
        return key;
    }

    private Value forEach(JsCollection collection, Value callback, Value self) {
        for (JsCollection.Entry entry = collection.start.following(); entry != null; entry = entry.following()) {
            callback.call(self, entry.value(), entry.key(), collection);
        }
        return Undefined.VALUE;
    }

    private Value getOrInsert(JsCollection map, Value key, Value fallback, boolean computed) {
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
}
