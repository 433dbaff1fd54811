package predictorder.analyzer.builtins;

import predictorder.analyzer.builtins.array.ArrayClass;
import predictorder.analyzer.builtins.collection.CollectionClass;
import predictorder.analyzer.builtins.collection.FinalizationRegistryClass;
import predictorder.analyzer.builtins.collection.WeakRefClass;
import predictorder.analyzer.builtins.core.BooleanClass;
import predictorder.analyzer.builtins.core.ErrorClass;
import predictorder.analyzer.builtins.core.FunctionClass;
import predictorder.analyzer.builtins.core.ObjectClass;
import predictorder.analyzer.builtins.core.ProxyFunction;
import predictorder.analyzer.builtins.core.ReflectObject;
import predictorder.analyzer.builtins.core.SymbolClass;
import predictorder.analyzer.builtins.date.DateClass;
import predictorder.analyzer.builtins.iterator.IteratorClass;
import predictorder.analyzer.builtins.number.BigIntClass;
import predictorder.analyzer.builtins.number.MathObject;
import predictorder.analyzer.builtins.number.NumberClass;
import predictorder.analyzer.builtins.number.NumberFunctions;
import predictorder.analyzer.builtins.promise.PromiseClass;
import predictorder.analyzer.builtins.support.Releases;
import predictorder.analyzer.run.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Library;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Provider;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The globals of ECMAScript, each made when the program first uses it. */
public final class StandardLibrary implements Library {
    private static final String LAZY_GLOBALS = """
            Object Function Array Symbol Promise Error AggregateError EvalError RangeError ReferenceError SyntaxError
            TypeError URIError Iterator eval Number Boolean BigInt Math Date Map Set WeakMap WeakSet WeakRef
            FinalizationRegistry Proxy Reflect parseFloat parseInt isFinite isNaN SuppressedError""";

    @Override
    public NativeClass create(Realm realm, Intrinsic intrinsic) {
        return switch (intrinsic) {
            case OBJECT -> ObjectClass.create(realm);
            case FUNCTION -> FunctionClass.create(realm);
            case ARRAY -> ArrayClass.create(realm);
            case SYMBOL -> SymbolClass.create(realm);
            case PROMISE -> PromiseClass.create(realm);
            case ITERATOR -> IteratorClass.create(realm);
            case NUMBER -> NumberClass.create(realm);
            case BOOLEAN -> BooleanClass.create(realm);
            case BIGINT -> BigIntClass.create(realm);
            case DATE -> DateClass.create(realm);
            case MAP -> CollectionClass.create(realm, "Map");
            case SET -> CollectionClass.create(realm, "Set");
            case ERROR -> ErrorClass.create(realm, "Error");
            case TYPE_ERROR -> ErrorClass.create(realm, "TypeError");
            case RANGE_ERROR -> ErrorClass.create(realm, "RangeError");
            case REFERENCE_ERROR -> ErrorClass.create(realm, "ReferenceError");
            case SYNTAX_ERROR -> ErrorClass.create(realm, "SyntaxError");
            case EVAL_ERROR -> ErrorClass.create(realm, "EvalError");
            case URI_ERROR -> ErrorClass.create(realm, "URIError");
            case AGGREGATE_ERROR -> ErrorClass.create(realm, "AggregateError");
            default -> throw Stop.unsupported(intrinsic.name());
        };
    }

    @Override
    public void defineGlobals(Realm realm, Members globals) {
        globals.lazy(new Globals(realm), LAZY_GLOBALS);
        globals.constant("Infinity", JsNumber.of(Double.POSITIVE_INFINITY));
        globals.constant("NaN", JsNumber.NAN);
        globals.constant("undefined", Undefined.VALUE);
        globals.value("globalThis", realm.global);
        globals.unmodelled("", "Intl Temporal Atomics SharedArrayBuffer WebAssembly");
        Releases.hideNewer(globals.target(), realm, "globalThis", "");
    }

    private static final class Globals implements Provider {
        private final Realm realm;

        Globals(Realm realm) {
            this.realm = realm;
        }

        @Override
        public Value create(String name) {
            return switch (name) {
                case "Math" -> MathObject.create(realm);
                case "Reflect" -> ReflectObject.create(realm);
                case "Proxy" -> ProxyFunction.create(realm);
                case "WeakMap", "WeakSet" -> CollectionClass.create(realm, name).constructor();
                case "WeakRef" -> WeakRefClass.create(realm).constructor();
                case "FinalizationRegistry" ->
                    FinalizationRegistryClass.create(realm).constructor();
                case "SuppressedError" -> ErrorClass.create(realm, name).constructor();
                case "parseFloat" -> NumberFunctions.of(realm).parseFloat;
                case "parseInt" -> NumberFunctions.of(realm).parseInt;
                case "isFinite" -> NumberFunctions.of(realm).isFinite;
                case "isNaN" -> NumberFunctions.of(realm).isNaN;
                case "eval" -> throw Stop.unsupported("eval");
                default -> realm.intrinsic(intrinsicNamed(name)).constructor();
            };
        }
    }

    /** Finds TYPE_ERROR for "TypeError". */
    private static Intrinsic intrinsicNamed(String name) {
        for (Intrinsic intrinsic : Intrinsic.values()) {
            if (intrinsic.name().replace("_", "").equalsIgnoreCase(name)) {
                return intrinsic;
            }
        }
        throw new IllegalArgumentException(name);
    }
}
