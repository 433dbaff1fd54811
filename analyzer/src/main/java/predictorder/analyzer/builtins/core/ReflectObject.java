package predictorder.analyzer.builtins.core;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinNamespace;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-reflect-object */
public final class ReflectObject extends BuiltinNamespace {
    private ReflectObject(Realm realm) {
        super(realm, "Reflect");
    }

    public static JsObject create(Realm realm) {
        return new ReflectObject(realm);
    }

    @Override
    protected void members(Members members) {
        members.method("defineProperty", 3, ReflectObject::defineProperty);
        members.method("deleteProperty", 2, call -> JsBoolean.of(target(call).delete(key(call))));
        members.method("apply", 3, this::apply);
        members.method("construct", 2, this::construct);
        members.method("get", 2, ReflectObject::read);
        members.method(
                "getOwnPropertyDescriptor",
                2,
                call -> Descriptors.toObject(realm, target(call).getOwn(key(call))));
        members.method("getPrototypeOf", 1, call -> ObjectClass.prototypeOf(realm, target(call)));
        members.method("has", 2, call -> JsBoolean.of(target(call).has(key(call))));
        members.method("isExtensible", 1, call -> JsBoolean.of(target(call).isExtensible()));
        members.method("ownKeys", 1, call -> realm.newArray(BuiltinKeyOrder.list(realm, target(call))));
        members.method("preventExtensions", 1, call -> JsBoolean.of(target(call).preventExtensions()));
        members.method("set", 3, ReflectObject::write);
        members.method("setPrototypeOf", 2, ReflectObject::setPrototypeOf);
    }

    private static JsObject target(Call call) {
        return call.argument(0) instanceof JsObject object
                ? object
                : Arguments.object(call.argument(0), "Reflect." + call.name() + " called on non-object");
    }

    private static Key key(Call call) {
        return call.argument(1).toKeyOf(call.argument(0));
    }

    private static Value defineProperty(Call call) {
        return JsBoolean.of(target(call).define(key(call), Descriptors.read(call.argument(2))));
    }

    private static Value read(Call call) {
        JsObject target = target(call);
        Key key = key(call);
        Value value = target.get(key, call.count() > 2 ? call.argument(2) : target);
        return ForeignObjects.showProperty(call.realm(), target, key, value);
    }

    private static Value write(Call call) {
        JsObject target = target(call);
        return JsBoolean.of(target.set(key(call), call.argument(2), call.count() > 3 ? call.argument(3) : target));
    }

    private static Value setPrototypeOf(Call call) {
        return JsBoolean.of(target(call).setPrototype(ObjectFunctions.prototypeArgument(call.argument(1))));
    }

    private Value apply(Call call) {
        return call.callback(0).call(call.argument(1), Arguments.list(realm, call.argument(2)));
    }

    private Value construct(Call call) {
        JsObject target = constructor(call.argument(0));
        JsObject newTarget = call.count() > 2 ? constructor(call.argument(2)) : target;
        return target.construct(Arguments.list(realm, call.argument(1)), newTarget);
    }

    private static JsObject constructor(Value value) {
        if (Arguments.known(value) instanceof JsObject object && object.isConstructor()) {
            return object;
        }
        throw Thrown.typeError(value.describe() + " is not a constructor");
    }
}
