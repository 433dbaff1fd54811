package predictorder.analyzer.node.hooks;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.loop.LoopChange;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/async_context.html#class-asynclocalstorage */
final class AsyncLocalStorageClass extends CoreClass {
    private final AsyncResourceClass resources;

    AsyncLocalStorageClass(Realm realm, AsyncResourceClass resources) {
        super(realm, "AsyncLocalStorage", 0, null);
        this.resources = resources;
    }

    private static final class Storage extends JsObject {
        private final Value fallback;
        private final Value name;
        private boolean disabled;

        /** Where {@code exit} only switches the storage off: the store that shows again if it is switched on. */
        private @Nullable Value concealed;

        Storage(JsObject prototype, Value fallback, Value name) {
            super(prototype);
            this.fallback = fallback;
            this.name = name;
        }
    }

    @Override
    protected Value construct(Call call) {
        Value options = realm.has(CoreChange.STORAGE_OPTIONS) ? call.argument(0) : Undefined.VALUE;
        NodeErrors.checkOptions(realm, options);
        Value fallback = NodeErrors.option(options, "defaultValue");
        Value name = NodeErrors.option(options, "name");
        return new Storage(
                call.prototypeOr(prototype()),
                fallback,
                name.isUndefined() ? JsString.EMPTY : realm.text(name.toText()));
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<Storage> storages = ReceiverMembers.of(members, Storage.class);
        storages.method(
                "run", 2, (storage, call) -> run(storage, call.argument(0), call.argument(1), call.argumentsFrom(2)));
        storages.method("exit", 1, (storage, call) -> exit(storage, call.argument(0), call.argumentsFrom(1)));
        storages.procedure("enterWith", 1, (storage, call) -> enter(storage, call.argument(0)));
        storages.method("getStore", 0, (storage, call) -> storeOf(storage));
        storages.procedure("disable", 0, (storage, call) -> disable(storage));
        if (realm.has(CoreChange.STORAGE_OPTIONS)) {
            storages.getter("name", storage -> storage.name);
        }
    }

    @Override
    protected void defineStatics(Members members) {
        if (!realm.has(CoreChange.STORAGE_SNAPSHOTS)) {
            return;
        }
        members.method("bind", 1, call -> resources.bindHere(call.argument(0), Undefined.VALUE));
        Value callFirst =
                realm.newFunction("", 1, call -> call.callback(0).call(Undefined.VALUE, call.argumentsFrom(1)));
        members.method("snapshot", 0, call -> resources.bindHere(callFirst, Undefined.VALUE));
    }

    /** Only this storage is restored afterwards, so a store that another one has entered meanwhile stays. */
    private Value run(Storage storage, Value store, Value callback, Value[] arguments) {
        Value seen = storeOf(storage);
        if ((store instanceof Unknown || seen instanceof Unknown) ? store == seen : Equality.sameValue(store, seen)) {
            return callback.call(Null.VALUE, arguments);
        }
        AsyncContext outer = realm.run.context;
        Value prior = storage.concealed != null ? storage.concealed : Stores.current(realm.run, storage);
        enter(storage, store);
        try {
            return callback.call(Null.VALUE, arguments);
        } finally {
            if (!realm.has(CoreChange.STORAGE_RUNS_IN_PLACE)) {
                realm.run.context = outer;
            }
            realm.run.context = Stores.with(realm.run, storage, prior);
        }
    }

    private Value exit(Storage storage, Value callback, Value[] arguments) {
        if (realm.has(LoopChange.CONTEXT_IN_FRAMES)) {
            return run(storage, Undefined.VALUE, callback, arguments);
        }
        Value store = storeOf(storage);
        if (storage.disabled || storage.concealed != null) {
            return callback.call(Null.VALUE, arguments);
        }
        enter(storage, Undefined.VALUE);
        storage.concealed = store;
        try {
            return callback.call(Null.VALUE, arguments);
        } finally {
            if (storage.concealed != null) {
                enter(storage, store);
            }
        }
    }

    private void enter(Storage storage, Value store) {
        storage.disabled = false;
        storage.concealed = null;
        realm.run.context = Stores.with(realm.run, storage, store);
    }

    private Value storeOf(Storage storage) {
        Value store = storage.disabled ? null : Stores.current(realm.run, storage);
        return store == null ? storage.fallback : store;
    }

    /** Where only the current context is cleared, callbacks that were queued in another one keep their store. */
    private void disable(Storage storage) {
        if (!realm.has(LoopChange.CONTEXT_IN_FRAMES)) {
            storage.disabled = true;
        } else if (realm.run.context instanceof Stores stores) {
            stores.byStorage().remove(storage);
        }
    }
}
