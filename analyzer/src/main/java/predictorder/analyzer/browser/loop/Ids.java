package predictorder.analyzer.browser.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.SERIAL;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.state.Numbering;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Widening;

/**
 * The ids by which a program cancels timers or callbacks. In a proof about all later rounds or about all schedules, new
 * ones are unknown.
 */
public final class Ids<T> implements Numbering {
    private final BrowserLoop loop;
    private final Map<Value, T> byUnknown = new LinkedHashMap<>();

    @NotCompared(SERIAL)
    private final transient Map<Value, T> byNumber = new HashMap<>();

    @NotCompared(SERIAL)
    private final transient IdentityHashMap<T, Value> ids = new IdentityHashMap<>();

    @NotCompared(SERIAL)
    private transient int last;

    public Ids(BrowserLoop loop) {
        this.loop = loop;
    }

    public Value add(T item) {
        Realm realm = loop.realm();
        Value id = realm.run.hidesSerials() ? Widening.serial(realm, this, last + 1) : next(realm);
        itemsFor(id).put(id, item);
        ids.put(item, id);
        return id;
    }

    private Value next(Realm realm) {
        AccessLog accesses = realm.run.accesses;
        if (accesses == null) {
            return JsNumber.of(++last);
        }
        accesses.gaveId();
        if (accesses.hidesIds || (accesses.listener != null && accesses.idsRace())) {
            return Widening.serial(realm, this, 1);
        }
        return JsNumber.of(++last);
    }

    /** The latest id that is known. */
    int last() {
        return last;
    }

    boolean has(T item) {
        return ids.containsKey(item);
    }

    public void remove(T item) {
        Value id = ids.remove(item);
        if (id != null) {
            itemsFor(id).remove(id);
        }
    }

    /** Removes what has the id that the program gave, and returns it; null if nothing has. */
    public @Nullable T take(Value given) {
        Value id = Widening.isSerialOf(this, given) ? given : JsNumber.of(given.toInt32());
        Run run = loop.realm().run;
        if (run.hidesSerials() && id instanceof JsNumber number && number.value > last) {
            // Some later round gives out this id.
            run.noteLaxStep();
        }
        if (run.accesses != null && id instanceof JsNumber number && isMadeUp(number.value, run.accesses)) {
            // What has this id depends on the order.
            run.endReduction();
        }
        T item = itemsFor(id).remove(id);
        ids.remove(item);
        return item;
    }

    private boolean isMadeUp(double id, AccessLog accesses) {
        return (accesses.hidesIds || accesses.listener != null) && id > last;
    }

    private Map<Value, T> itemsFor(Value id) {
        return id instanceof JsNumber ? byNumber : byUnknown;
    }
}
