package predictorder.analyzer.node.util;

import java.util.LinkedHashSet;
import java.util.Set;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.assertion.DeepEquality;
import predictorder.analyzer.node.events.Subscriptions;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.WebGlobals;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.inspect.Inspect;

/** https://nodejs.org/api/util.html */
public final class UtilModule extends CoreModule {
    private final Set<String> deprecationCodes = new LinkedHashSet<>();

    public UtilModule(Realm realm) {
        super(realm, "util");
    }

    @Override
    protected void defineExports(Members exports) {
        Inspect.defineUtil(realm, exports);
        new CallbackStyles(realm).define(exports);
        exports.procedure("inherits", 2, call -> inherit(call.argument(0), call.argument(1)));
        exports.method("deprecate", 3, this::deprecate);
        exports.method("aborted", 2, call -> aborted(call.argument(0), call.argument(1)));
        if (!realm.run.runtime.isNodeBefore(20)) {
            exports.method("styleText", 2, call -> TextStyles.apply(call));
        }
        if (!realm.run.runtime.isNodeBefore(18)) {
            exports.method("parseArgs", 0, call -> new ArgumentParser(realm, call.argument(0)).parse());
        }
        exports.method("debuglog", 2, call -> silentLogger());
        exports.method(
                "_extend",
                2,
                call -> realm.intrinsic(Intrinsic.OBJECT).constructor().invoke("assign", call.arguments()));
        exports.pure(UnknownType.BOOLEAN)
                .method(
                        "isDeepStrictEqual",
                        2,
                        call -> JsBoolean.of(DeepEquality.holds(realm, call.argument(0), call.argument(1), true)));
        exports.lazy(name -> NodeServices.of(realm).coreModule("util/types"), "types");
        exports.lazy(WebGlobals.of(realm), "TextEncoder TextDecoder");
        exports.methods(
                call -> JsBoolean.of(hasLegacyType(call.name(), call.argument(0))),
                "isArray/1 isBoolean/1 isNull/1 isNullOrUndefined/1 isNumber/1 isString/1 isSymbol/1 isUndefined/1"
                        + " isObject/1 isFunction/1 isPrimitive/1 isDate/1 isRegExp/1");
    }

    private void inherit(Value child, Value parent) {
        if (!(child instanceof JsObject constructor)) {
            throw NodeErrors.invalidArgType(realm, "ctor", "of type function", child);
        }
        if (parent.isNullish()) {
            throw NodeErrors.invalidArgType(realm, "superCtor", "of type function", parent);
        }
        Value inherited = realm.get(parent, Names.PROTOTYPE);
        if (!(inherited instanceof JsObject prototype)) {
            throw NodeErrors.invalidArgType(realm, "superCtor.prototype", "of type object", inherited);
        }
        constructor.defineOrThrow(
                JsString.of("super_"),
                Property.data(parent, realm.run.runtime.isNodeBefore(12) ? Property.ALL : Property.HIDDEN));
        if (!realm.toObject(constructor.get(Names.PROTOTYPE)).setPrototype(prototype)) {
            throw Thrown.typeError("Cyclic __proto__ value");
        }
    }

    /** The wrapper warns on its first call, and only once for each code. */
    private Value deprecate(Call definition) {
        Value function = definition.argument(0);
        Value code = definition.argument(2);
        String message = definition.argument(1).toText();
        return realm.newFunction("deprecated", 0, new Native() {
            private boolean warned;

            @Override
            public Value call(Call call) {
                if (!warned && (code.isUndefined() || deprecationCodes.add(code.toStr()))) {
                    JsError warning = NodeErrors.named(realm, "DeprecationWarning", message);
                    NodeServices.of(realm).emitWarning(code.isUndefined() ? warning : warning.put("code", code));
                }
                warned = true;
                return function.call(call.self(), call.arguments());
            }
        });
    }

    /** Node's is an async function that returns a promise, which costs its caller two more microtasks. */
    private Value aborted(Value signal, Value resource) {
        if (!(signal instanceof AbortSignal source) || !(resource instanceof JsObject)) {
            throw Stop.unsupported("util.aborted");
        }
        JsPromise event = new JsPromise(realm);
        if (Subscriptions.isAborted(source)) {
            event.resolve(Undefined.VALUE);
        } else {
            new Subscriptions(realm)
                    .listen(source, JsString.of("abort"), true, call -> event.resolve(call.argument(0)));
        }
        JsPromise result = new JsPromise(realm);
        result.resolve(event);
        return result;
    }

    private Value silentLogger() {
        realm.run.assume(Phrase.of("util.assume-no-debug"));
        return realm.newFunction("logger", 0, call -> Undefined.VALUE).put("enabled", JsBoolean.FALSE);
    }

    private static boolean hasLegacyType(String test, Value value) {
        return switch (test) {
            case "isArray" -> Arguments.known(value) instanceof JsObject object && object.isArray();
            case "isNull" -> Equality.strict(value, Null.VALUE);
            case "isNullOrUndefined" -> value.isNullish();
            case "isObject" -> value.typeOf().equals("object") && !value.isNullish();
            case "isPrimitive" -> !(Arguments.known(value) instanceof JsObject);
            case "isDate", "isRegExp" -> TypesModule.hasType(value, test.substring("is".length()));
            default -> value.typeOf().equalsIgnoreCase(test.substring("is".length()));
        };
    }
}
