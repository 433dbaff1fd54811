package predictorder.analyzer.builtins;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import predictorder.analyzer.builtins.array.ArrayClass;
import predictorder.analyzer.builtins.binary.ArrayBufferClass;
import predictorder.analyzer.builtins.binary.DataViewClass;
import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.SharedArrayBufferClass;
import predictorder.analyzer.builtins.binary.TypedArrayClass;
import predictorder.analyzer.builtins.collection.CollectionClass;
import predictorder.analyzer.builtins.collection.FinalizationRegistryClass;
import predictorder.analyzer.builtins.collection.JsCollection;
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
import predictorder.analyzer.builtins.text.IntlObject;
import predictorder.analyzer.builtins.text.StringClass;
import predictorder.analyzer.builtins.text.UriFunctions;
import predictorder.analyzer.interpreter.compile.DynamicCode;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Library;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Approximations;
import predictorder.analyzer.value.unknown.Unknown;

/** The globals of ECMAScript, each made when the program first uses it. */
public final class StandardLibrary implements Library {
    @Override
    public NativeClass create(Realm realm, Intrinsic intrinsic) {
        // Each factory is declared to return NativeClass, so the JVM verifies this switch without loading them all.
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
            case MAP -> CollectionClass.create(realm, JsCollection.Kind.MAP);
            case SET -> CollectionClass.create(realm, JsCollection.Kind.SET);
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
        intrinsic(realm, globals, "Object", Intrinsic.OBJECT);
        intrinsic(realm, globals, "Function", Intrinsic.FUNCTION);
        intrinsic(realm, globals, "Array", Intrinsic.ARRAY);
        intrinsic(realm, globals, "Number", Intrinsic.NUMBER);
        globals.lazy("parseFloat", () -> NumberFunctions.of(realm).parseFloat);
        globals.lazy("parseInt", () -> NumberFunctions.of(realm).parseInt);
        intrinsic(realm, globals, "Boolean", Intrinsic.BOOLEAN);
        intrinsic(realm, globals, "String", Intrinsic.STRING);
        intrinsic(realm, globals, "Symbol", Intrinsic.SYMBOL);
        intrinsic(realm, globals, "Date", Intrinsic.DATE);
        intrinsic(realm, globals, "Promise", Intrinsic.PROMISE);
        intrinsic(realm, globals, "RegExp", Intrinsic.REGEXP);
        intrinsic(realm, globals, "Error", Intrinsic.ERROR);
        intrinsic(realm, globals, "AggregateError", Intrinsic.AGGREGATE_ERROR);
        intrinsic(realm, globals, "EvalError", Intrinsic.EVAL_ERROR);
        intrinsic(realm, globals, "RangeError", Intrinsic.RANGE_ERROR);
        intrinsic(realm, globals, "ReferenceError", Intrinsic.REFERENCE_ERROR);
        intrinsic(realm, globals, "SyntaxError", Intrinsic.SYNTAX_ERROR);
        intrinsic(realm, globals, "TypeError", Intrinsic.TYPE_ERROR);
        intrinsic(realm, globals, "URIError", Intrinsic.URI_ERROR);
        lazyClass(globals, "SuppressedError", () -> ErrorClass.suppressedError(realm));
        globals.lazy("JSON", () -> JsonObject.create(realm));
        globals.lazy("Math", () -> MathObject.create(realm));
        intrinsic(realm, globals, "ArrayBuffer", Intrinsic.ARRAY_BUFFER);
        intrinsic(realm, globals, "Uint8Array", Intrinsic.UINT8_ARRAY);
        lazyClass(globals, "Int8Array", () -> TypedArrayClass.of(realm, ElementType.INT8));
        lazyClass(globals, "Uint16Array", () -> TypedArrayClass.of(realm, ElementType.UINT16));
        lazyClass(globals, "Int16Array", () -> TypedArrayClass.of(realm, ElementType.INT16));
        lazyClass(globals, "Uint32Array", () -> TypedArrayClass.of(realm, ElementType.UINT32));
        lazyClass(globals, "Int32Array", () -> TypedArrayClass.of(realm, ElementType.INT32));
        lazyClass(globals, "BigUint64Array", () -> TypedArrayClass.of(realm, ElementType.BIG_UINT64));
        lazyClass(globals, "BigInt64Array", () -> TypedArrayClass.of(realm, ElementType.BIG_INT64));
        lazyClass(globals, "Uint8ClampedArray", () -> TypedArrayClass.of(realm, ElementType.UINT8_CLAMPED));
        lazyClass(globals, "Float16Array", () -> TypedArrayClass.of(realm, ElementType.FLOAT16));
        lazyClass(globals, "Float32Array", () -> TypedArrayClass.of(realm, ElementType.FLOAT32));
        lazyClass(globals, "Float64Array", () -> TypedArrayClass.of(realm, ElementType.FLOAT64));
        lazyClass(globals, "DataView", () -> DataViewClass.of(realm));
        intrinsic(realm, globals, "Map", Intrinsic.MAP);
        intrinsic(realm, globals, "BigInt", Intrinsic.BIGINT);
        intrinsic(realm, globals, "Set", Intrinsic.SET);
        intrinsic(realm, globals, "Iterator", Intrinsic.ITERATOR);
        lazyClass(globals, "WeakMap", () -> CollectionClass.create(realm, JsCollection.Kind.WEAK_MAP));
        lazyClass(globals, "WeakSet", () -> CollectionClass.create(realm, JsCollection.Kind.WEAK_SET));
        globals.lazy("Proxy", () -> ProxyFunction.create(realm));
        globals.lazy("Reflect", () -> ReflectObject.create(realm));
        lazyClass(globals, "FinalizationRegistry", () -> FinalizationRegistryClass.create(realm));
        lazyClass(globals, "WeakRef", () -> WeakRefClass.create(realm));
        uriFunction(realm, globals, "decodeURI", UriFunctions::decodeUri);
        uriFunction(realm, globals, "decodeURIComponent", UriFunctions::decodeUriComponent);
        uriFunction(realm, globals, "encodeURI", UriFunctions::encodeUri);
        uriFunction(realm, globals, "encodeURIComponent", UriFunctions::encodeUriComponent);
        uriFunction(realm, globals, "escape", UriFunctions::escape);
        uriFunction(realm, globals, "unescape", UriFunctions::unescape);
        globals.lazy("eval", () -> DynamicCode.evalFunction(realm));
        globals.lazy("isFinite", () -> NumberFunctions.of(realm).isFinite);
        globals.lazy("isNaN", () -> NumberFunctions.of(realm).isNaN);
        lazyClass(globals, "DisposableStack", () -> DisposableStackClass.create(realm, false));
        lazyClass(globals, "AsyncDisposableStack", () -> DisposableStackClass.create(realm, true));
        globals.constant("Infinity", JsNumber.of(Double.POSITIVE_INFINITY));
        globals.constant("NaN", JsNumber.NAN);
        globals.constant("undefined", Undefined.VALUE);
        globals.value("globalThis", realm.global);
        globals.lazy("Intl", () -> IntlObject.create(realm));
        for (String name : List.of("Temporal", "Atomics", "WebAssembly")) {
            globals.lazy(name, () -> Unmodelled.object(realm, name));
        }
        if (realm.run.runtime.isNode()) {
            // A browser has it only on a page that is isolated from other origins.
            lazyClass(globals, "SharedArrayBuffer", () -> new SharedArrayBufferClass(realm));
        }
        Releases.hideNewer(globals.target(), realm, "globalThis", "");
    }

    @Override
    public Value unknown(Realm realm, UnknownType type, String what) {
        return Unknown.of(realm, type, what);
    }

    @Override
    public Value approximation(Realm realm, Object operation, double result, double error, Value... operands) {
        return Approximations.of(realm, operation, result, error, operands);
    }

    @Override
    public Value partlyKnownText(Realm realm, String marked) {
        return Unknown.withText(realm, marked);
    }

    private static void intrinsic(Realm realm, Members globals, String name, Intrinsic which) {
        globals.lazy(name, () -> realm.intrinsic(which).constructor());
    }

    private static void lazyClass(Members globals, String name, Supplier<NativeClass> create) {
        globals.lazy(name, () -> create.get().constructor());
    }

    private static void uriFunction(Realm realm, Members globals, String name, UnaryOperator<String> convert) {
        globals.lazy(name, () -> UriFunctions.create(realm, name, convert));
    }
}
