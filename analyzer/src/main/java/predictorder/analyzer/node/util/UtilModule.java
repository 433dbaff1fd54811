package predictorder.analyzer.node.util;

import java.util.function.Predicate;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.assertion.DeepEquality;
import predictorder.analyzer.node.events.Subscriptions;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.Deprecations;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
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

    public UtilModule(Realm realm) {
        super(realm, "util");
    }

    @Override
    protected void defineExports(Members exports) {
        Inspect.defineUtil(realm, exports);
        new CallbackStyles(realm).define(exports);
        exports.procedure("inherits", 2, call -> inherit(call.argument(0), call.argument(1)));
        exports.method("deprecate", 3, DeprecatedFunction::of);
        exports.method("aborted", 2, call -> aborted(call.argument(0), call.argument(1)));
        if (realm.has(CoreChange.STYLE_TEXT)) {
            exports.method("styleText", 2, TextStyles::apply);
        }
        if (realm.has(CoreChange.PARSE_ARGS)) {
            exports.method("parseArgs", 0, call -> new ArgumentParser(realm, call.argument(0)).parse());
        }
        exports.method("debuglog", 2, call -> silentLogger());
        exports.method("_extend", 2, call -> {
            warnOfLegacy("DEP0060", "_extend", "Please use Object.assign() instead.");
            return realm.intrinsic(Intrinsic.OBJECT)
                    .constructor()
                    .invoke(
                            "assign",
                            call.argument(0),
                            call.argument(1) instanceof JsString ? Undefined.VALUE : call.argument(1));
        });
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

    private void defineLegacyTests(Members exports) {
        test(
                exports,
                "isArray",
                "DEP0044",
                value -> Arguments.known(value) instanceof JsObject object && object.isArray());
        test(exports, "isBoolean", "DEP0045", value -> value.typeOf().equals("boolean"));
        test(exports, "isNull", "DEP0050", value -> Equality.strict(value, Null.VALUE));
        test(exports, "isNullOrUndefined", "DEP0051", Value::isNullish);
        test(exports, "isNumber", "DEP0052", value -> value.typeOf().equals("number"));
        test(exports, "isString", "DEP0056", value -> value.typeOf().equals("string"));
        test(exports, "isSymbol", "DEP0057", value -> value.typeOf().equals("symbol"));
        test(exports, "isUndefined", "DEP0058", value -> value.typeOf().equals("undefined"));
        test(exports, "isObject", "DEP0053", value -> value.typeOf().equals("object") && !value.isNullish());
        test(exports, "isFunction", "DEP0049", value -> value.typeOf().equals("function"));
        test(exports, "isPrimitive", "DEP0054", value -> !(Arguments.known(value) instanceof JsObject));
        test(exports, "isDate", "DEP0047", value -> Arguments.known(value) instanceof JsDate);
        test(exports, "isRegExp", "DEP0055", value -> Arguments.known(value) instanceof JsRegExp);
    }

    private void test(Members exports, String name, String code, Predicate<Value> holds) {
        exports.method(name, 1, call -> {
            warnOfLegacy(
                    code,
                    name,
                    name.equals("isArray") ? "Please use `Array.isArray()` instead." : Marks.unknown("advice"));
            return JsBoolean.of(holds.test(call.argument(0)));
        });
    }

    private void warnOfLegacy(String code, String name, String advice) {
        if (realm.has(CoreChange.LEGACY_UTIL_WARNS)) {
            Deprecations.warn(realm, code, "The `util." + name + "` API is deprecated. " + advice);
        }
    }
}
