package predictorder.analyzer.testing.kit;

import java.util.List;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Value;

/** The matchers that a program adds with {@code expect.extend}. */
final class CustomMatchers {
    private CustomMatchers() {}

    static void add(TestKit kit, Value matchers, JsObject expect, JsObject not) {
        JsObject table = kit.realm.toObject(matchers);
        for (Key key : table.enumerableKeys()) {
            kit.customMatchers.put(key, table.get(key), Property.ALL);
            expect.put(key, asymmetric(kit, key.toStr(), false), Property.ALL);
            not.put(key, asymmetric(kit, key.toStr(), true), Property.ALL);
        }
    }

    private static Value asymmetric(TestKit kit, String name, boolean inverse) {
        List<String> flags = inverse ? List.of("not") : List.of();
        return kit.function(
                0,
                call -> new AsymmetricMatcher(
                        kit,
                        name,
                        call.argument(0),
                        inverse,
                        other -> holds(new Match(kit, name, other, call.arguments(), flags))));
    }

    static boolean holds(Match match) {
        Value[] arguments = new Value[match.arguments.length + 1];
        arguments[0] = match.actual;
        System.arraycopy(match.arguments, 0, arguments, 1, match.arguments.length);
        JsObject result =
                Arguments.asObject(match.kit.customMatchers.get(match.name).call(context(match), arguments));
        if (result == null || !result.get("pass").typeOf().equals("boolean")) {
            throw match.unsupported();
        }
        Value message = result.get("message");
        if (message.isCallable()) {
            match.received = () ->
                    match.kit.show(match.actual) + "\n" + message.call(result).toText();
        }
        return result.get("pass").isTruthy();
    }

    private static JsObject context(Match match) {
        TestKit kit = match.kit;
        JsObject utils = new ModelledInPart(kit.realm, "this.utils.");
        for (String name : List.of("printReceived", "printExpected", "stringify", "matcherHint")) {
            utils.put(name, kit.function(1, call -> kit.realm.text(Marks.unknown(kit.show(call.argument(0))))));
        }
        String promise =
                match.flags.contains("rejects") ? "rejects" : match.flags.contains("resolves") ? "resolves" : "";
        return new ModelledInPart(kit.realm, "this.")
                .put("isNot", JsBoolean.of(match.isNegated()))
                .put("promise", JsString.of(promise))
                .put("utils", utils)
                .put("equals", kit.function(2, call -> {
                    if (call.count() > 2) {
                        throw Stop.unsupported("this.equals(a, b, testers)");
                    }
                    return JsBoolean.of(Likeness.equal(kit, call.argument(0), call.argument(1)));
                }));
    }
}
