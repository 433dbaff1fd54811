package predictorder.analyzer.value;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.NotCompared;

/**
 * An ordinary object: https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots. A subclass with
 * internal state adds fields; one with unusual properties extends {@link ExoticObject}.
 */
public class JsObject extends Value {
    private static final int LONGEST_CHAIN = 10_000;

    /** The shape of an object whose first properties are still to be made. */
    private static final Shape DEFERRED = new Shape(false);

    private @Nullable JsObject prototype;
    Shape shape;
    Value[] slots = NONE;
    private boolean extensible = true;

    /** Whether the host has a prototype of its own in place of this one; see {@link ForeignObjects}. */
    boolean hasForeignTwin;

    boolean isForeign;

    @NotCompared(CACHE)
    private transient @Nullable Shape childShape;

    /** Null unless its run records what each task reads and writes. */
    @NotCompared(NotCompared.Ground.ANALYSIS)
    final transient @Nullable AccessLog accesses;

    public JsObject(@Nullable JsObject prototype) {
        this.accesses = prototype != null ? prototype.accesses : AccessLog.ofThisThread();
        this.prototype = prototype;
        this.shape = prototype == null ? new Shape(false) : prototype.childShape();
        this.isForeign = prototype != null && prototype.hasForeignTwin && ForeignObjects.isHostAtWork();
        if (accesses != null) {
            accesses.made(this);
        }
    }

    JsObject(JsObject prototype, Shape shape, Value[] slots) {
        this.accesses = prototype.accesses;
        this.prototype = prototype;
        this.shape = shape;
        this.slots = slots;
    }

    /** Makes {@link #install} run before the properties are first looked at. Call it from a constructor. */
    protected final void deferInstall() {
        shape = DEFERRED;
    }

    /** Adds the first properties of an object that called {@link #deferInstall}. */
    protected void install() {}

    /** Whether many objects install the same few properties, so that sharing a shape pays. False if exotic. */
    protected boolean installsLikeOthers() {
        return false;
    }

    /** The key of a place in the array that holds its properties' values; null for any other array. */
    public final @Nullable String nameOfSlot(Object values, int slot) {
        Key key = values == slots && slot < shape.size() ? shape.keyAt(slot) : null;
        return key == null ? null : key.functionName();
    }

    final Shape childShape() {
        if (childShape == null) {
            refuseLongChain(this);
            childShape = new Shape(true);
        }
        return childShape;
    }

    /** A lookup walks the chain of prototypes without paying for each link, so the chain has to stay short. */
    private static void refuseLongChain(@Nullable JsObject first) {
        int links = 0;
        for (JsObject link = first; link != null; link = link.prototype) {
            if (++links > LONGEST_CHAIN) {
                throw Stop.limit(Phrase.of("run.limit-prototypes", LONGEST_CHAIN));
            }
        }
    }

    /** Reports the use of a property, or of a part such as {@link AccessLog#INNER}, to the reduced search. */
    public final void note(Object key, Use use) {
        if (accesses != null && key instanceof UnknownKey) {
            // It may turn out to be any key.
            accesses.writeAll(this);
        } else if (accesses != null) {
            accesses.note(
                    this, key instanceof Key name && name.arrayIndex() >= 0 ? (Object) name.arrayIndex() : key, use);
        }
    }

    /** Reports a read of a variable that this object shows as a property. */
    protected final void noteRead(Object variable) {
        if (accesses != null) {
            accesses.read(variable, AccessLog.INNER);
        }
    }

    /** Reports a change that is rare, or whose readers are not kept track of. It conflicts with every other task. */
    protected final void touchHost() {
        if (accesses != null) {
            accesses.touchHost();
        }
    }

    /** The slot of a property that is being read, or -1. */
    final int slotOf(Key key) {
        if (accesses != null) {
            note(key, Use.READ);
        }
        return shape().find(key);
    }

    final Shape shape() {
        if (shape == DEFERRED) {
            shape = prototype != null && installsLikeOthers() ? prototype.childShape() : new Shape(false);
            if (accesses == null) {
                install();
            } else {
                accesses.makeLazily(this, () -> {
                    install();
                    return this;
                });
            }
        }
        return shape;
    }

    public @Nullable JsObject getPrototype() {
        note(AccessLog.WHOLE, Use.READ);
        return prototype;
    }

    public boolean setPrototype(@Nullable JsObject next) {
        if (next == prototype || !extensible) {
            return next == prototype;
        }
        for (JsObject link = next; link != null; link = link.prototype) {
            if (link == this) {
                return false;
            }
        }
        refuseLongChain(next);
        note(AccessLog.WHOLE, Use.WRITE);
        shape = shape().owned();
        prototype = next;
        return true;
    }

    public boolean isExtensible() {
        note(AccessLog.WHOLE, Use.READ);
        return extensible;
    }

    public boolean preventExtensions() {
        note(AccessLog.WHOLE, Use.WRITE);
        shape = shape().owned();
        extensible = false;
        return true;
    }

    public @Nullable Property getOwn(Key key) {
        int slot = slotOf(key);
        if (slot < 0) {
            return null;
        }
        Value held = resolved(slot);
        return held instanceof Indirect.Accessor accessor
                ? Property.accessor(accessor.getter, accessor.setter, shape.flagsAt(slot))
                : Property.data(held, shape.flagsAt(slot));
    }

    private Value resolved(int slot) {
        Value held = slots[slot];
        if (held instanceof Gaps gaps) {
            touchHost();
            return gaps.read(Objects.requireNonNull(shape.keyAt(slot)));
        }
        if (held instanceof Indirect.Deferred deferred) {
            held = accesses == null ? deferred.create.get() : accesses.makeLazily(this, deferred.create);
            slots[slot] = held;
        }
        return held;
    }

    /** [[DefineOwnProperty]]. */
    public boolean define(Key key, Property change) {
        Property result = change.appliedTo(getOwn(key), extensible);
        if (result == null) {
            return false;
        }
        Value getter = result.getter();
        Value setter = result.setter();
        Value held =
                getter != null && setter != null ? new Indirect.Accessor(getter, setter) : result.valueOrUndefined();
        put(key, held, result.flags());
        return true;
    }

    /** Adds or replaces a data property with no checks. Not for the indexes of an array or an exotic object's keys. */
    public final void put(Key key, Value value, int flags) {
        int slot = slotOf(key);
        note(key, Use.WRITE);
        if (slot < 0) {
            // Indexes are listed in ascending order, whichever came first.
            note(
                    AccessLog.KEYS,
                    (accesses != null && key instanceof JsString && key.arrayIndex() >= 0) ? Use.ADD : Use.APPEND);
            append(shape.with(key, flags), value);
            return;
        }
        if (shape.flagsAt(slot) != flags) {
            note(AccessLog.KEYS, Use.WRITE);
        }
        shape = shape.withFlags(slot, flags);
        slots[slot] = value;
    }

    /** Takes on a shape that has one more property. */
    final void append(Shape grown, Value value) {
        int slot = grown.size() - 1;
        if (slot == slots.length) {
            Value[] larger = new Value[Math.max(4, slot * 2)];
            System.arraycopy(slots, 0, larger, 0, slot);
            slots = larger;
        }
        shape = grown;
        slots[slot] = value;
    }

    /** Adds or replaces a plain property with no checks, and returns this object for the next one. */
    public final JsObject put(String name, Value value) {
        put(JsString.of(name), value, Property.ALL);
        return this;
    }

    public boolean hasOwn(Key key) {
        return slotOf(key) >= 0;
    }

    public boolean has(Key key) {
        return hasOwn(key) || (prototype != null && prototype.has(key));
    }

    public Value get(Key key, Value receiver) {
        int slot = slotOf(key);
        if (slot < 0) {
            return prototype == null ? Undefined.VALUE : prototype.get(key, receiver);
        }
        Value held = resolved(slot);
        if (held instanceof Indirect.Accessor accessor) {
            return accessor.getter.isUndefined() ? Undefined.VALUE : accessor.getter.call(receiver, NONE);
        }
        return held;
    }

    /** [[Set]]. False when the assignment is refused. */
    public boolean set(Key key, Value value, Value receiver) {
        int slot = shape().find(key);
        if (slot >= 0 && receiver == this && (shape.flagsAt(slot) & Property.WRITABLE) != 0) {
            if (accesses != null && key instanceof JsString && key.arrayIndex() < 0) {
                accesses.store(this, key, value);
            } else {
                note(key, Use.WRITE);
            }
            slots[slot] = value;
            return true;
        }
        note(key, Use.READ);
        if (slot >= 0 && slots[slot] instanceof Gaps gaps) {
            touchHost();
            return gaps.write(key, value, receiver);
        }
        return setThrough(slot < 0 ? null : getOwn(key), key, value, receiver);
    }

    /** https://tc39.es/ecma262/#sec-ordinarysetwithowndescriptor */
    protected final boolean setThrough(@Nullable Property own, Key key, Value value, Value receiver) {
        if (own == null && prototype != null) {
            return prototype.set(key, value, receiver);
        }
        Value setter = own == null ? null : own.setter();
        if (setter != null && !setter.isUndefined()) {
            setter.call(receiver, value);
            return true;
        }
        if ((own != null && !own.is(Property.WRITABLE)) || !(receiver instanceof JsObject target)) {
            return false;
        }
        Property existing = target.getOwn(key);
        if (existing == null) {
            return target.define(key, Property.data(value, Property.ALL));
        }
        return existing.is(Property.WRITABLE) && target.define(key, Property.valueOnly(value));
    }

    public boolean delete(Key key) {
        int slot = slotOf(key);
        if (slot < 0 || (shape.flagsAt(slot) & Property.CONFIGURABLE) == 0) {
            return slot < 0;
        }
        note(key, Use.WRITE);
        note(AccessLog.KEYS, Use.APPEND);
        shape = shape.without(slot);
        slots[slot] = Undefined.VALUE;
        shape.compact(slots);
        return true;
    }

    /** A new list, in the {@link OwnKeyOrder}. */
    public List<Key> ownKeys() {
        note(AccessLog.KEYS, Use.READ);
        return OwnKeyOrder.of(shape());
    }

    /** The own enumerable string keys, as {@code Object.keys} lists them. */
    public final List<Key> enumerableKeys() {
        List<Key> keys = new ArrayList<>();
        for (Key key : Gaps.requireAllFields(this).ownKeys()) {
            if (!(key instanceof JsSymbol) && isEnumerable(key)) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** Whether it has the key as an own enumerable property. A lazy value is not made for this. */
    public final boolean isEnumerable(Key key) {
        int slot = this instanceof ExoticObject ? -1 : slotOf(key);
        if (slot >= 0) {
            return (shape.flagsAt(slot) & Property.ENUMERABLE) != 0;
        }
        Property own = getOwn(key);
        return own != null && own.is(Property.ENUMERABLE);
    }

    public final Value get(Key key) {
        return get(key, this);
    }

    public final Value get(String name) {
        return get(JsString.of(name), this);
    }

    /** False if it certainly has no own property whose key is an index. */
    boolean mayHaveIndexes() {
        note(AccessLog.KEYS, Use.READ);
        return shape.hasHadIndex();
    }

    final boolean inheritsIndexes() {
        for (JsObject link = prototype; link != null; link = link.prototype) {
            if (link.mayHaveIndexes()) {
                return true;
            }
        }
        return false;
    }

    public Value getIndex(long index) {
        return get(JsString.ofIndex(index), this);
    }

    public boolean hasIndex(long index) {
        return has(JsString.ofIndex(index));
    }

    public boolean setIndex(long index, Value value) {
        return set(JsString.ofIndex(index), value, this);
    }

    /** An assignment in strict code. */
    public final void setOrThrow(Key key, Value value) {
        if (!set(key, value, this)) {
            throw Refusals.assignment(this, key);
        }
    }

    public final void setOrThrow(String name, Value value) {
        setOrThrow(JsString.of(name), value);
    }

    public final void defineOrThrow(Key key, Property change) {
        if (!define(key, change)) {
            throw Refusals.definition(this, key);
        }
    }

    public final void deleteOrThrow(Key key) {
        if (!delete(key)) {
            throw Refusals.deletion(this, key);
        }
    }

    /** Calls the method of that name on this object. */
    public final Value invoke(String name, Value... arguments) {
        return get(name).call(this, arguments);
    }

    /** LengthOfArrayLike. */
    public long length() {
        return get(Names.LENGTH).toLength();
    }

    /** IsArray, which sees through a proxy. */
    public boolean isArray() {
        return false;
    }

    /** The name of the nearest constructor, found without running the program's code. */
    public final String constructorName() {
        for (JsObject link = this; link != null; link = link.prototype) {
            if (link.peek(Names.CONSTRUCTOR) instanceof JsFunction function
                    && !function.name().isEmpty()) {
                return function.name();
            }
        }
        return "Object";
    }

    /** The value of an own stored data property, or undefined. It runs no getter and no trap. */
    public final Value peek(Key key) {
        int slot = slotOf(key);
        Value held = slot < 0 || slots[slot] instanceof Gaps ? Undefined.VALUE : resolved(slot);
        return held instanceof Indirect ? Undefined.VALUE : held;
    }

    @Override
    public String typeOf() {
        return isCallable() ? "function" : "object";
    }

    @Override
    public final boolean isTruthy() {
        return true;
    }

    @Override
    public final Value toPrimitive(String hint) {
        return ToPrimitive.of(this, hint);
    }

    @Override
    public final double toNumber() {
        return toPrimitive("number").toNumber();
    }

    @Override
    public final Value toNumeric() {
        return toPrimitive("number").toNumeric();
    }

    @Override
    public final String toStr() {
        return toPrimitive("string").toStr();
    }

    @Override
    public final String toText() {
        return toPrimitive("string").toText();
    }

    @Override
    public final Key toKey() {
        return toPrimitive("string").toKey();
    }

    @Override
    public final Key toKeyOf(Value holder) {
        return toPrimitive("string").toKeyOf(holder);
    }

    @Override
    public String describe() {
        return prototype == null ? "[object Object]" : "#<" + constructorName() + ">";
    }
}
