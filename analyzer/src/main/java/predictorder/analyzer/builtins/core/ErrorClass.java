package predictorder.analyzer.builtins.core;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.CallSites;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** Error and each of its subclasses: https://tc39.es/ecma262/#sec-error-objects */
public final class ErrorClass extends BuiltinClass {
    private static final JsString CAUSE = JsString.of("cause");

    private ErrorClass(Realm realm, String name, @Nullable NativeClass parent) {
        super(realm, name, messagePosition(name) + 1, parent);
    }

    public static NativeClass create(Realm realm, String name) {
        return new ErrorClass(realm, name, name.equals("Error") ? null : realm.intrinsic(Intrinsic.ERROR));
    }

    /** SuppressedError, the one error class that is not an {@link Intrinsic}. */
    public static NativeClass suppressedError(Realm realm) {
        return realm.part(
                ErrorClass.class, owner -> new ErrorClass(owner, "SuppressedError", owner.intrinsic(Intrinsic.ERROR)));
    }

    /** The SuppressedError for an error that was thrown while another was already being thrown. */
    static Value suppressing(Realm realm, Value error, Value suppressed) {
        return suppressedError(realm)
                .constructor()
                .call(Undefined.VALUE, error, suppressed, JsString.of("An error was suppressed during disposal"));
    }

    private static int messagePosition(String name) {
        return switch (name) {
            case "AggregateError" -> 1;
            case "SuppressedError" -> 2;
            default -> 0;
        };
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.value("name", JsString.of(className));
        members.value("message", JsString.EMPTY);
        if (className.equals("Error")) {
            members.pure(UnknownType.STRING)
                    .method("toString", 0, call -> realm.text(JsError.text(receiver(call, JsObject.class))));
        }
    }

    @Override
    protected void staticMembers(Members members) {
        if (className.equals("Error")) {
            members.procedure("captureStackTrace", 2, this::captureStackTrace);
            members.pure(UnknownType.BOOLEAN).method("isError", 1, ErrorClass::isError);
            members.enumerable().value("stackTraceLimit", JsNumber.of(10));
        }
    }

    @Override
    protected Value construct(Call call) {
        JsError error = new JsError(realm, call.prototypeOr(prototype())).markOfLanguage();
        int messageAt = messagePosition(className);
        error.describeAs(call.argument(messageAt));
        // V8 leaves out the frames of a subclass's constructors.
        if (error.getPrototype() == prototype() && CallSites.matterHere(realm)) {
            JsError.captureStackLazily(realm, error, true);
        }
        if (className.equals("SuppressedError")) {
            error.put(JsString.of("error"), call.argument(0), Property.HIDDEN);
            error.put(JsString.of("suppressed"), call.argument(1), Property.HIDDEN);
        } else if (call.argument(messageAt + 1) instanceof JsObject options
                && realm.has(LibraryChange.ERROR_CAUSE)
                && options.has(CAUSE)) {
            error.put(CAUSE, options.get(CAUSE), Property.HIDDEN);
        }
        if (className.equals("AggregateError")) {
            Value errors = realm.newArray(Iteration.toList(realm, call.argument(0)));
            error.put(JsString.of("errors"), errors, Property.HIDDEN);
        }
        return error;
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return construct(call);
    }

    private void captureStackTrace(Call call) {
        JsError.captureStackLazily(
                realm,
                Arguments.object(call.argument(0), "Invalid argument %"),
                call.argument(1).isUndefined());
    }

    private static Value isError(Call call) {
        return JsBoolean.of(Arguments.asObject(call.argument(0)) instanceof JsError);
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
