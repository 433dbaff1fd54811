package predictorder.analyzer.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.state.NotCompared;

/** The key of a class's {@code #name}. An object stores it like any other, but never lists it. */
public final class PrivateName extends Key {
    private final String name;

    /** For a method or accessor, how an error describes the objects that have it: "an instance of class A". */
    private @Nullable String brand;

    /** Where an object last had it. The instances of one class all have it there. */
    @NotCompared(NotCompared.Ground.CACHE)
    private transient int likelySlot;

    public PrivateName(String name) {
        this.name = name;
    }

    @Override
    public String functionName() {
        return name;
    }

    @Override
    public String typeOf() {
        return "symbol";
    }

    @Override
    public boolean isTruthy() {
        return true;
    }

    @Override
    public double toNumber() {
        return Double.NaN;
    }

    @Override
    public String toStr() {
        return name;
    }

    public void declareMethodOf(String className, boolean isStatic) {
        brand = (isStatic ? "class " : "an instance of class ") + (className.isEmpty() ? "anonymous" : className);
    }

    private Thrown missing(String access) {
        return Thrown.typeError(
                brand != null
                        ? "Receiver must be " + brand
                        : "Cannot " + access + " an object whose class did not declare it");
    }

    public boolean isIn(JsObject object) {
        return slotIn(object) >= 0;
    }

    private int slotIn(JsObject object) {
        Shape shape = object.shape;
        if (object.accesses == null && likelySlot < shape.size() && shape.keyAt(likelySlot) == this) {
            return likelySlot;
        }
        int slot = object.slotOf(this);
        likelySlot = Math.max(slot, 0);
        return slot;
    }

    /** Adds a field, which is writable, or a method or accessor. Even a proxy or a frozen object takes one. */
    public void addTo(JsObject object, Property member) {
        if (isIn(object)) {
            throw Thrown.typeError("Cannot initialize " + name + " twice on the same object");
        }
        Value held = member.isAccessor()
                ? new Indirect.Accessor(
                        Objects.requireNonNullElse(member.getter(), Undefined.VALUE),
                        Objects.requireNonNullElse(member.setter(), Undefined.VALUE))
                : member.valueOrUndefined();
        object.put(this, held, member.flags());
    }

    public Value read(Value base) {
        int slot = base instanceof JsObject object ? slotIn(object) : -1;
        if (slot < 0) {
            throw missing("read private member " + name + " from");
        }
        Value held = ((JsObject) base).slots[slot];
        if (!(held instanceof Indirect.Accessor accessor)) {
            return held;
        }
        if (accessor.getter.isUndefined()) {
            throw Thrown.typeError("'" + name + "' was defined without a getter");
        }
        return accessor.getter.call(base, NONE);
    }

    public void write(Value base, Value value) {
        int slot = base instanceof JsObject object ? slotIn(object) : -1;
        if (slot < 0) {
            throw missing("write private member " + name + " to");
        }
        JsObject object = (JsObject) base;
        if (object.slots[slot] instanceof Indirect.Accessor accessor) {
            if (accessor.setter.isUndefined()) {
                throw Thrown.typeError("'" + name + "' was defined without a setter");
            }
            accessor.setter.call(base, value);
        } else if ((object.shape.flagsAt(slot) & Property.WRITABLE) == 0) {
            throw Thrown.typeError("Private method '" + name + "' is not writable");
        } else {
            object.note(this, Use.WRITE);
            object.slots[slot] = value;
        }
    }
}
