package predictorder.analyzer.builtins.collection;

import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://tc39.es/ecma262/#sec-weak-ref-objects */
public final class WeakRefClass extends BuiltinClass {

    private WeakRefClass(Realm realm) {
        super(realm, "WeakRef", 1);
    }

    public static NativeClass create(Realm realm) {
        return new WeakRefClass(realm);
    }

    static boolean canBeHeldWeakly(Realm realm, Value value) {
        if (value instanceof JsSymbol symbol) {
            return !realm.isRegistered(symbol) && realm.has(LibraryChange.SYMBOLS_AS_WEAK_KEYS);
        }
        return value instanceof Unknown ? value.typeOf().equals("object") : value instanceof JsObject;
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.method("deref", 0, this::deref);
        members.toStringTag(className);
    }

    @Override
    protected Value construct(Call call) {
        if (!canBeHeldWeakly(realm, call.argument(0))) {
            throw Thrown.typeError("WeakRef: invalid target");
        }
        return new JsWeakRef(call.prototypeOr(prototype()), call.argument(0));
    }

    private Value deref(Call call) {
        realm.run.assume(Phrase.of("library.assume-uncollected"));
        return receiver(call, JsWeakRef.class).target;
    }
}
