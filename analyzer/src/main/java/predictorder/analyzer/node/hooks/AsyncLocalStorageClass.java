package predictorder.analyzer.node.hooks;

import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/async_context.html#class-asynclocalstorage */
final class AsyncLocalStorageClass extends CoreClass {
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
        Value options = realm.has(CoreChange.STORAGE_OPTIONS) ? call.argument(0) : Undefined.VALUE;
        return new Storage(call.prototypeOr(prototype()), NodeErrors.option(options, "defaultValue"));
    }

    @Override
    protected void definePrototype(Members members) {
        members.method("run", 2, this::runWith);
        members.method("exit", 1, this::runOutside);
        members.procedure("enterWith", 1, call -> realm.run.context = enable(call));
        members.method("getStore", 0, call -> storeOf(call.self(Storage.class)));
        members.procedure("disable", 0, call -> disable(call.self(Storage.class)));
    }

    @Override
    protected void defineStatics(Members members) {
        if (!realm.has(CoreChange.STORAGE_SNAPSHOTS)) {
            return;
        }
        members.method("bind", 1, call -> Stores.bind(realm, realm.run.context, call.argument(0), Undefined.VALUE));
        Value callFirst =
                realm.newFunction("", 1, call -> call.callback(0).call(Undefined.VALUE, call.argumentsFrom(1)));
        members.method("snapshot", 0, call -> Stores.bind(realm, realm.run.context, callFirst, Undefined.VALUE));
    }

    private Value runWith(Call call) {
        return Stores.callIn(realm.run, enable(call), call.argument(1), Null.VALUE, call.argumentsFrom(2));
    }

    private Value runOutside(Call call) {
        Stores outside = Stores.with(realm.run, call.self(Storage.class), Undefined.VALUE);
        return Stores.callIn(realm.run, outside, call.argument(0), Null.VALUE, call.argumentsFrom(1));
    }

    /** Switches the receiver on, and gives the context in which its store is the first argument. */
    private Stores enable(Call call) {
        Storage storage = call.self(Storage.class);
        storage.disabled = false;
        return Stores.with(realm.run, storage, call.argument(0));
    }

    private Value storeOf(Storage storage) {
        Value store = storage.disabled ? null : Stores.current(realm.run, storage);
        return store == null ? storage.fallback : store;
    }

    /** Where only the current context is cleared, callbacks that are already queued keep their store. */
    private void disable(Storage storage) {
        if (realm.has(CoreChange.DISABLE_CURRENT_CONTEXT)) {
            realm.run.context = Stores.with(realm.run, storage, storage.fallback);
        } else {
            storage.disabled = true;
        }
    }
}
