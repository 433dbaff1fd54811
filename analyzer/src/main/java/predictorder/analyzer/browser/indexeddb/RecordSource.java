package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.messaging.StructuredClone;

/** A store or an index as one transaction sees it, with the requests that both offer. */
abstract class RecordSource extends JsObject {
    static final MemberTable<RecordSource> READS = new MemberTable<>(RecordSource.class);

    static {
        READS.method("get", (source, call) -> source.first(call, source::valueOf));
        READS.method("getKey", (source, call) -> source.first(call, source::keyOf));
        READS.method("getAll", (source, call) -> source.all(call, source::valueOf));
        READS.method("getAllKeys", (source, call) -> source.all(call, source::keyOf));
        READS.method("count", RecordSource::count);
        READS.method("openCursor", (source, call) -> IdbCursor.open(source, call, true));
        READS.method("openKeyCursor", (source, call) -> IdbCursor.open(source, call, false));
    }

    final Realm realm;
    final Transaction transaction;

    RecordSource(Realm realm, String className, Transaction transaction) {
        super(IdbClasses.prototype(realm, className));
        this.realm = realm;
        this.transaction = transaction;
    }

    abstract StoreHandle store();

    abstract List<StoreData.StoreEntry> entriesIn(KeyRange range);

    abstract boolean isDeleted();

    final void requireActive(Call call) {
        if (isDeleted()) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        transaction.requireActive(call);
    }

    final KeyRange query(Call call, boolean mayBeMissing) {
        requireActive(call);
        return KeyRange.of(realm, call.argument(0), mayBeMissing);
    }

    final Value valueOf(StoreData.StoreEntry entry) {
        return StructuredClone.of(realm, entry.value());
    }

    final Value keyOf(StoreData.StoreEntry entry) {
        return IdbKeys.require(realm, entry.primaryKey());
    }

    private Value first(Call call, Function<StoreData.StoreEntry, Value> part) {
        KeyRange range = query(call, false);
        return transaction.request(this, call, () -> {
            List<StoreData.StoreEntry> entries = entriesIn(range);
            return entries.isEmpty() ? Undefined.VALUE : part.apply(entries.get(0));
        });
    }

    private Value all(Call call, Function<StoreData.StoreEntry, Value> part) {
        if (call.argument(0).getClass() == JsObject.class) {
            throw Stop.unsupported(call.name() + "(options)");
        }
        double most = call.argument(1).isUndefined()
                ? 0
                : WebErrors.enforceRange(realm, call.argument(1)).toNumber();
        KeyRange range = query(call, true);
        return transaction.request(this, call, () -> {
            List<Value> found = new ArrayList<>();
            for (StoreData.StoreEntry entry : entriesIn(range)) {
                if (most == 0 || found.size() < most) {
                    found.add(part.apply(entry));
                }
            }
            return realm.newArray(found);
        });
    }

    private Value count(Call call) {
        KeyRange range = query(call, true);
        return transaction.request(
                this, call, () -> JsNumber.of(entriesIn(range).size()));
    }
}
