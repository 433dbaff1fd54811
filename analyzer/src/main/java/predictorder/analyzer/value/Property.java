package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;

/**
 * A property descriptor. One that an object returns is complete; one given to {@link JsObject#define} may leave fields
 * null and attributes unmentioned.
 *
 * @param flags the attributes that are true
 * @param mentioned the attributes that are present
 */
public record Property(
        @Nullable Value value,
        @Nullable Value getter,
        @Nullable Value setter,
        int flags,
        int mentioned) {
    public static final int WRITABLE = 1;
    public static final int ENUMERABLE = 2;
    public static final int CONFIGURABLE = 4;
    public static final int ALL = WRITABLE | ENUMERABLE | CONFIGURABLE;

    /** The attributes of a method: writable and configurable. */
    public static final int HIDDEN = WRITABLE | CONFIGURABLE;

    public static Property data(Value value, int flags) {
        return new Property(value, null, null, flags, ALL);
    }

    public static Property accessor(@Nullable Value getter, @Nullable Value setter, int flags) {
        return new Property(null, getter, setter, flags & ~WRITABLE, ENUMERABLE | CONFIGURABLE);
    }

    /** Changes the value and leaves the attributes. */
    public static Property valueOnly(Value value) {
        return new Property(value, null, null, 0, 0);
    }

    public boolean isAccessor() {
        return getter != null || setter != null;
    }

    public boolean isData() {
        return value != null || (mentioned & WRITABLE) != 0;
    }

    public boolean is(int attribute) {
        return (flags & attribute) != 0;
    }

    public Value valueOrUndefined() {
        return value == null ? Undefined.VALUE : value;
    }

    /** What reading the property gives. */
    public Value read(Value receiver) {
        return getter == null || getter.isUndefined() ? valueOrUndefined() : getter.call(receiver, Value.NONE);
    }

    /**
     * The complete property that results from defining this one, or null if that is not allowed.
     * https://tc39.es/ecma262/#sec-validateandapplypropertydescriptor
     */
    public @Nullable Property appliedTo(@Nullable Property current, boolean extensible) {
        if (current == null ? !extensible : !current.is(CONFIGURABLE) && !fitsFixed(current)) {
            return null;
        }
        Property old = current == null ? data(Undefined.VALUE, 0) : current;
        int merged = (old.flags & ~mentioned) | (flags & mentioned);
        if (isAccessor() || (old.isAccessor() && !isData())) {
            return accessor(firstPresent(getter, old.getter), firstPresent(setter, old.setter), merged);
        }
        return data(firstPresent(value, old.value), merged);
    }

    private boolean fitsFixed(Property current) {
        if (((flags ^ current.flags) & mentioned & (CONFIGURABLE | ENUMERABLE)) != 0) {
            return false;
        }
        if (current.isAccessor()) {
            return !isData()
                    && (getter == null || getter == current.getter)
                    && (setter == null || setter == current.setter);
        }
        boolean unchanged = !is(WRITABLE) && (value == null || Equality.sameValue(value, current.valueOrUndefined()));
        return !isAccessor() && (current.is(WRITABLE) || unchanged);
    }

    private static Value firstPresent(@Nullable Value first, @Nullable Value second) {
        return first != null ? first : second != null ? second : Undefined.VALUE;
    }
}
