package predictorder.analyzer.node.util;

import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.CollectionIterator;
import predictorder.analyzer.builtins.collection.JsCollection;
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
import predictorder.analyzer.node.support.ApiCatalog;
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
        for (String name : ApiCatalog.of("util/types").names(realm.run.runtime)) {
            String type = name.substring("is".length());
            if (!type.endsWith("Key") && !type.equals("KeyObject")) {
                tests.method(name, 1, call -> JsBoolean.of(hasType(call.argument(0), type)));
            }
        }
    }

    static boolean hasType(Value given, String type) {
        Value value = Arguments.known(given);
        return switch (type) {
            case "Promise" -> value instanceof JsPromise;
            case "NativeError" -> value instanceof JsError;
            case "Date" -> value instanceof JsDate;
            case "RegExp" -> value instanceof JsRegExp;
            case "Proxy" -> value instanceof JsProxy;
            case "ArgumentsObject" -> value instanceof ArgumentsObject;
            case "ModuleNamespaceObject" -> value instanceof ModuleNamespace;
            case "AsyncFunction" -> value instanceof Closure function && function.isAsync();
            case "GeneratorFunction" -> value instanceof Closure function && function.isGenerator();
            case "GeneratorObject" -> value instanceof Generator || value instanceof AsyncGenerator;
            case "Map", "Set", "WeakMap", "WeakSet" -> isCollection(value, type);
            case "MapIterator", "SetIterator" ->
                value instanceof CollectionIterator iterator && isCollection(iterator.collection, type.substring(0, 3));
            case "ArrayBuffer", "AnyArrayBuffer" -> value instanceof JsArrayBuffer;
            case "DataView" -> value instanceof JsDataView;
            case "TypedArray" -> Buffers.holdsBytes(value);
            case "ArrayBufferView" -> Buffers.holdsBytes(value) || value instanceof JsDataView;
            case "BoxedPrimitive" -> value instanceof Boxed;
            default -> {
                if (value instanceof Boxed boxed) {
                    yield type.equalsIgnoreCase(boxed.primitive.typeOf() + "Object");
                }
                yield Buffers.holdsBytes(value)
                        && type.equals(
                                (value instanceof JsTypedArray array ? array.type : ElementType.UINT8).arrayName());
            }
        };
    }

    private static boolean isCollection(Value value, String type) {
        return value instanceof JsCollection collection
                && collection.kind.name().replace("_", "").equalsIgnoreCase(type);
    }
}
