package predictorder.analyzer.builtins;

import predictorder.analyzer.builtins.array.ArrayClass;
import predictorder.analyzer.builtins.binary.ArrayBufferClass;
import predictorder.analyzer.builtins.binary.DataViewClass;
import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.TypedArrayClass;
import predictorder.analyzer.builtins.collection.CollectionClass;
import predictorder.analyzer.builtins.collection.FinalizationRegistryClass;
import predictorder.analyzer.builtins.collection.WeakRefClass;
import predictorder.analyzer.builtins.core.BooleanClass;
import predictorder.analyzer.builtins.core.DisposableStackClass;
import predictorder.analyzer.builtins.core.ErrorClass;
import predictorder.analyzer.builtins.core.FunctionClass;
import predictorder.analyzer.builtins.core.ObjectClass;
import predictorder.analyzer.builtins.core.ProxyFunction;
import predictorder.analyzer.builtins.core.ReflectObject;
import predictorder.analyzer.builtins.core.SymbolClass;
import predictorder.analyzer.builtins.date.DateClass;
import predictorder.analyzer.builtins.iterator.IteratorClass;
import predictorder.analyzer.builtins.json.JsonObject;
import predictorder.analyzer.builtins.number.BigIntClass;
import predictorder.analyzer.builtins.number.MathObject;
import predictorder.analyzer.builtins.number.NumberClass;
import predictorder.analyzer.builtins.number.NumberFunctions;
import predictorder.analyzer.builtins.promise.PromiseClass;
import predictorder.analyzer.builtins.regexp.RegExpClass;
import predictorder.analyzer.builtins.support.Releases;
import predictorder.analyzer.builtins.text.StringClass;
import predictorder.analyzer.builtins.text.UriFunctions;
import predictorder.analyzer.interpreter.compile.DynamicCode;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Library;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Provider;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The globals of ECMAScript, each made when the program first uses it. */
public final class StandardLibrary implements Library {
    private static final String LAZY_GLOBALS = """
            Object Function Array Number parseFloat parseInt Boolean String Symbol Date Promise RegExp Error
            AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError SuppressedError JSON Math
            ArrayBuffer Uint8Array Int8Array Uint16Array Int16Array Uint32Array Int32Array BigUint64Array BigInt64Array
            Uint8ClampedArray Float16Array Float32Array Float64Array DataView Map BigInt Set Iterator WeakMap WeakSet
            Proxy Reflect FinalizationRegistry WeakRef decodeURI decodeURIComponent encodeURI encodeURIComponent escape
            unescape eval isFinite isNaN DisposableStack AsyncDisposableStack""";

    @Override
    public NativeClass create(Realm realm, Intrinsic intrinsic) {
        // Each factory returns a NativeClass, so that the JVM need not load every class to verify this switch.
        return switch (intrinsic) {
            case OBJECT -> ObjectClass.create(realm);
            case FUNCTION -> FunctionClass.create(realm);
            case ARRAY -> ArrayClass.create(realm);
            case STRING -> StringClass.create(realm);
            case NUMBER -> NumberClass.create(realm);
            case BOOLEAN -> BooleanClass.create(realm);
            case SYMBOL -> SymbolClass.create(realm);
            case BIGINT -> BigIntClass.create(realm);
            case PROMISE -> PromiseClass.create(realm);
            case REGEXP -> RegExpClass.create(realm);
            case ITERATOR -> IteratorClass.create(realm);
            case MAP -> CollectionClass.create(realm, "Map");
            case SET -> CollectionClass.create(realm, "Set");
            case DATE -> DateClass.create(realm);
            case ARRAY_BUFFER -> ArrayBufferClass.create(realm);
            case UINT8_ARRAY -> TypedArrayClass.of(realm, ElementType.UINT8);
            case ERROR -> ErrorClass.create(realm, "Error");
            case TYPE_ERROR -> ErrorClass.create(realm, "TypeError");
            case RANGE_ERROR -> ErrorClass.create(realm, "RangeError");
            case REFERENCE_ERROR -> ErrorClass.create(realm, "ReferenceError");
            case SYNTAX_ERROR -> ErrorClass.create(realm, "SyntaxError");
            case EVAL_ERROR -> ErrorClass.create(realm, "EvalError");
            case URI_ERROR -> ErrorClass.create(realm, "URIError");
            case AGGREGATE_ERROR -> ErrorClass.create(realm, "AggregateError");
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

    @Override
    public Value unknown(Realm realm, UnknownType type, String what) {
        return Unknown.of(realm, type, what);
    }

    @Override
    public Value partlyKnownText(Realm realm, String marked) {
        return Unknown.withText(realm, marked);
    }

    private record Globals(Realm realm) implements Provider {
        @Override
        public Value create(String name) {
            return switch (name) {
                case "Math" -> MathObject.create(realm);
                case "JSON" -> JsonObject.create(realm);
                case "Reflect" -> ReflectObject.create(realm);
                case "Proxy" -> ProxyFunction.create(realm);
                case "parseFloat" -> NumberFunctions.of(realm).parseFloat;
                case "parseInt" -> NumberFunctions.of(realm).parseInt;
                case "isFinite" -> NumberFunctions.of(realm).isFinite;
                case "isNaN" -> NumberFunctions.of(realm).isNaN;
                case "decodeURI", "decodeURIComponent", "encodeURI", "encodeURIComponent", "escape", "unescape" ->
                    UriFunctions.create(realm, name);
                case "eval" -> DynamicCode.evalFunction(realm);
                default -> classNamed(name).constructor();
            };
        }

        private NativeClass classNamed(String name) {
            for (Intrinsic intrinsic : Intrinsic.values()) {
                // Such as TYPE_ERROR for "TypeError".
                if (intrinsic.name().replace("_", "").equalsIgnoreCase(name)) {
                    return realm.intrinsic(intrinsic);
                }
            }
            return switch (name) {
                case "WeakMap", "WeakSet" -> CollectionClass.create(realm, name);
                case "WeakRef" -> WeakRefClass.create(realm);
                case "FinalizationRegistry" -> FinalizationRegistryClass.create(realm);
                case "SuppressedError" -> ErrorClass.suppressedError(realm);
                case "DisposableStack", "AsyncDisposableStack" -> DisposableStackClass.create(realm, name);
                case "DataView" -> DataViewClass.of(realm);
                default -> TypedArrayClass.of(realm, ElementType.titled(name.replace("Array", "")));
            };
        }
    }
}
