package predictorder.analyzer.testing.kit;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** {@code toThrow}. */
final class ThrowMatcher {
    private ThrowMatcher() {}

    static boolean holds(Match match) {
        Value thrown = thrownBy(match);
        if (thrown == null) {
            match.received = () -> "nothing was thrown";
            return false;
        }
        match.showReceived(thrown);
        match.nextSubject = thrown;
        Value expected = match.argument(0);
        if (expected.isUndefined()) {
            return true;
        }
        if (ValueMatchers.isString(expected)) {
            return ValueMatchers.includes(match.realm, messageOf(match, thrown), expected);
        }
        if (expected instanceof JsRegExp) {
            return ValueMatchers.finds(match.realm, expected, messageOf(match, thrown));
        }
        if (Arguments.known(expected).isCallable()) {
            return ValueMatchers.isInstance(match.kit, thrown, expected);
        }
        if (!match.kit.isJest() || Likeness.isAsymmetric(expected)) {
            return Likeness.equal(match.kit, thrown, expected);
        }
        if (!(expected instanceof JsObject error)
                || Likeness.isDefined(error.get("cause"))
                || (thrown instanceof JsObject object && Likeness.isDefined(object.get("cause")))) {
            throw match.unsupported();
        }
        boolean typeCounts = error instanceof JsError
                && thrown instanceof JsObject
                && !error.constructorName().equals("Error");
        return Equality.strict(messageOf(match, thrown), error.get(Names.MESSAGE))
                && (!typeCounts || ValueMatchers.isInstance(match.kit, thrown, error.get(Names.CONSTRUCTOR)));
    }

    /** Null if nothing is thrown. Of the results of a promise, Jest takes only an error as thrown. */
    private static @Nullable Value thrownBy(Match match) {
        Value actual = Arguments.known(match.actual);
        boolean rejected = match.flags.contains("rejects");
        boolean promised = rejected || match.flags.contains("resolves");
        if (match.kit.isJest() ? promised && Likeness.isError(match.realm, actual) : rejected) {
            return actual;
        }
        if (!actual.isCallable()) {
            match.require(promised, "received value must be a function");
            return null;
        }
        try {
            actual.call(Undefined.VALUE);
            return null;
        } catch (Thrown thrown) {
            return thrown.value(match.realm);
        }
    }

    private static Value messageOf(Match match, Value thrown) {
        Value message = thrown instanceof JsObject error ? error.get(Names.MESSAGE) : thrown;
        if (ValueMatchers.isString(message)) {
            return message;
        }
        if (!match.kit.isJest()) {
            throw match.unsupported();
        }
        return match.realm.text(thrown.toText());
    }
}
