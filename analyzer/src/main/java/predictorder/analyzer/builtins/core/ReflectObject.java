package predictorder.analyzer.builtins.core;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinNamespace;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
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
        members.methods(this, """
                defineProperty/3 deleteProperty/2 apply/3 construct/2 get/2 getOwnPropertyDescriptor/2 getPrototypeOf/1
                has/2 isExtensible/1 ownKeys/1 preventExtensions/1 set/3 setPrototypeOf/2""");
    }

    @Override
    public Value call(Call call) {
        Value second = call.argument(1);
        if (call.name().equals("apply")) {
            return call.callback(0).call(second, Arguments.list(realm, call.argument(2)));
        }
        if (call.name().equals("construct")) {
            JsObject target = constructor(call.argument(0));
            JsObject newTarget = call.count() > 2 ? constructor(call.argument(2)) : target;
            return target.construct(Arguments.list(realm, second), newTarget);
        }
        JsObject target = call.argument(0) instanceof JsObject object
                ? object
                : Arguments.object(call.argument(0), "Reflect." + call.name() + " called on non-object");
        return switch (call.name()) {
            case "get" -> target.get(second.toKey(), call.count() > 2 ? call.argument(2) : target);
            case "set" ->
                JsBoolean.of(
                        target.set(second.toKey(), call.argument(2), call.count() > 3 ? call.argument(3) : target));
            case "has" -> JsBoolean.of(target.has(second.toKey()));
            case "defineProperty" -> JsBoolean.of(target.define(second.toKey(), Descriptors.read(call.argument(2))));
            case "deleteProperty" -> JsBoolean.of(target.delete(second.toKey()));
            case "getOwnPropertyDescriptor" -> Descriptors.toObject(realm, target.getOwn(second.toKey()));
            case "getPrototypeOf" -> Null.or(target.getPrototype());
            case "setPrototypeOf" -> JsBoolean.of(target.setPrototype(ObjectFunctions.prototypeArgument(second)));
            case "isExtensible" -> JsBoolean.of(target.isExtensible());
            case "preventExtensions" -> JsBoolean.of(target.preventExtensions());
            default -> realm.newArray(realm.chargedKeys(target));
        };
    }

    private static JsObject constructor(Value value) {
        if (Arguments.known(value) instanceof JsObject object && object.isConstructor()) {
            return object;
        }
        throw Thrown.typeError(value.describe() + " is not a constructor");
    }
}
