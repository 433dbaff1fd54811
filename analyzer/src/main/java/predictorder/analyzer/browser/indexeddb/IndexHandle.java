package predictorder.analyzer.browser.indexeddb;

import java.util.List;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsString;

/** An {@code IDBIndex}. */
final class IndexHandle extends RecordSource {
    static final MemberTable<IndexHandle> TABLE = new MemberTable<>(IndexHandle.class);

    static {
        TABLE.include(READS);
        TABLE.getter("name", handle -> JsString.of(handle.index.name()));
        TABLE.getter("objectStore", IndexHandle::store);
        TABLE.getter("keyPath", handle -> handle.index.keyPath().shown(handle.realm));
        TABLE.getter("unique", handle -> JsBoolean.of(handle.index.unique()));
        TABLE.getter("multiEntry", handle -> JsBoolean.of(handle.index.multiEntry()));
    }

    private final StoreHandle store;
    private final StoreData.StoreIndex index;

    IndexHandle(StoreHandle store, StoreData.StoreIndex index) {
        super(store.realm, "IDBIndex", store.transaction);
        this.store = store;
        this.index = index;
    }

    @Override
    StoreHandle store() {
        return store;
    }

    @Override
    List<StoreData.StoreEntry> entriesIn(KeyRange range) {
        return store.data.entriesIn(index, range);
    }

    @Override
    boolean isDeleted() {
        return store.isDeleted() || !index.equals(store.data.indexes.get(index.name()));
    }
}
