package predictorder.analyzer.node.util;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.assertion.DeepEquality;
import predictorder.analyzer.node.events.Subscriptions;
import predictorder.analyzer.node.support.CoreChange;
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
        if (realm.has(CoreChange.STYLE_TEXT)) {
            exports.method("styleText", 2, TextStyles::apply);
        }
        if (realm.has(CoreChange.PARSE_ARGS)) {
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
        exports.lazy("types", () -> NodeServices.of(realm).coreModule("util/types"));
        exportGlobals(exports, "TextEncoder", "TextDecoder");
        defineLegacyTests(exports);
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
                Property.data(parent, realm.has(CoreChange.HIDDEN_SUPER_CONSTRUCTOR) ? Property.HIDDEN : Property.ALL));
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

    /** {@code util.aborted} is an async function that returns a promise, which costs its caller two more microtasks. */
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

    private static void defineLegacyTests(Members exports) {
        test(exports, "isArray", value -> Arguments.known(value) instanceof JsObject object && object.isArray());
        test(exports, "isBoolean", value -> value.typeOf().equals("boolean"));
        test(exports, "isNull", value -> Equality.strict(value, Null.VALUE));
        test(exports, "isNullOrUndefined", Value::isNullish);
        test(exports, "isNumber", value -> value.typeOf().equals("number"));
        test(exports, "isString", value -> value.typeOf().equals("string"));
        test(exports, "isSymbol", value -> value.typeOf().equals("symbol"));
        test(exports, "isUndefined", value -> value.typeOf().equals("undefined"));
        test(exports, "isObject", value -> value.typeOf().equals("object") && !value.isNullish());
        test(exports, "isFunction", value -> value.typeOf().equals("function"));
        test(exports, "isPrimitive", value -> !(Arguments.known(value) instanceof JsObject));
        test(exports, "isDate", value -> Arguments.known(value) instanceof JsDate);
        test(exports, "isRegExp", value -> Arguments.known(value) instanceof JsRegExp);
    }

    private static void test(Members exports, String name, Predicate<Value> holds) {
        exports.method(name, 1, call -> JsBoolean.of(holds.test(call.argument(0))));
    }
}
