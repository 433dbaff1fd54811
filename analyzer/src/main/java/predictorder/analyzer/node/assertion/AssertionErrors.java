package predictorder.analyzer.node.assertion;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Inspect;

/** The {@code AssertionError} class. The part of a message that shows a difference is left unknown. */
final class AssertionErrors extends NativeClass {
    private static final int LONGEST_INLINE_COMPARISON = 10;
    private static final int LONGEST_INLINE_VALUE = 5;
    private static final String DIFFERENCE = Marks.unknown("difference");

    AssertionErrors(Realm realm) {
        super(realm, "AssertionError", 1, realm.intrinsic(Intrinsic.ERROR));
    }

    @Override
    protected Value construct(Call call) {
        JsObject options = Arguments.object(call.argument(0), "The \"options\" argument must be of type object");
        return create(
                options.get("actual"),
                options.get("expected"),
                options.get("operator").toText(),
                options.get("message"),
                DIFFERENCE);
    }

    /** A failed comparison. A message that is itself an error is thrown as it is. */
    Thrown comparison(Value actual, Value expected, String operator, Value message) {
        boolean showsDifference = operator.equals("strictEqual") || operator.equals("deepStrictEqual");
        if (showsDifference && message instanceof JsString && realm.has(CoreChange.ASSERTION_DIFF_AFTER_MESSAGE)) {
            return failure(actual, expected, operator, realm.text(message.toText() + "\n" + DIFFERENCE), "");
        }
        return failure(actual, expected, operator, message, describe(actual, expected, operator));
    }

    private String describe(Value actual, Value expected, String operator) {
        boolean deep = operator.equals("deepStrictEqual");
        boolean plain = !(actual instanceof JsObject || expected instanceof JsObject);
        if (!plain && !deep) {
            return DIFFERENCE;
        }
        String left = Inspect.value(realm, actual);
        String right = Inspect.value(realm, expected);
        if (operator.endsWith("=")) {
            return left + " " + operator + " " + right;
        }
        if (!realm.has(CoreChange.REWORDED_ASSERTIONS)) {
            return DIFFERENCE;
        }
        if (operator.equals("notStrictEqual") && left.length() <= LONGEST_INLINE_VALUE) {
            return "Expected \"actual\" to be strictly unequal to: " + left;
        }
        if (!(deep || operator.equals("strictEqual")) || left.equals(right)) {
            return DIFFERENCE;
        }
        String heading = "Expected values to be strictly " + (deep ? "deep-equal" : "equal") + ":\n";
        boolean inline = plain
                && left.length() + right.length() <= LONGEST_INLINE_COMPARISON
                && !Equality.strict(actual, expected);
        return heading + (inline ? "\n" + left + " !== " + right + "\n" : DIFFERENCE);
    }

    Thrown failure(Value actual, Value expected, String operator, Value message, String generated) {
        return new Thrown(
                message instanceof JsError ? message : create(actual, expected, operator, message, generated));
    }

    private JsError create(Value actual, Value expected, String operator, Value message, String generated) {
        JsError error = new JsError(realm, prototype());
        String codedName = "AssertionError [ERR_ASSERTION]";
        error.put(Names.NAME, JsString.of(codedName), Property.HIDDEN);
        error.describeAs(message.isNullish() ? realm.text(generated) : message);
        JsError.captureStack(realm, error);
        if (realm.has(CoreChange.PLAIN_ASSERTION_NAME)) {
            error.put(Names.NAME, JsString.of("AssertionError"), Property.HIDDEN);
        }
        error.put("generatedMessage", JsBoolean.of(message.isNullish()))
                .put("code", JsString.of("ERR_ASSERTION"))
                .put("actual", actual)
                .put("expected", expected)
                .put("operator", JsString.of(operator));
        if (realm.has(CoreChange.ASSERTION_DIFF_PROPERTY)) {
            error.put("diff", JsString.of("simple"));
        }
        return error;
    }

    @Override
    protected void definePrototype(Members members) {
        members.method(
                "toString",
                0,
                call -> realm.text("AssertionError [ERR_ASSERTION]: "
                        + realm.get(call.self(), Names.MESSAGE).toText()));
    }
}
