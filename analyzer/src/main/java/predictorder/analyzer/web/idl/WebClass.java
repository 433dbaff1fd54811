package predictorder.analyzer.web.idl;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.host.WebHost;

/** An interface of the web platform. Its members are enumerable, and its errors are in the words of the runtime. */
public abstract class WebClass extends NativeClass {
    private final String name;

    protected WebClass(Realm realm, String name, int arity, @Nullable NativeClass parent) {
        super(realm, name, arity, parent);
        this.name = name;
    }

    /** Defines the members of the prototype, which are enumerable. */
    protected abstract void defineMembers(Members members);

    @Override
    protected final void definePrototype(Members members) {
        defineMembers(members.enumerable());
        members.toStringTag(name);
    }

    @Override
    protected final void completePrototype(JsObject prototype) {
        WebHost.of(realm).completeInterface(name, prototype);
    }

    @Override
    protected Value construct(Call call) {
        throw WebErrors.typeError(
                realm,
                "ERR_ILLEGAL_CONSTRUCTOR",
                WebErrors.pick(
                        realm,
                        "Illegal constructor",
                        "Failed to construct '" + name + "': Illegal constructor",
                        "Illegal constructor."));
    }

    @Override
    protected Value callWithoutNew(Call call) {
        throw WebErrors.thrown(
                realm,
                Intrinsic.TYPE_ERROR,
                "Class constructor " + name + " cannot be invoked without 'new'",
                "Failed to construct '" + name + "': Please use the 'new' operator, this DOM object constructor"
                        + " cannot be called as a function.",
                name + " constructor: 'new' is required");
    }

    /** The receiver of a call. Node refuses one of another class with a code. */
    protected final <T> T receiver(Call call, Class<T> type) {
        if (realm.run.runtime.isNode() && !type.isInstance(call.self()) && !(call.self() instanceof Unknown)) {
            throw WebErrors.typeError(realm, "ERR_INVALID_THIS", "Value of \"this\" must be of type " + name);
        }
        return call.self(type);
    }

    /** A member of a dictionary of options, which may be left out. */
    protected final Value option(Value options, String member) {
        return options.isNullish() ? Undefined.VALUE : realm.get(options, member);
    }

    /** A browser refuses a primitive as a dictionary of options. */
    protected final Value dictionary(Value options) {
        if (!realm.run.runtime.isNode()
                && !options.isNullish()
                && !options.typeOf().equals("object")
                && !options.isCallable()) {
            throw WebErrors.invalidArgument(realm, "options", "of type object", options);
        }
        return options;
    }

    protected final String textOption(Value options, String member, String fallback) {
        Value value = option(options, member);
        return value.isUndefined() ? fallback : value.toText();
    }

    /** Throws unless the call has the arguments of these names. */
    protected final void require(Call call, String... names) {
        if (call.count() < names.length) {
            throw WebErrors.missingArguments(call, name, names);
        }
    }
}
