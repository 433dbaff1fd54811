package predictorder.analyzer.builtins.iterator;

import java.util.LinkedHashMap;
import java.util.Map;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-iterator-objects */
public final class IteratorClass extends BuiltinClass {
    private final Map<String, IteratorKind> kinds = new LinkedHashMap<>();

    private IteratorClass(Realm realm) {
        super(realm, "Iterator", 0);
    }

    public static NativeClass create(Realm realm) {
        return new IteratorClass(realm);
    }

    /** The realm's prototype of the library's iterators that have this tag. */
    static IteratorKind kind(Realm realm, String tag) {
        Map<String, IteratorKind> kinds = ((IteratorClass) realm.intrinsic(Intrinsic.ITERATOR)).kinds;
        IteratorKind kind = kinds.get(tag);
        if (kind == null) {
            kind = new IteratorKind(realm, tag);
            kinds.put(tag, kind);
        }
        return kind;
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.accessor(Names.CONSTRUCTOR, call -> constructor(), call -> shadow(call, Names.CONSTRUCTOR));
        members.method("reduce", 1, IteratorHelpers::reduce);
        members.method("toArray", 0, IteratorHelpers::toArray);
        members.method("forEach", 1, IteratorHelpers::forEach);
        members.method("some", 1, IteratorHelpers::some);
        members.method("every", 1, IteratorHelpers::every);
        members.method("find", 1, IteratorHelpers::find);
        members.method("map", 1, IteratorHelpers::map);
        members.method("filter", 1, IteratorHelpers::filter);
        members.method("take", 1, IteratorHelpers::take);
        members.method("drop", 1, IteratorHelpers::drop);
        members.method("flatMap", 1, IteratorHelpers::flatMap);
        members.isolated().method(JsSymbol.ITERATOR, 0, Call::self);
        members.accessor(
                JsSymbol.TO_STRING_TAG, call -> JsString.of(className), call -> shadow(call, JsSymbol.TO_STRING_TAG));
        members.method(JsSymbol.DISPOSE, 0, call -> IteratorHelpers.dispose(realm, call.self()));
        if (realm.run.runtime.family() == JsRuntime.Family.CHROME) {
            members.unmodelled("Iterator.prototype.", "includes join");
        }
    }

    @Override
    protected void staticMembers(Members members) {
        members.method("from", 1, call -> IteratorHelpers.from(realm, call.argument(0)));
        members.method("concat", 0, call -> IteratorHelpers.concat(realm, call.arguments()));
        if (!realm.run.runtime.isNode()) {
            members.unmodelled("Iterator.", "zip zipKeyed");
        }
    }

    @Override
    protected Value construct(Call call) {
        if (call.newTarget() == constructor()) {
            throw Thrown.typeError("Abstract class Iterator not directly constructable");
        }
        return new JsObject(call.prototypeOr(prototype()));
    }

    /** https://tc39.es/ecma262/#sec-SetterThatIgnoresPrototypeProperties */
    private Value shadow(Call call, Key key) {
        JsObject self = receiver(call, JsObject.class);
        if (self == prototype()) {
            throw Thrown.typeError(
                    "Cannot assign to read only property '" + key.describe() + "' of Iterator.prototype");
        }
        if (self.hasOwn(key)) {
            self.setOrThrow(key, call.argument(0));
        } else {
            Arguments.createData(self, key, call.argument(0));
        }
        return Undefined.VALUE;
    }
}
