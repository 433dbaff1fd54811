package predictorder.analyzer.web.idl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** The methods that the classes of {@link Pairs} share. */
public abstract class PairsClass extends WebClass {
    private final String iteratorTag;

    protected PairsClass(Realm realm, String name) {
        super(realm, name, 0, null);
        this.iteratorTag = name + " Iterator";
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<Pairs> lists = ReceiverMembers.of(members, Pairs.class);
        lists.procedure("append", 2, (pairs, call) -> store(pairs, call, false));
        lists.procedure("delete", 1, PairsClass::delete);
        lists.method("get", 1, (pairs, call) -> pairs.lookUp(pairs.nameOf(call.argument(0))));
        lists.method("has", 1, PairsClass::has);
        lists.procedure("set", 2, (pairs, call) -> store(pairs, call, true));
        lists.method("entries", 0, (pairs, call) -> new PairIterator(pairs, BuiltinIterator.Yields.ENTRIES));
        lists.method("forEach", 1, (pairs, call) -> forEach(pairs, call.callback(0), call.argument(1)));
        lists.method("keys", 0, (pairs, call) -> new PairIterator(pairs, BuiltinIterator.Yields.KEYS));
        lists.method("values", 0, (pairs, call) -> new PairIterator(pairs, BuiltinIterator.Yields.VALUES));
        members.target().put(JsSymbol.ITERATOR, members.target().get("entries"), Property.HIDDEN);
    }

    /** {@code getAll}, which {@code Headers} does not have. */
    protected final void defineGetAll(Members members) {
        ReceiverMembers.of(members, Pairs.class)
                .method("getAll", 1, (pairs, call) -> realm.newArray(pairs.valuesOf(pairs.nameOf(call.argument(0)))));
    }

    private static Value has(Pairs pairs, Call call) {
        List<Value> values = pairs.valuesOf(pairs.nameOf(call.argument(0)));
        Value wanted = call.argument(1);
        return JsBoolean.of(wanted.isUndefined() ? !values.isEmpty() : values.contains(pairs.valueOf(wanted)));
    }

    private Value forEach(Pairs pairs, Value callback, Value self) {
        for (int i = 0; i < pairs.inOrder().size(); i++) {
            Pairs.Pair pair = pairs.inOrder().get(i);
            callback.call(self, pair.value(), realm.text(pair.name()), pairs);
        }
        return Undefined.VALUE;
    }

    private static void delete(Pairs pairs, Call call) {
        pairs.remove(pairs.nameOf(call.argument(0)), call.argument(1));
        pairs.changed();
    }

    private void store(Pairs pairs, Call call, boolean replaces) {
        String name = pairs.nameOf(call.argument(0));
        require(call, "name", "value");
        Pairs.Pair pair = new Pairs.Pair(name, pairs.valueOf(call.argument(1)));
        realm.run.budget.allocateObject(32);
        pairs.list.add(replaces ? pairs.remove(name, Undefined.VALUE) : pairs.list.size(), pair);
        pairs.changed();
    }

    private final class PairIterator extends BuiltinIterator implements Displayed {
        private final Pairs pairs;
        private final Yields yields;
        private int index;

        PairIterator(Pairs pairs, Yields yields) {
            super(pairs.realm, iteratorTag);
            this.pairs = pairs;
            this.yields = yields;
        }

        @Override
        public @Nullable String displayedAttributes() {
            return null;
        }

        @Override
        public @Nullable Value step() {
            note(AccessLog.INNER, Use.WRITE);
            List<Pairs.Pair> all = pairs.inOrder();
            if (index >= all.size()) {
                return null;
            }
            Pairs.Pair pair = all.get(index++);
            return switch (yields) {
                case KEYS -> pairs.realm.text(pair.name());
                case VALUES -> pair.value();
                case ENTRIES -> pairs.realm.newArray(pairs.realm.text(pair.name()), pair.value());
            };
        }
    }
}
