package predictorder.analyzer.builtins.iterator;

import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeIterator;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** An iterator that the library makes. */
public abstract class BuiltinIterator extends JsObject implements NativeIterator {
    /** What an iterator over a collection gives. */
    public enum Yields {
        KEYS,
        VALUES,
        ENTRIES;
    }

    protected final Realm realm;
    final IteratorKind kind;

    protected BuiltinIterator(Realm realm, String tag) {
        this(realm, IteratorClass.kind(realm, tag));
    }

    private BuiltinIterator(Realm realm, IteratorKind kind) {
        super(kind);
        realm.run.budget.allocateObject(64);
        this.realm = realm;
        this.kind = kind;
    }

    @Override
    public final boolean isOwnNext(Value next) {
        return next == kind.next;
    }

    Value nextResult() {
        Value value = step();
        return realm.iteratorResult(value == null ? Undefined.VALUE : value, value == null);
    }

    /** What {@code return} does, for the kinds that have it. */
    Value returnResult() {
        return realm.iteratorResult(Undefined.VALUE, true);
    }
}
