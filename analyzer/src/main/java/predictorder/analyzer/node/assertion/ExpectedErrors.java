package predictorder.analyzer.node.assertion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;

/** {@code assert.throws}, {@code assert.rejects} and their opposites. */
final class ExpectedErrors {
    private static final String LABEL = "util.label-assertion";

    private final Realm realm;
    private final AssertionErrors errors;

    ExpectedErrors(Realm realm, AssertionErrors errors) {
        this.realm = realm;
        this.errors = errors;
    }

    void define(Members members) {
        members.procedure("throws", 1, call -> judgeNow(call, true));
        members.procedure("doesNotThrow", 1, call -> judgeNow(call, false));
        members.method("rejects", 1, call -> judgeLater(call, true));
        members.method("doesNotReject", 1, call -> judgeLater(call, false));
    }

    private void judgeNow(Call call, boolean wanted) {
        Value function = NodeErrors.requireFunction(realm, "fn", call.argument(0));
        Value caught = null;
        try {
            function.call(Undefined.VALUE);
        } catch (Thrown thrown) {
            caught = thrown.value(realm);
        }
        judge(call, caught, wanted, "exception");
    }

    /** Node awaits the outcome in one async function and judges it in another, which makes two microtasks. */
    private Value judgeLater(Call call, boolean wanted) {
        JsPromise verdict = new JsPromise(realm);
        JsPromise outcome = new JsPromise(realm);
        try {
            asAwaited(awaited(call.argument(0)))
                    .whenSettled(
                            LABEL,
                            value -> outcome.resolve(realm.newArray()),
                            error -> outcome.resolve(realm.newArray(error)));
        } catch (Thrown thrown) {
            outcome.reject(thrown.value(realm));
        }
        asAwaited(outcome)
                .whenSettled(
                        LABEL,
                        caught -> {
                            try {
                                judge(call, ((JsArray) caught).denseAt(0), wanted, "rejection");
                                verdict.resolve(Undefined.VALUE);
                            } catch (Thrown thrown) {
                                verdict.reject(thrown.value(realm));
                            }
                        },
                        verdict::reject);
        return verdict;
    }

    /** Before Node 12, {@code await} wraps even a native promise in another one. */
    private JsPromise asAwaited(Value value) {
        if (realm.has(LanguageChange.FAST_AWAIT)) {
            return JsPromise.of(realm, value);
        }
        JsPromise wrapper = new JsPromise(realm);
        wrapper.resolve(value);
        return wrapper;
    }

    private Value awaited(Value given) {
        Value promise = given instanceof JsFunction ? given.call(Undefined.VALUE) : given;
        if (!NodeErrors.option(Arguments.known(promise), "then").isCallable()) {
            String code = promise == given ? "ERR_INVALID_ARG_TYPE" : "ERR_INVALID_RETURN_VALUE";
            throw NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, code, Marks.unknown("a promise was expected"));
        }
        return promise;
    }

    /** Throws unless the error, null if there was none, is as wanted. The kind names it in messages. */
    private void judge(Call call, @Nullable Value caught, boolean wanted, String kind) {
        checkExpectation(call, caught, wanted);
        boolean onlyMessage = call.argument(1) instanceof JsString;
        Value expected = onlyMessage ? Undefined.VALUE : call.argument(1);
        Value message = call.argument(onlyMessage ? 1 : 2);
        String ending = message.isTruthy() ? ": " + message.toText() : ".";
        if (caught == null && wanted) {
            Value name = NodeErrors.option(expected, "name");
            String text = "Missing expected " + kind + (name.isTruthy() ? " (" + name.toText() + ")" : "") + ending;
            throw errors.failure(Undefined.VALUE, expected, call.name(), realm.text(text), "");
        }
        if (caught == null || (wanted && fits(caught, expected))) {
            return;
        }
        boolean passesOn = wanted
                ? expected.isCallable() && !realm.has(CoreChange.ASSERT_WRAPS_WRONG_ERROR)
                : !fits(caught, expected);
        if (passesOn) {
            throw new Thrown(caught);
        }
        if (wanted) {
            throw errors.failure(caught, expected, call.name(), message, Marks.unknown("mismatch"));
        }
        String actual = NodeErrors.option(caught, "message").toText();
        String text = "Got unwanted " + kind + ending + "\nActual message: \"" + actual + "\"";
        throw errors.failure(caught, expected, call.name(), realm.text(text), "");
    }

    /** Node refuses some expectations at once, and others only when there is an error to hold against them. */
    private void checkExpectation(Call call, @Nullable Value caught, boolean wanted) {
        Value expected = call.argument(1);
        boolean isText = expected instanceof JsString;
        if (expected instanceof Unknown
                || expected.isNullish()
                || expected.isCallable()
                || expected instanceof JsRegExp) {
            return;
        }
        if (!wanted) {
            if (caught != null && !isText && expected.isTruthy()) {
                throw NodeErrors.invalidArgType(
                        realm, "expected", "of type function or an instance of RegExp", expected);
            }
        } else if (isText ? call.count() == 3 : !(expected instanceof JsObject)) {
            throw NodeErrors.invalidArgType(
                    realm, "error", "of type function or an instance of Error, RegExp, or Object", expected);
        } else if (isText && expected.equals(caught instanceof JsObject error ? error.get(Names.MESSAGE) : caught)) {
            String subject = caught instanceof JsObject ? "The error message \"" : "The error \"";
            throw NodeErrors.thrown(
                    realm,
                    Intrinsic.TYPE_ERROR,
                    "ERR_AMBIGUOUS_ARGUMENT",
                    "The \"error/message\" argument is ambiguous. " + subject + expected.toStr()
                            + "\" is identical to the message.");
        } else if (caught instanceof JsObject
                && expected instanceof JsObject object
                && !(object instanceof JsError)
                && object.enumerableKeys().isEmpty()) {
            throw NodeErrors.invalidArgValue(realm, "error", "may not be an empty object", expected);
        }
    }

    /** The expectation is a class, a test function, a pattern, or an object of properties to compare. */
    private boolean fits(Value caught, Value expected) {
        if (expected instanceof JsRegExp pattern) {
            return pattern.invoke("test", realm.text(caught.toText())).isTruthy();
        }
        if (expected instanceof JsFunction test) {
            Value prototype = test.get(Names.PROTOTYPE);
            if (prototype instanceof JsObject && Operators.ordinaryHasInstance(test, caught)) {
                return true;
            }
            JsObject errorClass = realm.intrinsic(Intrinsic.ERROR).constructor();
            boolean isErrorClass = test == errorClass || Operators.ordinaryHasInstance(errorClass, prototype);
            return !isErrorClass && test.call(realm.newObject(), caught) == JsBoolean.TRUE;
        }
        if (!(expected instanceof JsObject properties)) {
            return true;
        }
        List<Key> keys = properties.enumerableKeys();
        if (properties instanceof JsError) {
            keys.addAll(List.of(Names.NAME, Names.MESSAGE));
        }
        return caught instanceof JsObject actual
                && keys.stream().allMatch(key -> actual.has(key) && fitsProperty(actual.get(key), properties.get(key)));
    }

    private boolean fitsProperty(Value actual, Value expected) {
        return (expected instanceof JsRegExp && actual.typeOf().equals("string"))
                ? fits(actual, expected)
                : DeepEquality.holds(realm, actual, expected, true);
    }
}
