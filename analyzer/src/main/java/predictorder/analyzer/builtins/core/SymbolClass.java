package predictorder.analyzer.builtins.core;

import java.util.List;
import java.util.Objects;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.ExactKeyOrders;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-symbol-objects */
public final class SymbolClass extends BuiltinClass {
    private static final List<JsSymbol> WELL_KNOWN = List.of(
            JsSymbol.ASYNC_ITERATOR,
            JsSymbol.HAS_INSTANCE,
            JsSymbol.IS_CONCAT_SPREADABLE,
            JsSymbol.ITERATOR,
            JsSymbol.MATCH,
            JsSymbol.MATCH_ALL,
            JsSymbol.REPLACE,
            JsSymbol.SEARCH,
            JsSymbol.SPECIES,
            JsSymbol.SPLIT,
            JsSymbol.TO_PRIMITIVE,
            JsSymbol.TO_STRING_TAG,
            JsSymbol.UNSCOPABLES,
            JsSymbol.DISPOSE,
            JsSymbol.ASYNC_DISPOSE);

    private SymbolClass(Realm realm) {
        super(realm, "Symbol", 0);
    }

    public static NativeClass create(Realm realm) {
        return new SymbolClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.method("toString", 0, call -> realm.text(symbol(call).describe()));
        members.method("valueOf", 0, this::symbol);
        members.getter("description", call -> description(symbol(call)));
        members.toStringTag("Symbol");
        Value toPrimitive = realm.newFunction(JsSymbol.TO_PRIMITIVE.functionName(), 1, this::symbol);
        members.target().put(JsSymbol.TO_PRIMITIVE, toPrimitive, Property.CONFIGURABLE);
    }

    @Override
    protected void staticMembers(Members members) {
        if (realm.run.runtime.isNode()) {
            ExactKeyOrders.declare(realm, members.target());
        }
        members.method("for", 1, call -> realm.symbolFor(call.argument(0).toStr()));
        members.method("keyFor", 1, call -> keyFor(Arguments.known(call.argument(0))));
        for (JsSymbol symbol : WELL_KNOWN) {
            members.constant(Objects.requireNonNull(symbol.description).substring("Symbol.".length()), symbol);
        }
    }

    @Override
    protected Value construct(Call call) {
        throw Thrown.typeError("Symbol is not a constructor");
    }

    @Override
    protected Value callWithoutNew(Call call) {
        realm.run.budget.allocateObject(32);
        return new JsSymbol(
                call.argument(0).isUndefined() ? null : call.argument(0).toText());
    }

    private JsSymbol symbol(Call call) {
        return primitiveReceiver(call, JsSymbol.class);
    }

    private Value keyFor(Value value) {
        if (value instanceof JsSymbol symbol) {
            return realm.isRegistered(symbol) ? description(symbol) : Undefined.VALUE;
        }
        throw Thrown.typeError(value.describe() + " is not a symbol");
    }

    private Value description(JsSymbol symbol) {
        return symbol.description == null ? Undefined.VALUE : realm.text(symbol.description);
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
