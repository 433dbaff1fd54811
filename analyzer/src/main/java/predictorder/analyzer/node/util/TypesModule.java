package predictorder.analyzer.node.util;

import java.util.function.Predicate;
import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.CollectionIterator;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.collection.JsCollection.Kind;
import predictorder.analyzer.builtins.core.JsProxy;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.interpreter.AsyncGenerator;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Generator;
import predictorder.analyzer.interpreter.module.ModuleNamespace;
import predictorder.analyzer.interpreter.node.ArgumentsObject;
import predictorder.analyzer.node.buffer.Buffers;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/util.html#utiltypes */
public final class TypesModule extends CoreModule {
    public TypesModule(Realm realm) {
        super(realm, "util/types");
    }

    @Override
    protected void defineExports(Members exports) {
        Members tests = exports.pure(UnknownType.BOOLEAN);
        test(tests, "isArgumentsObject", value -> value instanceof ArgumentsObject);
        test(tests, "isArrayBuffer", value -> value instanceof JsArrayBuffer);
        test(tests, "isAsyncFunction", value -> value instanceof Closure function && function.isAsync());
        test(tests, "isBigIntObject", value -> isBoxed(value, "bigint"));
        test(tests, "isBooleanObject", value -> isBoxed(value, "boolean"));
        test(tests, "isDate", value -> value instanceof JsDate);
        test(tests, "isExternal", value -> false);
        test(tests, "isGeneratorFunction", value -> value instanceof Closure function && function.isGenerator());
        test(tests, "isGeneratorObject", value -> value instanceof Generator || value instanceof AsyncGenerator);
        test(tests, "isMap", value -> isCollection(value, Kind.MAP));
        test(tests, "isMapIterator", value -> isIterator(value, Kind.MAP));
        test(tests, "isModuleNamespaceObject", value -> value instanceof ModuleNamespace);
        test(tests, "isNativeError", value -> value instanceof JsError);
        test(tests, "isNumberObject", value -> isBoxed(value, "number"));
        test(tests, "isPromise", value -> value instanceof JsPromise);
        test(tests, "isProxy", value -> value instanceof JsProxy);
        test(tests, "isRegExp", value -> value instanceof JsRegExp);
        test(tests, "isSet", value -> isCollection(value, Kind.SET));
        test(tests, "isSetIterator", value -> isIterator(value, Kind.SET));
        test(tests, "isSharedArrayBuffer", value -> false);
        test(tests, "isStringObject", value -> isBoxed(value, "string"));
        test(tests, "isSymbolObject", value -> isBoxed(value, "symbol"));
        test(tests, "isWeakMap", value -> isCollection(value, Kind.WEAK_MAP));
        test(tests, "isWeakSet", value -> isCollection(value, Kind.WEAK_SET));
        test(tests, "isAnyArrayBuffer", value -> value instanceof JsArrayBuffer);
        test(tests, "isBoxedPrimitive", value -> value instanceof Boxed);
        test(tests, "isArrayBufferView", value -> Buffers.holdsBytes(value) || value instanceof JsDataView);
        test(tests, "isDataView", value -> value instanceof JsDataView);
        test(tests, "isTypedArray", Buffers::holdsBytes);
        test(tests, "isUint8Array", value -> isArrayOf(value, ElementType.UINT8));
        test(tests, "isUint8ClampedArray", value -> isArrayOf(value, ElementType.UINT8_CLAMPED));
        test(tests, "isUint16Array", value -> isArrayOf(value, ElementType.UINT16));
        test(tests, "isUint32Array", value -> isArrayOf(value, ElementType.UINT32));
        test(tests, "isInt8Array", value -> isArrayOf(value, ElementType.INT8));
        test(tests, "isInt16Array", value -> isArrayOf(value, ElementType.INT16));
        test(tests, "isInt32Array", value -> isArrayOf(value, ElementType.INT32));
        test(tests, "isFloat16Array", value -> isArrayOf(value, ElementType.FLOAT16));
        test(tests, "isFloat32Array", value -> isArrayOf(value, ElementType.FLOAT32));
        test(tests, "isFloat64Array", value -> isArrayOf(value, ElementType.FLOAT64));
        test(tests, "isBigInt64Array", value -> isArrayOf(value, ElementType.BIG_INT64));
        test(tests, "isBigUint64Array", value -> isArrayOf(value, ElementType.BIG_UINT64));
        test(tests, "isWebAssemblyCompiledModule", value -> false);
    }

    private static void test(Members tests, String name, Predicate<Value> holds) {
        tests.method(name, 1, call -> JsBoolean.of(holds.test(Arguments.known(call.argument(0)))));
    }

    private static boolean isCollection(Value value, Kind kind) {
        return value instanceof JsCollection collection && collection.kind == kind;
    }

    private static boolean isIterator(Value value, Kind kind) {
        return value instanceof CollectionIterator iterator && isCollection(iterator.collection, kind);
    }

    private static boolean isBoxed(Value value, String type) {
        return value instanceof Boxed boxed && boxed.primitive.typeOf().equals(type);
    }

    /** A Buffer with unknown bytes is a Uint8Array too. */
    private static boolean isArrayOf(Value value, ElementType type) {
        return Buffers.holdsBytes(value)
                && type == (value instanceof JsTypedArray array ? array.type : ElementType.UINT8);
    }
}
