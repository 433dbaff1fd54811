package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;

/**
 * An array: https://tc39.es/ecma262/#sec-array-exotic-objects. Plain elements are kept densely, with null for a hole.
 * A far index or an element with other attributes makes the array sparse, and all its elements ordinary properties.
 */
public final class JsArray extends JsObject {
    public static final long MAX_LENGTH = 0xFFFFFFFFL;
    private static final int WIDEST_GAP = 1 << 20;
    private static final int LONGEST_MOVED_QUEUE = 64;

    private @Nullable Value[] elements;

    /** Where element 0 is stored. It moves up as a long queue is emptied from the front. */
    private int first;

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
        note(Names.LENGTH, Use.READ);
        return length;
    }

    @Override
    public boolean isArray() {
        return true;
    }

    /** The element if it is stored densely; null for a hole or anything that needs the general path. */
    public @Nullable Value denseAt(long index) {
        if (accesses != null && index >= 0) {
            note(index, Use.READ);
        }
        return index >= 0 && index < capacity() ? elements[first + (int) index] : null;
    }

    private int capacity() {
        return elements.length - first;
    }

    /** Whether any element can be added, changed or removed, with no accessor or inherited element to notice. */
    public boolean isPlain() {
        note(Names.LENGTH, Use.READ);
        return canStoreDensely(length) && !inheritsIndexes();
    }

    /** Puts the items in place of {@code count} elements of a {@link #isPlain} array. Returns how many others moved. */
    public int replace(int start, int count, Value[] items) {
        if (accesses != null) {
            noteReplacement(start, count, items.length);
        }
        int next = (int) length - count + items.length;
        int moved = (int) length - start - count;
        if (start == 0 && items.length == 0 && moved > LONGEST_MOVED_QUEUE && count < capacity()) {
            Arrays.fill(elements, first, first + count, null);
            first += count;
            length = next;
            return 0;
        }
        reserve(Math.max(next, (int) length));
        if (moved > 0) {
            System.arraycopy(elements, first + start + count, elements, first + start + items.length, moved);
        }
        for (int i = 0; i < items.length; i++) {
            elements[first + start + i] = items[i];
        }
        for (int index = next; index < length; index++) {
            elements[first + index] = null;
        }
        length = next;
        return moved;
    }

    private void noteReplacement(int start, int count, int added) {
        note(Names.LENGTH, Use.WRITE);
        if (start + count < length || count > 1 || added > 1) {
            note(AccessLog.WHOLE, Use.WRITE);
        } else {
            note((long) start, Use.WRITE);
        }
    }

    private void reserve(int size) {
        if (size > capacity()) {
            elements = Arrays.copyOfRange(elements, first, first + Math.max(size, capacity() * 3 / 2 + 4));
            first = 0;
        }
    }

    @Override
    boolean mayHaveIndexes() {
        return length() > 0;
    }

    /** Appends, as to an array that the program has not yet seen. */
    public void add(Value value) {
        defineIndex(length(), value);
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
        return !sparse && isExtensible() && lengthWritable && index < Math.min(capacity() + WIDEST_GAP, 1 << 26);
    }

    private void store(int index, Value value) {
        if (accesses != null) {
            note((long) index, Use.WRITE);
            // The length ends up one past the highest index, in whatever order the elements come.
            if (index >= capacity() || elements[first + index] == null) {
                note(Names.LENGTH, Use.ADD);
            }
        }
        reserve(index + 1);
        elements[first + index] = value;
        length = Math.max(length, index + 1L);
    }

    @Override
    public Value getIndex(long index) {
        Value element = denseAt(index);
        if (element != null) {
            return element;
        }
        return sparse || inheritsIndexes() ? super.getIndex(index) : Undefined.VALUE;
    }

    @Override
    public boolean hasIndex(long index) {
        return denseAt(index) != null || ((sparse || inheritsIndexes()) && super.hasIndex(index));
    }

    @Override
    public boolean setIndex(long index, Value value) {
        if (denseAt(index) != null || (canStoreDensely(index) && !inheritsIndexes())) {
            store((int) index, value);
            return true;
        }
        return super.setIndex(index, value);
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        if (Names.LENGTH.equals(key)) {
            return Property.data(JsNumber.of(length()), lengthWritable ? Property.WRITABLE : 0);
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
            return JsNumber.of(length());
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
        note(AccessLog.WHOLE, Use.WRITE);
        for (int index = 0; index < capacity(); index++) {
            Value element = denseAt(index);
            if (element != null) {
                put(JsString.ofIndex(index), element, Property.ALL);
            }
        }
        elements = NONE;
        first = 0;
        sparse = true;
    }

    /** https://tc39.es/ecma262/#sec-arraysetlength */
    private boolean defineLength(Property change) {
        note(AccessLog.WHOLE, Use.WRITE);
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
        if (next < capacity()) {
            Arrays.fill(elements, first + (int) next, first + (int) Math.min(length, capacity()), null);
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
            note(key, Use.WRITE);
            elements[first + (int) key.arrayIndex()] = null;
            return true;
        }
        return !Names.LENGTH.equals(key) && super.delete(key);
    }

    @Override
    public List<Key> ownKeys() {
        List<Key> keys = new ArrayList<>();
        for (int index = 0; index < Math.min(length(), capacity()); index++) {
            if (denseAt(index) != null) {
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
