package predictorder.analyzer.node.hooks;

import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/async_context.html#class-asynclocalstorage */
final class AsyncLocalStorageClass extends NativeClass {
    AsyncLocalStorageClass(Realm realm) {
        super(realm, "AsyncLocalStorage", 0, null);
    }

    private static final class Storage extends JsObject {
        private final Value fallback;
        private boolean disabled;

        Storage(JsObject prototype, Value fallback) {
            super(prototype);
            this.fallback = fallback;
        }
    }

    @Override
    protected Value construct(Call call) {
        Value options = realm.run.runtime.isNodeBefore(24) ? Undefined.VALUE : call.argument(0);
        return new Storage(call.prototypeOr(prototype()), NodeErrors.option(options, "defaultValue"));
    }

    @Override
    protected void definePrototype(Members members) {
        members.methods(this, "run/2 exit/1 enterWith/1 getStore/0 disable/0");
        if (!realm.run.runtime.isNodeBefore(24)) {
            members.unmodelled("AsyncLocalStorage.", "name withScope");
        }
    }

    @Override
    protected void defineStatics(Members members) {
        if (realm.run.runtime.isNodeBefore(18)) {
            return;
        }
        members.method("bind", 1, call -> Stores.bind(realm, realm.run.context, call.argument(0), Undefined.VALUE));
        Value callFirst =
                realm.newFunction("", 1, call -> call.callback(0).call(Undefined.VALUE, call.argumentsFrom(1)));
        members.method("snapshot", 0, call -> Stores.bind(realm, realm.run.context, callFirst, Undefined.VALUE));
    }

    @Override
    public Value call(Call call) {
        Storage storage = call.self(Storage.class);
        Run run = realm.run;
        switch (call.name()) {
            case "run" -> {
                storage.disabled = false;
                Stores inner = Stores.with(run, storage, call.argument(0));
                return Stores.callIn(run, inner, call.argument(1), Null.VALUE, call.argumentsFrom(2));
            }
            case "exit" -> {
                Stores outside = Stores.with(run, storage, Undefined.VALUE);
                return Stores.callIn(run, outside, call.argument(0), Null.VALUE, call.argumentsFrom(1));
            }
            case "getStore" -> {
                Value store = storage.disabled ? null : Stores.current(run, storage);
                return store == null ? storage.fallback : store;
            }
            case "enterWith" -> {
                storage.disabled = false;
                run.context = Stores.with(run, storage, call.argument(0));
            }
            default -> disable(storage);
        }
        return Undefined.VALUE;
    }

    /** From Node 24 it clears only the current context, and callbacks that are already queued keep their store. */
    private void disable(Storage storage) {
        if (realm.run.runtime.isNodeBefore(24)) {
            storage.disabled = true;
        } else {
            realm.run.context = Stores.with(realm.run, storage, storage.fallback);
        }
    }
}
