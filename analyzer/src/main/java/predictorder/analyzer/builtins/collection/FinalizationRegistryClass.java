package predictorder.analyzer.builtins.collection;

import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** A FinalizationRegistry whose callback never runs, which the specification allows. */
public final class FinalizationRegistryClass extends BuiltinClass {
    private FinalizationRegistryClass(Realm realm) {
        super(realm, "FinalizationRegistry", 1);
    }

    public static NativeClass create(Realm realm) {
        return new FinalizationRegistryClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.procedure("register", 2, this::register);
        members.method("unregister", 1, this::unregister);
        members.toStringTag(className);
    }

    @Override
    protected Value construct(Call call) {
        if (!call.argument(0).isCallable()) {
            throw Thrown.typeError("FinalizationRegistry: cleanup must be callable");
        }
        return new Registry(call.prototypeOr(prototype()), JsCollection.newSet(realm));
    }

    private Value unregister(Call call) {
        JsCollection tokens = receiver(call, Registry.class).tokens;
        return JsBoolean.of(tokens.remove(weak(call.argument(0), "Invalid unregisterToken")));
    }

    private void register(Call call) {
        JsCollection tokens = receiver(call, Registry.class).tokens;
        if (weak(call.argument(0), "FinalizationRegistry.prototype.register: invalid target") == call.argument(1)) {
            throw Thrown.typeError("FinalizationRegistry.prototype.register: target and holdings must not be same");
        }
        if (!call.argument(2).isUndefined()) {
            tokens.add(weak(call.argument(2), "Invalid unregisterToken"));
        }
        realm.run.assume(Phrase.of("library.assume-uncollected"));
    }

    private Value weak(Value value, String complaint) {
        if (!WeakRefClass.canBeHeldWeakly(realm, value)) {
            throw Thrown.typeError(complaint);
        }
        return value;
    }

    private static final class Registry extends JsObject {
        final JsCollection tokens;

        Registry(JsObject prototype, JsCollection tokens) {
            super(prototype);
            this.tokens = tokens;
        }
    }
}
