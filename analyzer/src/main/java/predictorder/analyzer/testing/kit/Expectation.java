package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** What {@code expect(actual)} returns. Its members are made as they are read, and an unknown one stops the run. */
final class Expectation extends ExoticObject {
    private final Expect expect;
    private final TestKit kit;
    private final Value actual;
    /** The words of the chain that change its meaning, such as "not" and "resolves". */
    private final List<String> flags;

    /** Null unless it comes from {@code expect.poll}. */
    private final @Nullable Polling polling;

    Expectation(Expect expect, Value actual, List<String> flags, @Nullable Polling polling) {
        super(null);
        this.expect = expect;
        this.kit = expect.kit;
        this.actual = actual;
        this.flags = flags;
        this.polling = polling;
    }

    @Override
    public Value get(Key key, Value receiver) {
        if (!(key instanceof JsString) || Names.THEN.equals(key)) {
            return Undefined.VALUE;
        }
        String name = key.toStr();
        if (!kit.isJest()) {
            if (ChaiMatchers.FILLERS.contains(name)) {
                return this;
            }
            if (name.equals("deep")) {
                return with(name, actual);
            }
            if (ChaiMatchers.PROPERTIES.contains(name) && polling == null && !isPromised()) {
                return applyTo(actual, name, Value.NONE);
            }
        }
        return switch (name) {
            case "not" -> with(name, actual);
            case "resolves", "rejects" -> with(name, kit.isJest() ? actual : promised(name));
            default -> matcher(name);
        };
    }

    /** A chain that goes on from a matcher without calling it, such as {@code include.members}, stops the run. */
    private Value matcher(String name) {
        JsObject matcher = kit.function(0, call -> apply(name, call.arguments()));
        if (!name.startsWith("to")) {
            matcher.setPrototype(new ModelledInPart(kit.realm, "expect()." + name + "."));
        }
        return matcher;
    }

    private boolean isPromised() {
        return flags.contains("resolves") || flags.contains("rejects");
    }

    private Expectation with(String flag, Value subject) {
        List<String> more = new ArrayList<>(flags);
        more.add(flag);
        return new Expectation(expect, subject, more, polling);
    }

    private Value promised(String word) {
        boolean isCalled =
                Arguments.asObject(actual) != null && actual.isCallable() && (kit.isJest() || word.equals("rejects"));
        Value promise = isCalled ? actual.call(Undefined.VALUE) : actual;
        JsObject object = Arguments.asObject(promise);
        if (object == null || !object.get(Names.THEN).isCallable()) {
            throw kit.failure("expect(received)." + word + "\nExpected: a promise\nReceived: " + kit.show(promise));
        }
        return promise;
    }

    private Value apply(String name, Value[] arguments) {
        if (polling == null && !isPromised()) {
            return applyTo(actual, name, arguments);
        }
        if (polling == null && !flags.contains("soft")) {
            return applyWhenSettled(name, arguments, flags.contains("rejects"));
        }
        RunningTest test = expect.test();
        if (polling == null || test == null || isPromised() || name.startsWith("toThrow")) {
            throw Stop.unsupported("expect()." + String.join(".", flags) + "." + name);
        }
        Polling polled = polling;
        Value assertion = matching(name, arguments);
        return test.mustAwait("expect.poll()." + name + "()", () -> polled.poll(assertion));
    }

    /** A function that applies the matcher later, at the line that is running now. */
    private Value matching(String name, Value[] arguments) {
        Site site = kit.realm.run.site;
        return kit.function(1, call -> {
            kit.realm.run.site = site;
            return applyTo(call.argument(0), name, arguments);
        });
    }

    private Value applyTo(Value subject, String name, Value[] arguments) {
        Match match = new Match(kit, name, Operators.settled(subject), arguments, flags);
        boolean holds =
                kit.customMatchers.hasOwn(JsString.of(name)) ? CustomMatchers.holds(match) : ValueMatchers.holds(match);
        if (kit.isJest()) {
            expect.countOne();
        }
        if (holds == match.isNegated()) {
            RunningTest test = expect.test();
            if (test == null || !flags.contains("soft")) {
                throw match.failure();
            }
            test.failSoftly(match.failure());
        }
        return kit.isJest() ? Undefined.VALUE : new Expectation(expect, match.nextSubject, flags, null);
    }

    /** Jest adds one {@code then} to the promise. Vitest adds a {@code catch}, a {@code finally} and a thenable too. */
    private Value applyWhenSettled(String name, Value[] arguments, boolean rejects) {
        Run run = kit.realm.run;
        Site site = run.site;
        String word = rejects ? "rejects" : "resolves";
        Value matching = matching(name, arguments);
        Value wrongWay = kit.function(1, call -> {
            run.site = site;
            throw kit.failure("expect(received)." + word + "." + name + "()\nExpected: a promise that " + word
                    + "\nReceived: one that " + (rejects ? "resolved to " : "rejected with ")
                    + kit.show(call.argument(0)));
        });
        JsObject source = kit.isJest() ? (JsObject) promised(word) : JsPromise.of(kit.realm, actual);
        Value checked = source.invoke("then", rejects ? wrongWay : matching, rejects ? matching : wrongWay);
        if (kit.isJest()) {
            return checked;
        }
        JsObject caught = (JsObject) kit.realm.toObject(checked).invoke("catch", Undefined.VALUE);
        RunningTest test = expect.test();
        if (test == null) {
            return caught;
        }
        JsObject recorded = (JsObject) caught.invoke("finally", kit.function(0, call -> Undefined.VALUE));
        return test.mustAwait("expect(actual)." + word + "." + name + "()", () -> recorded);
    }
}
