package predictorder.analyzer.builtins.core;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The Proxy constructor, which unlike a class has no {@code prototype}. */
public final class ProxyFunction extends NativeFunction {
    private ProxyFunction(Realm realm) {
        super(realm, "Proxy", 2, call -> {
            throw Thrown.typeError("Constructor Proxy requires 'new'");
        });
    }

    public static JsObject create(Realm realm) {
        return new ProxyFunction(realm);
    }

    @Override
    protected void install() {
        super.install();
        new Members(realm, this).method("revocable", 2, this::revocable);
    }

    @Override
    public boolean isConstructor() {
        return true;
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        return newProxy(new Call(this, Undefined.VALUE, arguments, newTarget));
    }

    private JsProxy newProxy(Call call) {
        String complaint = "Cannot create proxy with a non-object as target or handler";
        realm.run.budget.allocateObject(64);
        return new JsProxy(
                realm, Arguments.object(call.argument(0), complaint), Arguments.object(call.argument(1), complaint));
    }

    private Value revocable(Call call) {
        JsProxy proxy = newProxy(call);
        Value revoke = realm.newFunction("", 0, unused -> {
            proxy.revoke();
            return Undefined.VALUE;
        });
        return realm.newObject().put("proxy", proxy).put("revoke", revoke);
    }
}
