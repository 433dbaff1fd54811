package predictorder.analyzer.web.idl;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** An ordered list of named values in which a name may repeat: the state of URLSearchParams, Headers and FormData. */
public abstract class Pairs extends JsObject {
    protected final Realm realm;
    protected final List<Pair> list = new ArrayList<>();

    /** The name may hold the marks of unknown parts. */
    public record Pair(String name, Value value) {}

    protected Pairs(Realm realm, JsObject prototype) {
        super(prototype);
        this.realm = realm;
    }

    /** The name under which the program's argument is kept. */
    protected String nameOf(Value given) {
        return given.toText();
    }

    protected Value valueOf(Value given) {
        return realm.text(given.toText());
    }

    /** Runs after the program has changed the list. */
    protected void changed() {}

    /** The pairs as the program iterates over them. */
    public List<Pair> inOrder() {
        return list;
    }

    public final void append(Value name, Value value) {
        realm.run.budget.allocateObject(32);
        list.add(new Pair(nameOf(name), valueOf(value)));
    }

    /** Appends the pairs of an iterable, or the properties of any other object. */
    public final void appendAll(JsObject source) {
        if (source.get(JsSymbol.ITERATOR).isNullish()) {
            source.enumerableKeys().forEach(key -> append(key, source.get(key)));
            return;
        }
        for (Value element : Iteration.toList(realm, source)) {
            List<Value> pair = Iteration.toList(realm, element);
            if (pair.size() != 2) {
                throw Thrown.typeError(Marks.unknown("message about a pair that has not two items"));
            }
            append(pair.get(0), pair.get(1));
        }
    }

    public List<Value> valuesOf(String name) {
        realm.run.budget.charge(list.size() / 8);
        return list.stream()
                .filter(pair -> isNamed(pair, name))
                .map(Pair::value)
                .toList();
    }

    private boolean isNamed(Pair pair, String name) {
        if (Marks.hasUnknown(name) || Marks.hasUnknown(pair.name)) {
            String open = Marks.hasUnknown(name) ? name : pair.name;
            realm.run.guess(Phrase.of("web.guess-same-name", Marks.excerpt(open)));
        }
        return pair.name.equals(name);
    }

    /** What {@code get} returns. */
    public Value lookUp(String name) {
        List<Value> values = valuesOf(name);
        return values.isEmpty() ? Null.VALUE : values.get(0);
    }

    /** Removes the pairs of that name, and returns where the first one was, or the end. */
    final int remove(String name, Value onlyWithValue) {
        realm.run.budget.charge(list.size() / 8);
        int first = 0;
        while (first < list.size() && !isNamed(list.get(first), name)) {
            first++;
        }
        list.removeIf(pair ->
                isNamed(pair, name) && (onlyWithValue.isUndefined() || pair.value.equals(valueOf(onlyWithValue))));
        return first;
    }
}
