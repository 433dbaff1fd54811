package predictorder.analyzer.browser.indexeddb;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** An {@code IDBKeyRange}. A null bound is none. */
final class KeyRange extends JsObject {
    static final MemberTable<KeyRange> TABLE = new MemberTable<>(KeyRange.class);

    static {
        TABLE.getter("lower", range -> range.shown(range.lower));
        TABLE.getter("upper", range -> range.shown(range.upper));
        TABLE.getter("lowerOpen", range -> JsBoolean.of(range.lowerOpen));
        TABLE.getter("upperOpen", range -> JsBoolean.of(range.upperOpen));
        TABLE.method("includes", (range, call) -> JsBoolean.of(range.placeOf(key(call, 0)) == 0));
    }

    private final Realm realm;
    private final @Nullable Value lower;
    private final @Nullable Value upper;
    private final boolean lowerOpen;
    private final boolean upperOpen;

    KeyRange(Realm realm, @Nullable Value lower, @Nullable Value upper, boolean lowerOpen, boolean upperOpen) {
        super(IdbClasses.prototype(realm, "IDBKeyRange"));
        this.realm = realm;
        this.lower = lower;
        this.upper = upper;
        this.lowerOpen = lowerOpen;
        this.upperOpen = upperOpen;
    }

    static void defineStatics(Members members) {
        members.method("only", 1, call -> only(call.realm(), key(call, 0)));
        members.method(
                "lowerBound",
                1,
                call -> new KeyRange(
                        call.realm(), key(call, 0), null, call.argument(1).isTruthy(), true));
        members.method(
                "upperBound",
                1,
                call -> new KeyRange(
                        call.realm(), null, key(call, 0), true, call.argument(1).isTruthy()));
        members.method("bound", 2, KeyRange::bound);
    }

    private static KeyRange bound(Call call) {
        Value lower = key(call, 0);
        Value upper = key(call, 1);
        KeyRange range = new KeyRange(
                call.realm(),
                lower,
                upper,
                call.argument(2).isTruthy(),
                call.argument(3).isTruthy());
        int order = IdbKeys.compare(lower, upper);
        if (order > 0 || (order == 0 && (range.lowerOpen || range.upperOpen))) {
            throw DomErrors.named(call.realm(), "DataError");
        }
        return range;
    }

    private static Value key(Call call, int index) {
        if (index >= call.count()) {
            throw DomErrors.typeError();
        }
        return IdbKeys.require(call.realm(), call.argument(index));
    }

    static KeyRange only(Realm realm, Value key) {
        return new KeyRange(realm, key, key, false, false);
    }

    /** A query, which is a range or a key. Some methods take a missing one for all keys. */
    static KeyRange of(Realm realm, Value query, boolean mayBeMissing) {
        if (mayBeMissing && query.isNullish()) {
            return new KeyRange(realm, null, null, true, true);
        }
        return query instanceof KeyRange range ? range : only(realm, IdbKeys.require(realm, query));
    }

    private Value shown(@Nullable Value bound) {
        return bound == null ? Undefined.VALUE : IdbKeys.require(realm, bound);
    }

    /** -1 for a key below the range, 0 for one within it, and 1 for one above. */
    int placeOf(Value key) {
        if (lower != null && IdbKeys.compare(key, lower) < (lowerOpen ? 1 : 0)) {
            return -1;
        }
        return upper != null && IdbKeys.compare(key, upper) > (upperOpen ? -1 : 0) ? 1 : 0;
    }
}
