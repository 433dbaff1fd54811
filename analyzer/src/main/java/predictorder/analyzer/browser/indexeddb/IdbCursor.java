package predictorder.analyzer.browser.indexeddb;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebErrors;

/** An {@code IDBCursor}. Each move answers the same request again, from the records as they are by then. */
final class IdbCursor extends JsObject {
    static final MemberTable<IdbCursor> TABLE = new MemberTable<>(IdbCursor.class);

    private static final Set<String> DIRECTIONS = Set.of("next", "nextunique", "prev", "prevunique");

    static {
        TABLE.getter("source", cursor -> cursor.source);
        TABLE.getter("request", cursor -> cursor.request);
        TABLE.getter("direction", cursor -> JsString.of(cursor.direction));
        TABLE.getter("key", cursor -> cursor.shown("key"));
        TABLE.getter("primaryKey", cursor -> cursor.shown("primaryKey"));
        TABLE.getter("value", cursor -> cursor.shown("value"));
        TABLE.procedure("continue", IdbCursor::continueTo);
        TABLE.procedure("advance", IdbCursor::advance);
        TABLE.method("update", IdbCursor::update);
        TABLE.method("delete", IdbCursor::erase);
    }

    private final Realm realm;
    private final RecordSource source;
    private final KeyRange range;
    private final String direction;
    private final boolean withValue;
    private final IdbRequest request;
    private final Map<String, Value> attributes = new LinkedHashMap<>();
    private StoreData.@Nullable StoreEntry position;

    /** False while it moves, and after the last record. */
    private boolean rests;

    private IdbCursor(RecordSource source, KeyRange range, String direction, boolean withValue) {
        super(IdbClasses.prototype(source.realm, withValue ? "IDBCursorWithValue" : "IDBCursor"));
        this.realm = source.realm;
        this.source = source;
        this.range = range;
        this.direction = direction;
        this.withValue = withValue;
        this.request = new IdbRequest(realm, source, source.transaction);
    }

    static Value open(RecordSource source, Call call, boolean withValue) {
        String direction =
                call.argument(1).isUndefined() ? "next" : call.argument(1).toStr();
        if (!DIRECTIONS.contains(direction)) {
            throw DomErrors.typeError();
        }
        IdbCursor cursor = new IdbCursor(source, source.query(call, true), direction, withValue);
        source.transaction.submit(cursor.request, call, () -> cursor.move(null, 1), false);
        return cursor.request;
    }

    /** Browsers differ in what a cursor shows past its last record. */
    private Value shown(String name) {
        Value value = attributes.get(name);
        if (value == null) {
            throw Stop.unsupported("IDBCursor." + name);
        }
        return value;
    }

    private int sign() {
        return direction.startsWith("next") ? 1 : -1;
    }

    private StoreData.StoreEntry requireResting(Call call) {
        source.transaction.requireActive(call);
        if (!rests || position == null || source.isDeleted()) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        return position;
    }

    private void continueTo(Call call) {
        StoreData.StoreEntry from = requireResting(call);
        Value goal = call.argument(0).isUndefined() ? null : IdbKeys.require(realm, call.argument(0));
        if (goal != null && sign() * IdbKeys.compare(goal, from.key()) <= 0) {
            throw DomErrors.named(realm, "DataError");
        }
        start(call, goal, 1);
    }

    private void advance(Call call) {
        double count = WebErrors.enforceRange(realm, call.argument(0)).toNumber();
        if (count == 0) {
            throw DomErrors.typeError();
        }
        requireResting(call);
        start(call, null, count);
    }

    private void start(Call call, @Nullable Value goal, double count) {
        rests = false;
        request.reopen();
        source.transaction.submit(request, call, () -> move(goal, count), true);
    }

    private Value move(@Nullable Value goal, double count) {
        List<StoreData.StoreEntry> entries = source.entriesIn(range);
        realm.run.budget.chargeOverhead(entries.size() / 4);
        double left = count;
        attributes.clear();
        for (int i = sign() > 0 ? 0 : entries.size() - 1; i >= 0 && i < entries.size(); i += sign()) {
            StoreData.StoreEntry entry = entries.get(i);
            // In either direction, a unique cursor shows the first record of each key.
            boolean skipped = direction.endsWith("unique")
                    && i > 0
                    && IdbKeys.compare(entries.get(i - 1).key(), entry.key()) == 0;
            if (!skipped
                    && isAhead(entry)
                    && (goal == null || sign() * IdbKeys.compare(entry.key(), goal) >= 0)
                    && --left == 0) {
                restAt(entry);
                return this;
            }
        }
        return Null.VALUE;
    }

    private boolean isAhead(StoreData.StoreEntry entry) {
        if (position == null) {
            return true;
        }
        int order = IdbKeys.compare(entry.key(), position.key());
        boolean byPrimaryKey = order == 0 && !direction.endsWith("unique");
        return sign() * (byPrimaryKey ? IdbKeys.compare(entry.primaryKey(), position.primaryKey()) : order) > 0;
    }

    private void restAt(StoreData.StoreEntry entry) {
        position = entry;
        rests = true;
        attributes.put("key", IdbKeys.require(realm, entry.key()));
        attributes.put("primaryKey", source.keyOf(entry));
        attributes.put("value", withValue ? source.valueOf(entry) : Undefined.VALUE);
    }

    private Value keyToChange(Call call) {
        source.store().requireWritable(call);
        if (!withValue) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
        return requireResting(call).primaryKey();
    }

    private Value update(Call call) {
        Value key = keyToChange(call);
        StoreHandle store = source.store();
        Value value = store.copy(call, "IDBCursor");
        Value found = store.data.keyPath == null ? key : store.data.keyPath.read(realm, value);
        if (found == null || IdbKeys.compare(IdbKeys.require(realm, found), key) != 0) {
            throw DomErrors.named(realm, "DataError");
        }
        return store.requestPut(this, call, key, value, true);
    }

    private Value erase(Call call) {
        return source.store().requestDelete(this, call, KeyRange.only(realm, keyToChange(call)));
    }
}
