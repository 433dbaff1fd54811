package predictorder.analyzer.browser.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.ComputedObject;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.state.HoldsData;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** {@code localStorage} or {@code sessionStorage}, assumed to be empty when the page opens. */
final class Storage extends ComputedObject implements HoldsData {
    private final Realm realm;
    private final String name;
    private final Map<String, String> items = new LinkedHashMap<>();

    Storage(Realm realm, String name) {
        super(realm.newObject());
        this.realm = realm;
        this.name = name;
        Members members = new Members(realm, Objects.requireNonNull(getPrototype()));
        members.method("getItem", 1, call -> Null.or(item(call.argument(0).toStr())));
        members.procedure("setItem", 2, call -> write(call.argument(0).toJsString(), call.argument(1)));
        members.procedure("removeItem", 1, call -> erase(call.argument(0).toJsString()));
        members.procedure("clear", 0, call -> items.clear());
        members.method("key", 1, call -> keyAt(call.argument(0).toUint32()));
        members.getter("length", call -> JsNumber.of(items.size()));
        members.toStringTag("Storage");
    }

    private @Nullable Value item(String key) {
        String text = items.get(key);
        if (text == null) {
            realm.run.assume(Phrase.of("browser.assume-storage-empty", name));
        }
        return text == null ? null : realm.text(text);
    }

    @Override
    protected @Nullable Value read(JsString key) {
        return Objects.requireNonNull(getPrototype()).has(key) ? null : item(key.toStr());
    }

    @Override
    protected boolean write(JsString key, Value value) {
        realm.run.budget.allocateObject(64);
        items.put(key.toStr(), value.toText());
        return true;
    }

    @Override
    protected void erase(JsString key) {
        items.remove(key.toStr());
    }

    /** Each browser keeps the keys in an order of its own. */
    @Override
    protected List<Key> names() {
        if (items.size() > 1) {
            realm.run.guess(Phrase.of("browser.guess-storage-order", name));
        }
        realm.run.budget.charge(items.size());
        return items.keySet().stream().<Key>map(JsString::of).toList();
    }

    private Value keyAt(long index) {
        return index < items.size() ? names().get((int) index) : Null.VALUE;
    }
}
