package predictorder.analyzer.web.idl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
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
        members.methods(this, "append/2 delete/1 get/1 has/1 set/2 entries/0 forEach/1 keys/0 values/0");
        members.target().put(JsSymbol.ITERATOR, members.target().get("entries"), Property.HIDDEN);
    }

    @Override
    public Value call(Call call) {
        Pairs pairs = call.self(Pairs.class);
        return switch (call.name()) {
            case "get" -> pairs.lookUp(pairs.nameOf(call.argument(0)));
            case "getAll" -> realm.newArray(pairs.valuesOf(pairs.nameOf(call.argument(0))));
            case "has" -> has(pairs, call);
            case "keys", "values", "entries" -> new PairIterator(pairs, BuiltinIterator.Yields.ofMethod(call.name()));
            case "forEach" -> forEach(pairs, call.callback(0), call.argument(1));
            default -> change(pairs, call);
        };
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

    private Value change(Pairs pairs, Call call) {
        String name = pairs.nameOf(call.argument(0));
        if (call.name().equals("delete")) {
            pairs.remove(name, call.argument(1));
        } else {
            require(call, "name", "value");
            Pairs.Pair pair = new Pairs.Pair(name, pairs.valueOf(call.argument(1)));
            realm.run.budget.allocate(32);
            pairs.list.add(call.name().equals("set") ? pairs.remove(name, Undefined.VALUE) : pairs.list.size(), pair);
        }
        pairs.changed();
        return Undefined.VALUE;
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
