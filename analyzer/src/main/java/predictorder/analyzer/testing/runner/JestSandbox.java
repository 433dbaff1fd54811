package predictorder.analyzer.testing.runner;

import java.util.List;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** Jest gives a test file its own built-in classes, so what Node's core makes is no instance of them. */
final class JestSandbox {
    private static final List<Intrinsic> CLASSES =
            List.of(Intrinsic.OBJECT, Intrinsic.ARRAY, Intrinsic.PROMISE, Intrinsic.MAP, Intrinsic.SET, Intrinsic.DATE);

    private JestSandbox() {}

    /** The model has one realm. It makes a guess where that could show. */
    static void install(Realm realm) {
        guardInstanceOf(realm, Intrinsic.ERROR);
        CLASSES.forEach(type -> guardInstanceOf(realm, type));
        // Only once all exist, since their prototypes are objects too.
        CLASSES.forEach(type -> ForeignObjects.watch(realm.prototype(type)));
    }

    private static void guardInstanceOf(Realm realm, Intrinsic type) {
        new Members(realm, realm.intrinsic(type).constructor()).isolated().method(JsSymbol.HAS_INSTANCE, 1, call -> {
            Value value = call.argument(0);
            Value ordinary = realm.prototype(Intrinsic.FUNCTION).get(JsSymbol.HAS_INSTANCE, call.self());
            Value result = ordinary.call(call.self(), value);
            if (result == JsBoolean.TRUE
                    && call.self() instanceof NativeFunction
                    && (JsError.isOfHost(value) || (type != Intrinsic.ERROR && ForeignObjects.includes(value)))) {
                ForeignObjects.guessOwn(realm);
            }
            return result;
        });
    }
}
