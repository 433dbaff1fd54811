package predictorder.analyzer.builtins.core;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.ExactKeyOrders;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;

/** The members of a built-in object are defined in an order of our own, which need not be the engine's. */
final class BuiltinKeyOrder {
    private BuiltinKeyOrder() {}

    /** Makes the run a guess if the program lists the hidden keys of such an object. */
    static void noteListing(Realm realm, JsObject object) {
        boolean isClass = object instanceof NativeFunction && object.hasOwn(Names.PROTOTYPE);
        boolean isPrototype = object.peek(Names.CONSTRUCTOR) instanceof NativeFunction constructor
                && constructor.peek(Names.PROTOTYPE) == object;
        boolean isBuiltin = isClass || isPrototype || object instanceof Namespace || object == realm.global;
        if (isBuiltin && !ExactKeyOrders.include(realm, object)) {
            realm.run.guess(Phrase.of("library.guess-builtin-keys"));
        }
    }
}
