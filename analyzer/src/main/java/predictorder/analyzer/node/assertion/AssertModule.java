package predictorder.analyzer.node.assertion;

import java.util.Locale;
import java.util.function.BiPredicate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Inspect;
import predictorder.grammar.syntax.Dialect;

/** https://nodejs.org/api/assert.html. The exports are the function {@code ok}, with the others on it. */
public final class AssertModule {
    private final Realm realm;
    private final AssertionErrors errors;

    private AssertModule(Realm realm) {
        this.realm = realm;
        this.errors = new AssertionErrors(realm);
    }

    public static Value create(Realm realm) {
        AssertModule module = new AssertModule(realm);
        JsObject loose = realm.newFunction("ok", 0, module::ok);
        Members members = new Members(realm, loose).enumerable();
        members.value("AssertionError", module.errors.constructor());
        members.value("ok", loose);
        module.defineComparisons(members);
        members.procedure("match", 3, call -> module.match(call, true));
        members.procedure("doesNotMatch", 3, call -> module.match(call, false));
        members.procedure("fail", 1, module::fail);
        members.procedure("ifError", 1, module::ifError);
        new ExpectedErrors(realm, module.errors).define(members);
        JsObject strict = realm.newFunction("strict", 0, module::ok);
        members.value("strict", strict);
        ApiCatalog.of("assert").complete(realm, members, "assert.");
        for (Key key : loose.enumerableKeys()) {
            String name = key.toStr();
            boolean hasStrictForm = name.toLowerCase(Locale.ROOT).matches("(not)?(deep)?equal");
            String source = hasStrictForm ? name.replace("Equal", "StrictEqual").replace("equal", "strictEqual") : name;
            strict.put(name, loose.get(source));
        }
        return loose;
    }

    private Value ok(Call call) {
        if (!call.argument(0).isTruthy()) {
            throw errors.failure(call.argument(0), JsBoolean.TRUE, "==", call.argument(1), describeFalsy(call));
        }
        return Undefined.VALUE;
    }

    /** Node quotes the call, which it reads back from the file. */
    private String describeFalsy(Call call) {
        if (call.count() == 0) {
            return "No value argument passed to `assert.ok()`";
        }
        Site site = realm.run.site;
        boolean quoted = site != null
                && !site.text().contains("\n")
                && !site.file().name().endsWith(".mjs")
                && site.file().dialect() == Dialect.JAVASCRIPT
                && (realm.has(CoreChange.ASSERT_QUOTES_ANY_CALL) || startsItsLine(site));
        return site != null && quoted
                ? "The expression evaluated to a falsy value:\n\n  " + site.text() + "\n"
                : Marks.unknown("falsy value");
    }

    /** An old Node may fail to find a call that follows other code. */
    private static boolean startsItsLine(Site site) {
        return site.file().line(site.line()).strip().startsWith(site.text());
    }

    private void defineComparisons(Members members) {
        BiPredicate<Value, Value> loose = (a, b) -> DeepEquality.holdsShallowly(realm, a, b, false);
        BiPredicate<Value, Value> strict = (a, b) -> DeepEquality.holdsShallowly(realm, a, b, true);
        BiPredicate<Value, Value> deep = (a, b) -> DeepEquality.holds(realm, a, b, false);
        BiPredicate<Value, Value> deepStrict = (a, b) -> DeepEquality.holds(realm, a, b, true);
        members.procedure("equal", 2, call -> compare(call, "==", loose, true));
        members.procedure("notEqual", 2, call -> compare(call, "!=", loose, false));
        comparison(members, "strictEqual", strict, true);
        comparison(members, "notStrictEqual", strict, false);
        comparison(members, "deepEqual", deep, true);
        comparison(members, "notDeepEqual", deep, false);
        comparison(members, "deepStrictEqual", deepStrict, true);
        comparison(members, "notDeepStrictEqual", deepStrict, false);
    }

    /** Defines a comparison whose errors give its name as their operator. */
    private void comparison(Members members, String name, BiPredicate<Value, Value> equality, boolean wanted) {
        members.procedure(name, 2, call -> compare(call, name, equality, wanted));
    }

    private void compare(Call call, String operator, BiPredicate<Value, Value> equality, boolean wanted) {
        if (call.count() < 2) {
            throw WebErrors.missingArguments(call, "assert", "actual", "expected");
        }
        if (equality.test(call.argument(0), call.argument(1)) != wanted) {
            throw errors.comparison(call.argument(0), call.argument(1), operator, call.argument(2));
        }
    }

    private void match(Call call, boolean wanted) {
        if (!(call.argument(1) instanceof JsRegExp pattern)) {
            throw NodeErrors.invalidArgType(realm, "regexp", "an instance of RegExp", call.argument(1));
        }
        Value text = call.argument(0);
        if (!text.typeOf().equals("string") || pattern.invoke("test", text).isTruthy() != wanted) {
            throw errors.failure(text, pattern, call.name(), call.argument(2), Marks.unknown("mismatch"));
        }
    }

    private void fail(Call call) {
        if (call.count() > 1) {
            throw Stop.unsupported("assert.fail(actual, expected)");
        }
        throw errors.failure(Undefined.VALUE, Undefined.VALUE, "fail", call.argument(0), "Failed");
    }

    private void ifError(Call call) {
        Value error = call.argument(0);
        if (!error.isNullish()) {
            Value message = NodeErrors.option(error, "message");
            String text = error instanceof JsObject object && message.typeOf().equals("string")
                    ? (message.isTruthy() ? message.toText() : object.constructorName())
                    : Inspect.value(realm, error);
            throw errors.failure(
                    error, Null.VALUE, "ifError", realm.text("ifError got unwanted exception: " + text), "");
        }
    }
}
