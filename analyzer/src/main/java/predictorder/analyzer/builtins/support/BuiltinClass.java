package predictorder.analyzer.builtins.support;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** A class of the language's library. It defines its newest members, and {@link Releases} hides those not yet there. */
public abstract class BuiltinClass extends NativeClass {
    protected final String className;

    protected BuiltinClass(Realm realm, String name, int arity) {
        this(realm, name, arity, null);
    }

    protected BuiltinClass(Realm realm, String name, int arity, @Nullable NativeClass parent) {
        super(realm, name, arity, parent);
        this.className = name;
    }

    protected abstract void prototypeMembers(Members members);

    protected void staticMembers(Members members) {}

    @Override
    protected final void definePrototype(Members members) {
        prototypeMembers(members);
        Releases.hideNewer(members.target(), realm, className, ".prototype");
    }

    @Override
    protected final void defineStatics(Members members) {
        staticMembers(members);
        Releases.hideNewer(members.target(), realm, className, "");
    }

    /** The prototypes of String, Number and Boolean wrap a primitive themselves. */
    protected final JsObject boxedPrototype(Value primitive) {
        JsObject prototype = new Boxed(realm.prototype(Intrinsic.OBJECT), primitive);
        installPrototype(prototype);
        return prototype;
    }

    protected static void defineSpecies(Members statics) {
        statics.accessor(JsSymbol.SPECIES, Call::self, null);
    }

    /** Makes a member available under a second key. */
    protected static void alias(Members members, Key alias, String original) {
        members.target().put(alias, members.target().get(original), Property.HIDDEN);
    }

    /** The receiver of a method, which must be of the given class. */
    protected final <T> T receiver(Call call, Class<T> type) {
        if (type.isInstance(call.self())) {
            return type.cast(call.self());
        }
        throw incompatibleReceiver(call);
    }

    protected final Thrown incompatibleReceiver(Call call) {
        String name = call.name();
        String method = name.startsWith("get ")
                ? "get " + className + ".prototype." + name.substring("get ".length())
                : className + ".prototype." + name;
        return Thrown.typeError("Method " + method + " called on incompatible receiver "
                + Arguments.known(call.self()).describe());
    }

    /** The primitive that a method of String, Number and their like is called on, boxed or not. */
    protected final <T> T primitiveReceiver(Call call, Class<T> type) {
        Value self = Arguments.known(call.self() instanceof Boxed boxed ? boxed.primitive : call.self());
        if (type.isInstance(self)) {
            return type.cast(self);
        }
        throw Thrown.typeError(className + ".prototype." + call.name().replace("get ", "")
                + " requires that 'this' be a " + className);
    }
}
