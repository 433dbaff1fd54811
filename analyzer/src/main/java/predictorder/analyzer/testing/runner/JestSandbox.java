package predictorder.analyzer.testing.runner;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** Jest gives a test file its own built-in classes, so an error from Node's core is no instance of the file's Error. */
final class JestSandbox {
    private JestSandbox() {}

    /** The model has one realm. It makes a guess where that could show. */
    static void install(Realm realm) {
        new Members(realm, realm.intrinsic(Intrinsic.ERROR).constructor())
                .isolated()
                .method(JsSymbol.HAS_INSTANCE, 1, call -> {
                    Value ordinary = realm.prototype(Intrinsic.FUNCTION).get(JsSymbol.HAS_INSTANCE, call.self());
                    Value result = ordinary.call(call.self(), call.argument(0));
                    if (result == JsBoolean.TRUE
                            && call.self() instanceof NativeFunction
                            && JsError.isOfHost(call.argument(0))) {
                        realm.run.guess(Phrase.of("tests.guess-sandbox"));
                    }
                    return result;
                });
    }
}
