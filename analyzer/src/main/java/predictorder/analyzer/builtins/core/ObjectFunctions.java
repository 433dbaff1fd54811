package predictorder.analyzer.builtins.core;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.Grouping;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** The functions of the Object constructor. */
final class ObjectFunctions implements Native {
    private final Realm realm;

    private ObjectFunctions(Realm realm) {
        this.realm = realm;
    }

    static void define(Realm realm, Members members) {
        Native body = new ObjectFunctions(realm);
        members.methods(body, """
                assign/2 is/2 preventExtensions/1 seal/1 create/2 defineProperties/2 defineProperty/3 freeze/1
                setPrototypeOf/2 fromEntries/1 groupBy/2""");
        members.pure(UnknownType.ANY).methods(body, "getOwnPropertyDescriptor/2 getPrototypeOf/1");
        members.pure(UnknownType.OBJECT).methods(body, """
                getOwnPropertyDescriptors/1 getOwnPropertyNames/1 getOwnPropertySymbols/1 keys/1 entries/1 values/1""");
        members.pure(UnknownType.BOOLEAN).methods(body, "hasOwn/2 isExtensible/1 isFrozen/1 isSealed/1");
    }

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        Value second = call.argument(1);
        return switch (call.name()) {
            case "keys" -> keys(realm.toObject(first));
            case "values" -> values(realm.toObject(first), false);
            case "entries" -> values(realm.toObject(first), true);
            case "assign" -> assign(realm.toObject(first), call.argumentsFrom(1));
            case "is" -> JsBoolean.of(Equality.sameValue(first, second));
            case "hasOwn" -> JsBoolean.of(realm.toObject(first).hasOwn(second.toKey()));
            case "create" -> create(prototypeArgument(first), second);
            case "defineProperty" -> {
                Arguments.object(first, "Object.defineProperty called on non-object")
                        .defineOrThrow(second.toKey(), Descriptors.read(call.argument(2)));
                yield first;
            }
            case "defineProperties" ->
                defineProperties(Arguments.object(first, "Object.defineProperties called on non-object"), second);
            case "getOwnPropertyDescriptor" ->
                Descriptors.toObject(realm, realm.toObject(first).getOwn(second.toKey()));
            case "getOwnPropertyDescriptors" -> descriptors(realm.toObject(first));
            case "getOwnPropertyNames" -> ownKeys(realm.toObject(first), JsString.class);
            case "getOwnPropertySymbols" -> ownKeys(realm.toObject(first), JsSymbol.class);
            case "getPrototypeOf" -> Null.or(realm.toObject(first).getPrototype());
            case "setPrototypeOf" -> setPrototypeOf(first, second);
            case "preventExtensions" -> lock(first, 0);
            case "seal" -> lock(first, Property.CONFIGURABLE);
            case "freeze" -> lock(first, Property.CONFIGURABLE | Property.WRITABLE);
            case "isExtensible" -> JsBoolean.of(!isLocked(first, 0));
            case "isSealed" -> JsBoolean.of(isLocked(first, Property.CONFIGURABLE));
            case "isFrozen" -> JsBoolean.of(isLocked(first, Property.CONFIGURABLE | Property.WRITABLE));
            case "fromEntries" -> fromEntries(first);
            default -> groupBy(call);
        };
    }

    private Value keys(JsObject object) {
        List<Key> keys = object.enumerableKeys();
        realm.run.budget.charge(2L * keys.size());
        return realm.newArray(keys);
    }

    private Value values(JsObject object, boolean withKeys) {
        List<Value> found = new ArrayList<>();
        for (Key key : realm.chargedKeys(object)) {
            if (key instanceof JsString && object.isEnumerable(key)) {
                found.add(withKeys ? realm.newArray(key, object.get(key)) : object.get(key));
            }
        }
        return realm.newArray(found);
    }

    private Value assign(JsObject target, Value[] sources) {
        for (Value source : sources) {
            JsObject from = source.isNullish() ? realm.newObject() : realm.toObject(source);
            for (Key key : realm.chargedKeys(from)) {
                if (from.isEnumerable(key)) {
                    target.setOrThrow(key, from.get(key));
                }
            }
        }
        return target;
    }

    static @Nullable JsObject prototypeArgument(Value prototype) {
        return prototype == Null.VALUE
                ? null
                : Arguments.object(prototype, "Object prototype may only be an Object or null: %");
    }

    private Value create(@Nullable JsObject prototype, Value descriptors) {
        realm.run.budget.allocate(64);
        JsObject object = new JsObject(prototype);
        return descriptors.isUndefined() ? object : defineProperties(object, descriptors);
    }

    private Value defineProperties(JsObject target, Value descriptors) {
        JsObject source = realm.toObject(descriptors);
        Map<Key, Property> changes = new LinkedHashMap<>();
        for (Key key : realm.chargedKeys(source)) {
            if (source.isEnumerable(key)) {
                changes.put(key, Descriptors.read(source.get(key)));
            }
        }
        changes.forEach(target::defineOrThrow);
        return target;
    }

    private Value descriptors(JsObject object) {
        JsObject result = realm.newObject();
        for (Key key : realm.chargedKeys(object)) {
            Property own = object.getOwn(key);
            if (own != null) {
                result.put(key, Descriptors.toObject(realm, own), Property.ALL);
            }
        }
        return result;
    }

    private Value ownKeys(JsObject object, Class<? extends Key> kind) {
        return realm.newArray(
                realm.chargedKeys(object).stream().filter(kind::isInstance).toList());
    }

    private Value setPrototypeOf(Value target, Value prototype) {
        if (target.isNullish()) {
            throw Thrown.typeError("Object.setPrototypeOf called on null or undefined");
        }
        JsObject next = prototypeArgument(prototype);
        if (target instanceof JsObject object) {
            setPrototype(realm, object, next);
        }
        return target;
    }

    static void setPrototype(Realm realm, JsObject object, @Nullable JsObject next) {
        if (object.setPrototype(next)) {
            return;
        }
        if (object instanceof JsProxy) {
            throw Thrown.typeError("'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'");
        }
        if (object == realm.prototype(Intrinsic.OBJECT)) {
            throw Thrown.typeError("Immutable prototype object 'Object.prototype' cannot have their prototype set");
        }
        throw Thrown.typeError(
                object.isExtensible() ? "Cyclic __proto__ value" : object.describe() + " is not extensible");
    }

    /** SetIntegrityLevel: stops extensions, and takes the given attributes from every property. */
    private Value lock(Value target, int attributes) {
        if (!(target instanceof JsObject object)) {
            return target;
        }
        if (!object.preventExtensions()) {
            throw Thrown.typeError("'preventExtensions' on proxy: trap returned falsish");
        }
        for (Key key : attributes == 0 ? List.<Key>of() : realm.chargedKeys(object)) {
            Property own = (attributes & Property.WRITABLE) == 0 ? null : object.getOwn(key);
            int taken = own != null && own.isData() ? attributes : Property.CONFIGURABLE;
            object.defineOrThrow(key, new Property(null, null, null, 0, taken));
        }
        return object;
    }

    private boolean isLocked(Value target, int attributes) {
        JsObject object = Arguments.asObject(target);
        if (object == null || object.isExtensible()) {
            return object == null;
        }
        for (Key key : attributes == 0 ? List.<Key>of() : realm.chargedKeys(object)) {
            Property own = object.getOwn(key);
            if (own != null && own.is(attributes)) {
                return false;
            }
        }
        return true;
    }

    private Value fromEntries(Value entries) {
        if (entries.isNullish()) {
            throw Thrown.typeError("undefined is not iterable");
        }
        JsObject result = realm.newObject();
        Grouping.forEachEntry(realm, entries, (key, value) -> result.put(key.toKey(), value, Property.ALL));
        return result;
    }

    private Value groupBy(Call call) {
        JsObject groups = new JsObject(null);
        Grouping.groupBy(call, "Object", (chosen, item) -> {
            Key key = chosen.toKey();
            if (groups.peek(key) instanceof JsArray group) {
                group.add(item);
            } else {
                groups.put(key, realm.newArray(item), Property.ALL);
            }
        });
        return groups;
    }
}
