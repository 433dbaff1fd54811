package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;

/** A class written in Java. Its members are defined when its constructor or prototype is first looked into. */
public abstract class NativeClass {
    protected final Realm realm;
    private final String name;
    private final int arity;
    private final @Nullable NativeClass parent;
    private @Nullable JsObject prototype;
    private @Nullable NativeFunction constructor;

    protected NativeClass(Realm realm, String name, int arity, @Nullable NativeClass parent) {
        this.realm = realm;
        this.name = name;
        this.arity = arity;
        this.parent = parent;
    }

    public final String declaredName() {
        return name;
    }

    /** Handles {@code new}; the new object's prototype is {@code call.prototypeOr(prototype())}. */
    protected abstract Value construct(Call call);

    /** Handles a call without {@code new}. */
    protected Value callWithoutNew(Call call) {
        throw Thrown.typeError("Constructor " + name + " requires 'new'");
    }

    protected void definePrototype(Members members) {}

    /** Runs after {@link #definePrototype}, to add the real members that have no model. See {@link Gaps}. */
    protected void completePrototype(JsObject prototype) {}

    protected void defineStatics(Members members) {}

    /** Override it for a prototype that is not a plain object, and call {@link #installPrototype} on that. */
    protected JsObject createPrototype() {
        return new Prototype(parent != null ? parent.prototype() : realm.prototype(Intrinsic.OBJECT));
    }

    protected final void installPrototype(JsObject target) {
        target.put(Names.CONSTRUCTOR, constructor(), Property.HIDDEN);
        definePrototype(membersOf(target));
        completePrototype(target);
    }

    /** Whether its constructor and all its members are {@linkplain Members#isolated isolated}. */
    protected boolean isIsolated() {
        return false;
    }

    private Members membersOf(JsObject target) {
        return isIsolated() ? new Members(realm, target).isolated() : new Members(realm, target);
    }

    public final JsObject prototype() {
        if (prototype == null) {
            prototype = realm.run.makeLazily(this::createPrototype);
            ForeignObjects.notePrototype(this, prototype);
        }
        return prototype;
    }

    public final NativeFunction constructor() {
        if (constructor == null) {
            constructor = new Constructor(parent != null ? parent.constructor() : realm.prototype(Intrinsic.FUNCTION));
            if (isIsolated()) {
                constructor.declareIsolated();
            }
        }
        return constructor;
    }

    /** A plain prototype whose members wait until they are needed. */
    protected class Prototype extends JsObject {
        public Prototype(@Nullable JsObject inherited) {
            super(inherited);
            deferInstall();
        }

        @Override
        protected void install() {
            installPrototype(this);
        }
    }

    private final class Constructor extends NativeFunction {
        Constructor(JsObject inherited) {
            super(
                    NativeClass.this.realm,
                    inherited,
                    name,
                    arity,
                    call -> call.newTarget() == null ? callWithoutNew(call) : NativeClass.this.construct(call));
        }

        @Override
        protected void install() {
            super.install();
            put(Names.PROTOTYPE, prototype(), 0);
            defineStatics(membersOf(this));
        }

        @Override
        public boolean isConstructor() {
            return true;
        }

        @Override
        public Value construct(Value[] arguments, JsObject newTarget) {
            realm.run.budget.allocateObject(64);
            return run(new Call(this, Undefined.VALUE, arguments, newTarget));
        }
    }
}
