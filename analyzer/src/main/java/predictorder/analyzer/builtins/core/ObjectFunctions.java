package predictorder.analyzer.builtins.core;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.Grouping;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Gaps;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** The functions of the Object constructor. */
final class ObjectFunctions {
    // The attributes that each level of integrity takes from every property.
    private static final int NOT_EXTENSIBLE = 0;
    private static final int SEALED = Property.CONFIGURABLE;
    private static final int FROZEN = Property.CONFIGURABLE | Property.WRITABLE;

    private final Realm realm;

    ObjectFunctions(Realm realm) {
        this.realm = realm;
    }

    void define(Members members) {
        members.method("assign", 2, call -> assign(subject(call), call.argumentsFrom(1)));
        members.method("is", 2, call -> JsBoolean.of(Equality.sameValue(call.argument(0), call.argument(1))));
        members.method("preventExtensions", 1, call -> lock(call.argument(0), NOT_EXTENSIBLE));
        members.method("seal", 1, call -> lock(call.argument(0), SEALED));
        members.method("create", 2, call -> create(prototypeArgument(call.argument(0)), call.argument(1)));
        members.method("defineProperties", 2, call -> defineProperties(requireObject(call), call.argument(1)));
        members.method("defineProperty", 3, ObjectFunctions::defineProperty);
        members.method("freeze", 1, call -> lock(call.argument(0), FROZEN));
        members.method("setPrototypeOf", 2, call -> setPrototypeOf(call.argument(0), call.argument(1)));
        members.method("fromEntries", 1, call -> fromEntries(call.argument(0)));
        members.method("groupBy", 2, this::groupBy);

        Members lookups = members.pure(UnknownType.ANY);
        lookups.method("getOwnPropertyDescriptor", 2, call -> descriptor(subject(call), call.argument(1)));
        lookups.method("getPrototypeOf", 1, call -> ObjectClass.prototypeOf(realm, subject(call)));

        Members listings = members.pure(UnknownType.OBJECT);
        listings.method("getOwnPropertyDescriptors", 1, call -> descriptors(subject(call)));
        listings.method("getOwnPropertyNames", 1, call -> ownKeys(subject(call), false));
        listings.method("getOwnPropertySymbols", 1, call -> ownKeys(subject(call), true));
        listings.method("keys", 1, call -> keys(subject(call)));
        listings.method("entries", 1, call -> values(subject(call), true));
        listings.method("values", 1, call -> values(subject(call), false));

        Members tests = members.pure(UnknownType.BOOLEAN);
        tests.method("hasOwn", 2, call -> {
            JsObject object = subject(call);
            Key key = call.argument(1).toKeyOf(object);
            return JsBoolean.of(Gaps.requireField(object, key).hasOwn(key));
        });
        tests.method("isExtensible", 1, call -> JsBoolean.of(!isLocked(call.argument(0), NOT_EXTENSIBLE)));
        tests.method("isFrozen", 1, call -> JsBoolean.of(isLocked(call.argument(0), FROZEN)));
        tests.method("isSealed", 1, call -> JsBoolean.of(isLocked(call.argument(0), SEALED)));
    }

    /** The first argument, boxed if it is a primitive. */
    private JsObject subject(Call call) {
        return realm.toObject(call.argument(0));
    }

    private static JsObject requireObject(Call call) {
        return call.argument(0) instanceof JsObject object
                ? object
                : Arguments.object(call.argument(0), "Object." + call.name() + " called on non-object");
    }

    private static Value defineProperty(Call call) {
        requireObject(call)
                .defineOrThrow(call.argument(1).toKeyOf(call.argument(0)), Descriptors.read(call.argument(2)));
        return call.argument(0);
    }

    private Value descriptor(JsObject object, Value key) {
        Key name = key.toKeyOf(object);
        return Descriptors.toObject(realm, Gaps.requireField(object, name).getOwn(name));
    }

    private Value keys(JsObject object) {
        List<Key> keys = object.enumerableKeys();
        realm.run.budget.charge(2L * keys.size());
        return realm.newArray(keys);
    }

    private Value values(JsObject object, boolean withKeys) {
        List<Value> found = new ArrayList<>();
        for (Key key : realm.chargedKeys(object)) {
            if (!(key instanceof JsSymbol) && object.isEnumerable(key)) {
                found.add(withKeys ? realm.newArray(key.asValue(), object.get(key)) : object.get(key));
            }
        }
        return realm.newArray(found);
    }

    private Value assign(JsObject target, Value[] sources) {
        AccessObserver observer = realm.run.observer();
        realm.run.noteStore();
        for (Value source : sources) {
            JsObject from = source.isNullish() ? realm.newObject() : realm.toObject(source);
            for (Key key : realm.chargedKeys(from)) {
                if (from.isEnumerable(key)) {
                    Key name = key.toKeyOf(target);
                    Value value = from.get(key);
                    if (observer != null) {
                        observer.stores(target, name, null, value, realm.run.site);
                    }
                    target.setOrThrow(name, value);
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
        realm.run.budget.allocateObject(64);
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
        for (Key key : BuiltinKeyOrder.list(realm, object)) {
            Property own = object.getOwn(key);
            if (own != null) {
                result.put(key, Descriptors.toObject(realm, own), Property.ALL);
            }
        }
        return result;
    }

    private Value ownKeys(JsObject object, boolean symbols) {
        List<Key> keys = symbols ? realm.chargedKeys(object) : BuiltinKeyOrder.list(realm, object);
        List<Key> wanted = new ArrayList<>(keys);
        wanted.removeIf(key -> (key instanceof JsSymbol) != symbols);
        return realm.newArray(wanted);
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
        for (Key key : attributes == NOT_EXTENSIBLE ? List.<Key>of() : realm.chargedKeys(object)) {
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
        for (Key key : attributes == NOT_EXTENSIBLE ? List.<Key>of() : realm.chargedKeys(object)) {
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
        Grouping.forEachEntry(realm, entries, (key, value) -> result.put(key.toKeyOf(result), value, Property.ALL));
        return result;
    }

    private Value groupBy(Call call) {
        JsObject groups = new JsObject(null);
        Grouping.groupBy(call, "Object", (chosen, item) -> {
            Key key = chosen.toKeyOf(groups);
            if (groups.peek(key) instanceof JsArray group) {
                group.add(item);
            } else {
                groups.put(key, realm.newArray(item), Property.ALL);
            }
        });
        return groups;
    }
}
