package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.messaging.StructuredClone;

/** An {@code IDBObjectStore}. */
final class StoreHandle extends RecordSource {
    static final MemberTable<StoreHandle> TABLE = new MemberTable<>(StoreHandle.class);

    static {
        TABLE.include(READS);
        TABLE.getter("name", store -> JsString.of(store.data.name));
        TABLE.getter(
                "keyPath", store -> store.data.keyPath == null ? Null.VALUE : store.data.keyPath.shown(store.realm));
        TABLE.getter("autoIncrement", store -> JsBoolean.of(store.data.autoIncrement));
        TABLE.getter(
                "indexNames",
                store -> new NameList(store.realm, store.isDeleted() ? List.of() : store.data.indexes.keySet()));
        TABLE.getter("transaction", store -> store.transaction);
        TABLE.method("put", (store, call) -> store.write(call, true));
        TABLE.method("add", (store, call) -> store.write(call, false));
        TABLE.method("delete", (store, call) -> store.erase(call, call.argument(0), false));
        TABLE.method("clear", (store, call) -> store.erase(call, Undefined.VALUE, true));
        TABLE.method("index", StoreHandle::index);
        TABLE.method("createIndex", StoreHandle::createIndex);
        TABLE.procedure("deleteIndex", StoreHandle::deleteIndex);
    }

    final StoreData data;
    private final Map<String, IndexHandle> indexes = new LinkedHashMap<>();

    StoreHandle(Realm realm, Transaction transaction, StoreData data) {
        super(realm, "IDBObjectStore", transaction);
        this.data = data;
    }

    @Override
    StoreHandle store() {
        return this;
    }

    @Override
    List<StoreData.StoreEntry> entriesIn(KeyRange range) {
        return data.recordsIn(range);
    }

    @Override
    boolean isDeleted() {
        return transaction.connection.stores.get(data.name) != data;
    }

    void requireWritable(Call call) {
        requireActive(call);
        if (!transaction.writes()) {
            throw DomErrors.named(realm, "ReadOnlyError");
        }
    }

    private Value write(Call call, boolean overwrites) {
        requireWritable(call);
        KeyPath path = data.keyPath;
        boolean hasKey = !call.argument(1).isUndefined();
        if (hasKey ? path != null : path == null && !data.autoIncrement) {
            throw DomErrors.named(realm, "DataError");
        }
        Value given = hasKey ? IdbKeys.require(realm, call.argument(1)) : null;
        Value value = copy(call, "IDBObjectStore");
        Value found = path == null ? given : path.read(realm, value);
        // The real key takes the place of this one when the request is carried out.
        if (found == null && path != null && !(data.autoIncrement && path.write(realm, value, JsNumber.of(0)))) {
            throw DomErrors.named(realm, "DataError");
        }
        return requestPut(this, call, found == null ? null : IdbKeys.require(realm, found), value, overwrites);
    }

    /** The first argument as it is at the time of the call. */
    Value copy(Call call, String owner) {
        return new StructuredClone(realm, "'" + call.name() + "' on '" + owner + "'").copy(call.argument(0), List.of());
    }

    Value requestPut(Value source, Call call, @Nullable Value key, Value value, boolean overwrites) {
        List<StoreData.StoreIndex> checked = new ArrayList<>(data.indexes.values());
        return transaction.request(source, call, () -> data.put(key, value, overwrites, checked));
    }

    private Value erase(Call call, Value query, boolean all) {
        requireWritable(call);
        return requestDelete(this, call, KeyRange.of(realm, query, all));
    }

    Value requestDelete(Value source, Call call, KeyRange range) {
        return transaction.request(source, call, () -> {
            data.recordsIn(range).clear();
            return Undefined.VALUE;
        });
    }

    private Value index(Call call) {
        if (isDeleted()) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        transaction.requireOpen(call);
        StoreData.StoreIndex index = data.indexes.get(call.argument(0).toStr());
        if (index == null) {
            throw DomErrors.named(realm, "NotFoundError");
        }
        return indexes.computeIfAbsent(index.name(), unused -> new IndexHandle(this, index));
    }

    private void requireUpgrade(Call call) {
        if (!transaction.isUpgrade()) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        requireActive(call);
    }

    private Value createIndex(Call call) {
        String name = call.argument(0).toStr();
        boolean multiEntry = IdbConnection.option(call, 2, "multiEntry").isTruthy();
        boolean unique = IdbConnection.option(call, 2, "unique").isTruthy();
        requireUpgrade(call);
        if (data.indexes.containsKey(name)) {
            throw DomErrors.named(realm, "ConstraintError");
        }
        StoreData.StoreIndex index =
                new StoreData.StoreIndex(name, KeyPath.parse(realm, call.argument(1)), unique, multiEntry);
        if (multiEntry && index.keyPath().isCompound()) {
            throw DomErrors.named(realm, "InvalidAccessError");
        }
        data.indexes.put(name, index);
        if (unique) {
            transaction.abortIf(call, () -> data.hasDuplicates(index));
        }
        return index(call);
    }

    private void deleteIndex(Call call) {
        String name = call.argument(0).toStr();
        requireUpgrade(call);
        if (data.indexes.remove(name) == null) {
            throw DomErrors.named(realm, "NotFoundError");
        }
        indexes.remove(name);
    }
}
