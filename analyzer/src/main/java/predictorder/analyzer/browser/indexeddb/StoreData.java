package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The records and indexes of an object store. An index is worked out from the records whenever it is read. */
final class StoreData {
    final String name;
    final @Nullable KeyPath keyPath;
    final boolean autoIncrement;
    final Map<String, StoreIndex> indexes = new LinkedHashMap<>();
    private final Realm realm;

    /** Sorted by key. */
    private final List<StoreEntry> records = new ArrayList<>();

    private double nextKey = 1;

    record StoreIndex(String name, KeyPath keyPath, boolean unique, boolean multiEntry) {}

    /** A record, under its own key or under one that an index gives it. */
    record StoreEntry(Value key, Value primaryKey, Value value) {}

    StoreData(Realm realm, String name, @Nullable KeyPath keyPath, boolean autoIncrement) {
        this.realm = realm;
        this.name = name;
        this.keyPath = keyPath;
        this.autoIncrement = autoIncrement;
    }

    /** Returns what puts the store back as it is at this point. */
    Runnable save() {
        realm.run.budget.chargeOverhead(records.size() / 16);
        List<StoreEntry> savedRecords = new ArrayList<>(records);
        Map<String, StoreIndex> savedIndexes = new LinkedHashMap<>(indexes);
        double savedKey = nextKey;
        return () -> {
            records.clear();
            records.addAll(savedRecords);
            indexes.clear();
            indexes.putAll(savedIndexes);
            nextKey = savedKey;
        };
    }

    /** The part of the list of records that lies in the range. */
    List<StoreEntry> recordsIn(KeyRange range) {
        return records.subList(firstAt(range, 0), firstAt(range, 1));
    }

    private int firstAt(KeyRange range, int place) {
        int low = 0;
        int high = records.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (range.placeOf(records.get(middle).key) < place) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Sorted by the index's key, and then by the primary key. */
    List<StoreEntry> entriesIn(StoreIndex index, KeyRange range) {
        realm.run.budget.chargeOverhead(records.size());
        List<StoreEntry> entries = new ArrayList<>();
        for (StoreEntry record : records) {
            for (Value key : keysOf(index, record.value)) {
                if (range.placeOf(key) == 0) {
                    entries.add(new StoreEntry(key, record.key, record.value));
                }
            }
        }
        entries.sort((a, b) -> IdbKeys.compare(a.key, b.key));
        return entries;
    }

    private List<Value> keysOf(StoreIndex index, Value value) {
        Value found = index.keyPath.read(realm, value);
        List<Value> keys = new ArrayList<>();
        JsArray parts = index.multiEntry && found instanceof JsArray array ? array : null;
        for (long i = 0; found != null && i < (parts == null ? 1 : parts.length()); i++) {
            Value key = IdbKeys.of(realm, parts == null ? found : parts.getIndex(i));
            if (key != null && keys.stream().noneMatch(other -> IdbKeys.compare(key, other) == 0)) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** Whether two records have the same key in the index. */
    boolean hasDuplicates(StoreIndex index) {
        List<StoreEntry> entries = entriesIn(index, KeyRange.of(realm, Undefined.VALUE, true));
        for (int i = 1; i < entries.size(); i++) {
            if (IdbKeys.compare(entries.get(i - 1).key, entries.get(i).key) == 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Stores the value and returns its key, or throws a ConstraintError.
     *
     * @param given null if the key is to be generated
     * @param checked the indexes that the store had when the request was made
     */
    Value put(@Nullable Value given, Value value, boolean overwrites, List<StoreIndex> checked) {
        Value key = given != null ? given : JsNumber.of(nextKey);
        if (given == null && keyPath != null) {
            keyPath.write(realm, value, key);
        }
        List<StoreEntry> place = recordsIn(KeyRange.only(realm, key));
        if ((!overwrites && !place.isEmpty())
                || checked.stream().anyMatch(index -> index.unique && isTaken(index, key, value))) {
            throw DomErrors.named(realm, "ConstraintError");
        }
        realm.run.budget.allocateObject(64);
        place.clear();
        place.add(new StoreEntry(key, key, value));
        if (autoIncrement && key.typeOf().equals("number")) {
            nextKey = Math.max(nextKey, Math.floor(key.toNumber()) + 1);
        }
        return IdbKeys.require(realm, key);
    }

    private boolean isTaken(StoreIndex index, Value primaryKey, Value value) {
        for (Value key : keysOf(index, value)) {
            for (StoreEntry entry : entriesIn(index, KeyRange.only(realm, key))) {
                if (IdbKeys.compare(entry.primaryKey, primaryKey) != 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
