package predictorder.analyzer.builtins.collection;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownKeyIndex;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * A Map, a Set or a weak one; a set's values are its keys. The entries form a list, in which a removed one still leads
 * back to its predecessor, so that a walk survives any change.
 */
public final class JsCollection extends JsObject {
    /** Which class of collection it is. */
    public enum Kind {
        MAP("Map"),
        SET("Set"),
        WEAK_MAP("WeakMap"),
        WEAK_SET("WeakSet");

        final String className;

        Kind(String className) {
            this.className = className;
        }
    }

    /** A key and its value. */
    public static final class Entry {
        private final Value key;
        private Value value;
        private @Nullable Entry previous;
        private @Nullable Entry next;
        private boolean removed;

        private Entry(Value key, Value value) {
            this.key = key;
            this.value = value;
        }

        public Value key() {
            return key;
        }

        public Value value() {
            return value;
        }

        /** The entry that a walk reaches after this one. */
        @Nullable
        Entry following() {
            Entry live = this;
            while (live.removed) {
                live = Objects.requireNonNull(live.previous);
            }
            return live.next;
        }
    }

    private static final Object SIZE = new Object();

    public final Kind kind;

    /** A sentinel before the first entry. */
    final Entry start = new Entry(Undefined.VALUE, Undefined.VALUE);

    private Entry last = start;
    private final transient Run run;

    @NotCompared(CACHE)
    private final transient Map<Value, Entry> index = new HashMap<>();

    @NotCompared(CACHE)
    private transient @Nullable UnknownKeyIndex<Entry> unknownKeys;

    public JsCollection(Realm realm, JsObject prototype, Kind kind) {
        super(prototype);
        this.run = realm.run;
        this.kind = kind;
    }

    public static JsCollection newMap(Realm realm) {
        return new JsCollection(realm, realm.prototype(Intrinsic.MAP), Kind.MAP);
    }

    public static JsCollection newSet(Realm realm) {
        return new JsCollection(realm, realm.prototype(Intrinsic.SET), Kind.SET);
    }

    public int size() {
        note(SIZE, Use.READ);
        return index.size();
    }

    /** A snapshot, in order. */
    public List<Entry> entries() {
        return entriesAfter(start);
    }

    List<Entry> entriesAfter(Entry position) {
        noteWalk();
        run.budget.charge(size());
        List<Entry> entries = new ArrayList<>();
        for (Entry entry = position.following(); entry != null; entry = entry.next) {
            entries.add(entry);
        }
        return entries;
    }

    /** The entry of a key, or null. Whether an unknown key is the same as another may be a choice. */
    public @Nullable Entry find(Value key) {
        if (run.accesses != null) {
            noteLookUp(run.accesses, key);
        }
        Entry found = index.get(key);
        if (found != null || (unknownKeys == null && !(key instanceof Unknown))) {
            return found;
        }
        Value settled = Arguments.settled(key);
        if (settled != key) {
            return find(settled);
        }
        List<Entry> rivals = (unknownKeys == null ? new UnknownKeyIndex<Entry>() : unknownKeys).rivalsOf(key);
        for (Entry entry : rivals == null ? entries() : rivals) {
            run.budget.chargeOverhead(1);
            if (Equality.sameValueZero(entry.key, key)) {
                return entry;
            }
        }
        return null;
    }

    public boolean contains(Value key) {
        return find(key) != null;
    }

    public void store(Value key, Value value) {
        announceStore(key, value);
        Entry entry = find(key);
        noteChange(key, entry == null ? 1 : 0);
        if (entry != null) {
            entry.value = value;
            return;
        }
        run.budget.allocateObject(64);
        entry = new Entry(canonical(key), value);
        index.put(entry.key, entry);
        entry.previous = last;
        last.next = entry;
        last = entry;
        if (entry.key instanceof Unknown unknown) {
            unknownKeys = unknownKeys == null ? new UnknownKeyIndex<>() : unknownKeys;
            unknownKeys.add(unknown, entry);
        }
    }

    public void add(Value key) {
        store(key, canonical(key));
    }

    /** A key is never minus zero. */
    static Value canonical(Value key) {
        return key instanceof JsNumber number && number.value == 0 ? JsNumber.of(0) : Arguments.settled(key);
    }

    public boolean remove(Value key) {
        Entry entry = find(key);
        if (entry != null) {
            unlink(entry);
        }
        return entry != null;
    }

    private void unlink(Entry entry) {
        announceStore(entry.key, Undefined.VALUE);
        noteChange(entry.key, -1);
        Entry previous = Objects.requireNonNull(entry.previous);
        previous.next = entry.next;
        if (entry.next == null) {
            last = previous;
        } else {
            entry.next.previous = previous;
        }
        entry.next = null;
        entry.removed = true;
        index.remove(entry.key);
        if (unknownKeys != null) {
            unknownKeys.remove(entry);
        }
    }

    void clear() {
        noteWalk();
        while (start.next != null) {
            unlink(start.next);
        }
    }

    /** Reports a use of all entries and of their order to the reduced search. */
    void noteWalk() {
        note(AccessLog.INNER, Use.READ);
    }

    private void noteLookUp(AccessLog accesses, Value key) {
        introduceIndex(accesses);
        accesses.read(index, canonical(key));
        // An unknown key may turn out to be any other.
        if (key instanceof Unknown) {
            noteWalk();
        }
    }

    private void introduceIndex(AccessLog accesses) {
        if (accesses.listener != null) {
            accesses.listener.indexes(index, this);
        }
    }

    private void announceStore(Value key, Value value) {
        run.noteStore();
        AccessObserver observer = run.observer();
        if (observer != null && !(key instanceof Unknown)) {
            Entry old = index.get(key);
            observer.stores(index, canonical(key), old == null ? Undefined.VALUE : old.value, value, run.site);
        }
    }

    private void noteChange(Value key, int growth) {
        if (run.accesses != null) {
            introduceIndex(run.accesses);
            run.accesses.write(index, key instanceof Unknown ? AccessLog.WHOLE : canonical(key));
            note(AccessLog.INNER, Use.APPEND);
            if (growth != 0) {
                run.accesses.count(new AccessLog.Place(this, SIZE), Use.ADD, growth);
            }
        }
    }
}
