package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.browser.dom.ComputedObject;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** A {@code DOMStringList}: the sorted names of stores or indexes. */
final class NameList extends ComputedObject {
    static final MemberTable<NameList> TABLE = new MemberTable<>(NameList.class);

    static {
        TABLE.getter("length", list -> JsNumber.of(list.sorted.size()));
        TABLE.method(
                "contains",
                (list, call) ->
                        JsBoolean.of(list.sorted.contains(call.argument(0).toStr())));
        TABLE.method(
                "item",
                (list, call) ->
                        Null.or(list.read(JsString.ofIndex(call.argument(0).toUint32()))));
    }

    private final List<String> sorted;

    NameList(Realm realm, Collection<String> names) {
        super(IdbClasses.prototype(realm, "DOMStringList"));
        sorted = new ArrayList<>(names);
        Collections.sort(sorted);
    }

    @Override
    protected @Nullable Value read(JsString name) {
        long index = name.arrayIndex();
        return index >= 0 && index < sorted.size() ? JsString.of(sorted.get((int) index)) : null;
    }

    @Override
    protected List<Key> names() {
        return indexes(sorted.size());
    }
}
