package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An array: https://tc39.es/ecma262/#sec-array-exotic-objects. Plain elements are kept densely, with null for a hole.
 * A far index or an element with other attributes makes the array sparse, and all its elements ordinary properties.
 */
public final class JsArray extends JsObject {
    public static final long MAX_LENGTH = 0xFFFFFFFFL;
    private static final int WIDEST_GAP = 1 << 20;

    private @Nullable Value[] elements;
    private long length;
    private boolean sparse;
    private boolean lengthWritable = true;

    /** Takes over the array of elements. */
    public JsArray(@Nullable JsObject prototype, @Nullable Value[] elements) {
        super(prototype);
        this.elements = elements;
        this.length = elements.length;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public boolean isArray() {
        return true;
    }

    /** The element if it is stored densely; null for a hole or anything that needs the general path. */
    public @Nullable Value denseAt(long index) {
        return index >= 0 && index < elements.length ? elements[(int) index] : null;
    }

    /** Appends, as to an array that the program has not yet seen. */
    public void add(Value value) {
        defineIndex(length, value);
    }

    /** CreateDataPropertyOrThrow. */
    public void defineIndex(long index, Value value) {
        if (canStoreDensely(index)) {
            store((int) index, value);
        } else {
            defineOrThrow(JsString.ofIndex(index), Property.data(value, Property.ALL));
        }
    }

    private boolean canStoreDensely(long index) {
        return !sparse && isExtensible() && lengthWritable && index < Math.min(elements.length + WIDEST_GAP, 1 << 26);
    }

    private void store(int index, Value value) {
        if (index >= elements.length) {
            elements = Arrays.copyOf(elements, Math.max(index + 1, elements.length * 3 / 2 + 4));
        }
        elements[index] = value;
        length = Math.max(length, index + 1L);
    }

    @Override
    public Value getIndex(long index) {
        Value element = denseAt(index);
        return element != null ? element : super.getIndex(index);
    }

    @Override
    public boolean hasIndex(long index) {
        return denseAt(index) != null || super.hasIndex(index);
    }

    @Override
    public boolean setIndex(long index, Value value) {
        if (denseAt(index) != null) {
            elements[(int) index] = value;
            return true;
        }
        return super.setIndex(index, value);
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        if (Names.LENGTH.equals(key)) {
            return Property.data(JsNumber.of(length), lengthWritable ? Property.WRITABLE : 0);
        }
        Value element = denseAt(key.arrayIndex());
        return element != null ? Property.data(element, Property.ALL) : super.getOwn(key);
    }

    @Override
    public boolean hasOwn(Key key) {
        return Names.LENGTH.equals(key) || denseAt(key.arrayIndex()) != null || super.hasOwn(key);
    }

    @Override
    public Value get(Key key, Value receiver) {
        if (Names.LENGTH.equals(key)) {
            return JsNumber.of(length);
        }
        Value element = denseAt(key.arrayIndex());
        return element != null ? element : super.get(key, receiver);
    }

    @Override
    public boolean set(Key key, Value value, Value receiver) {
        return setThrough(getOwn(key), key, value, receiver);
    }

    @Override
    public boolean define(Key key, Property change) {
        long index = key.arrayIndex();
        if (index < 0) {
            return Names.LENGTH.equals(key) ? defineLength(change) : super.define(key, change);
        }
        Property result = index >= length && !lengthWritable ? null : change.appliedTo(getOwn(key), isExtensible());
        if (result == null) {
            return false;
        }
        if (result.flags() == Property.ALL && (denseAt(index) != null || canStoreDensely(index))) {
            store((int) index, result.valueOrUndefined());
            return true;
        }
        makeSparse();
        length = Math.max(length, index + 1);
        return super.define(key, change);
    }

    private void makeSparse() {
        for (int index = 0; index < elements.length; index++) {
            Value element = elements[index];
            if (element != null) {
                put(JsString.ofIndex(index), element, Property.ALL);
            }
        }
        elements = NONE;
        sparse = true;
    }

    /** https://tc39.es/ecma262/#sec-arraysetlength */
    private boolean defineLength(Property change) {
        Value requested = change.value();
        long next = requested == null ? length : requested.toUint32();
        if (requested != null && (double) next != requested.toNumber()) {
            throw Thrown.rangeError("Invalid array length");
        }
        Value number = requested == null ? null : JsNumber.of(next);
        Property result = new Property(number, change.getter(), change.setter(), change.flags(), change.mentioned())
                .appliedTo(getOwn(Names.LENGTH), true);
        if (result == null) {
            return false;
        }
        lengthWritable = result.is(Property.WRITABLE);
        length = next < length ? truncate(next) : next;
        return length == next;
    }

    /** Returns the length that is left, which an element that cannot be deleted keeps larger. */
    private long truncate(long next) {
        if (next < elements.length) {
            Arrays.fill(elements, (int) next, (int) Math.min(length, elements.length), null);
        }
        List<Key> keys = sparse ? super.ownKeys() : List.of();
        for (int i = keys.size() - 1; i >= 0; i--) {
            Key key = keys.get(i);
            if (key.arrayIndex() >= next && !delete(key)) {
                return key.arrayIndex() + 1;
            }
        }
        return next;
    }

    @Override
    public boolean delete(Key key) {
        if (denseAt(key.arrayIndex()) != null) {
            elements[(int) key.arrayIndex()] = null;
            return true;
        }
        return !Names.LENGTH.equals(key) && super.delete(key);
    }

    @Override
    public List<Key> ownKeys() {
        List<Key> keys = new ArrayList<>();
        for (int index = 0; index < elements.length; index++) {
            if (elements[index] != null) {
                keys.add(JsString.ofIndex(index));
            }
        }
        keys.addAll(super.ownKeys());
        int firstName = 0;
        while (firstName < keys.size() && keys.get(firstName).arrayIndex() >= 0) {
            firstName++;
        }
        keys.add(firstName, Names.LENGTH);
        return keys;
    }

    @Override
    public String describe() {
        return "[object Array]";
    }
}
