package predictorder.analyzer.builtins.core;

import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-boolean-objects */
public final class BooleanClass extends BuiltinClass {
    private BooleanClass(Realm realm) {
        super(realm, "Boolean", 1);
    }

    public static NativeClass create(Realm realm) {
        return new BooleanClass(realm);
    }

    @Override
    protected JsObject createPrototype() {
        return boxedPrototype(JsBoolean.FALSE);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.method(
                "toString", 0, call -> primitiveReceiver(call, JsBoolean.class).toJsString());
        members.method("valueOf", 0, call -> primitiveReceiver(call, JsBoolean.class));
    }

    @Override
    protected Value construct(Call call) {
        return new Boxed(call.prototypeOr(prototype()), callWithoutNew(call));
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return JsBoolean.of(call.argument(0).isTruthy());
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
