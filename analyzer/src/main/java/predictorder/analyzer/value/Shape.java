package predictorder.analyzer.value;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.NotCompared;

/**
 * The keys and attributes of an object's properties, in order. Objects built alike from one prototype share a shape,
 * which never changes. An object with many keys or an unusual history owns its shape and changes it in place.
 */
public final class Shape {
    static final int LARGEST_SHARED = 48;
    private static final int LARGEST_SCANNED = 8;

    private final boolean shared;
    private @Nullable Key[] keys;
    private byte[] flags;
    private int size;

    @NotCompared(CACHE)
    private transient boolean hadIndex;

    /** Whether a cache remembers this shape. Its owner must then change a copy, and not the shape itself. */
    @NotCompared(CACHE)
    private transient boolean fixed;

    @NotCompared(CACHE)
    private transient int deleted;

    /** An open-addressed hash table from key to slot + 1, with 0 for empty. It is at most half full. */
    @NotCompared(CACHE)
    private transient int @Nullable [] index;

    @NotCompared(CACHE)
    private transient @Nullable Map<Key, Shape> transitions;

    @NotCompared(CACHE)
    private transient @Nullable Shape lastTransition;

    /** Null unless it has had an unknown key. Such a shape is never shared or cached. */
    @NotCompared(CACHE)
    private transient @Nullable UnknownKeyIndex<Key> unknownKeys;

    Shape(boolean shared) {
        this(shared, new Key[0], new byte[0], 0);
    }

    private Shape(boolean shared, @Nullable Key[] keys, byte[] flags, int size) {
        this.shared = shared;
        this.keys = keys;
        this.flags = flags;
        this.size = size;
    }

    /** For an object that is about to outgrow the shared shapes, each of which copies the keys of the last. */
    static Shape forManyKeys() {
        return new Shape(true).copy(false, LARGEST_SHARED + 4);
    }

    public boolean isShared() {
        return shared;
    }

    /** A shape with an index among its keys is never shared or copied. */
    boolean hasHadIndex() {
        return hadIndex;
    }

    /** The number of slots, deleted ones included. */
    int size() {
        return size;
    }

    @Nullable
    Key keyAt(int slot) {
        return keys[slot];
    }

    int flagsAt(int slot) {
        return flags[slot];
    }

    boolean hasHadUnknownKey() {
        return unknownKeys != null;
    }

    /** The slot of a key, or -1. With an unknown key on either side, that may take choices. */
    int find(Key key) {
        int slot = findSame(key);
        return slot >= 0 || (unknownKeys == null && !(key instanceof UnknownKey)) ? slot : findCoinciding(key);
    }

    private int findCoinciding(Key key) {
        if (!(key instanceof JsString || key instanceof UnknownKey)) {
            return -1;
        }
        List<Key> rivals = (unknownKeys == null ? new UnknownKeyIndex<Key>() : unknownKeys).rivalsOf(key.asValue());
        boolean settled = key instanceof UnknownKey && !(key.asValue() instanceof AbstractValue);
        for (Key rival : rivals == null || settled ? Arrays.asList(keys) : rivals) {
            if (rival != null && UnknownKey.coincide(rival, key)) {
                return findSame(rival);
            }
        }
        return -1;
    }

    private int findSame(Key key) {
        if (size > LARGEST_SCANNED) {
            int[] table = index();
            int position = key.keyHash() & (table.length - 1);
            while (table[position] != 0 && !key.isSameKey(keys[table[position] - 1])) {
                position = (position + 1) & (table.length - 1);
            }
            return table[position] - 1;
        }
        for (int slot = 0; slot < size; slot++) {
            if (key.isSameKey(keys[slot])) {
                return slot;
            }
        }
        return -1;
    }

    /** The shape with one more property, in the next slot. */
    Shape with(Key given, int attributes) {
        Key key = given.asValue() instanceof Key known ? known : given;
        if (!shared || size == LARGEST_SHARED || key instanceof UnknownKey || key.arrayIndex() >= 0) {
            return owned().append(key, attributes);
        }
        Shape next = lastTransition;
        if (next == null || !key.isSameKey(next.keys[size])) {
            next = transitions == null ? null : transitions.get(key);
        }
        if (next == null || next.flags[size] != attributes) {
            next = copy(true, size + 1).append(key, attributes);
            if (transitions == null) {
                transitions = new HashMap<>();
            }
            transitions.put(key, next);
        }
        lastTransition = next;
        return next;
    }

    Shape withFlags(int slot, int attributes) {
        if (flags[slot] == attributes) {
            return this;
        }
        Shape own = owned();
        own.flags[slot] = (byte) attributes;
        return own;
    }

    Shape without(int slot) {
        Shape own = owned();
        if (own.unknownKeys != null) {
            own.unknownKeys.remove(Objects.requireNonNull(keys[slot]));
        }
        own.keys[slot] = null;
        own.deleted++;
        return own;
    }

    /** Closes the gaps of deleted properties, here and in the object's values, once they are the majority. */
    void compact(Value[] values) {
        if (deleted * 2 <= size) {
            return;
        }
        int kept = 0;
        for (int slot = 0; slot < size; slot++) {
            if (keys[slot] != null) {
                keys[kept] = keys[slot];
                flags[kept] = flags[slot];
                values[kept++] = values[slot];
            }
        }
        Arrays.fill(keys, kept, size, null);
        Arrays.fill(values, kept, size, Undefined.VALUE);
        size = kept;
        deleted = 0;
        index = null;
    }

    Shape owned() {
        if (shared) {
            return copy(false, size + 4);
        } else if (!fixed) {
            return this;
        }
        Shape successor = new Shape(false, keys, flags, size);
        successor.deleted = deleted;
        successor.index = index;
        successor.hadIndex = hadIndex;
        successor.unknownKeys = unknownKeys;
        return successor;
    }

    /** Freezes the shape so that a cache may remember it. An object that changes afterwards gets another shape. */
    Shape fixed() {
        fixed = true;
        return this;
    }

    private Shape copy(boolean sharedCopy, int capacity) {
        return new Shape(sharedCopy, keysIn(capacity), Arrays.copyOf(flags, capacity), size);
    }

    /** {@code Arrays.copyOf} would make the array by reflection, until the optimizing compiler has run. */
    private @Nullable Key[] keysIn(int capacity) {
        @Nullable Key[] copied = new Key[capacity];
        System.arraycopy(keys, 0, copied, 0, size);
        return copied;
    }

    private Shape append(Key key, int attributes) {
        if (size == keys.length) {
            keys = keysIn(size * 2 + 8);
            flags = Arrays.copyOf(flags, size * 2 + 8);
        }
        if (key.asValue() instanceof AbstractValue unknown) {
            unknownKeys = unknownKeys == null ? new UnknownKeyIndex<>() : unknownKeys;
            unknownKeys.add(unknown, key);
        }
        hadIndex |= key instanceof JsString && key.arrayIndex() >= 0;
        keys[size] = key;
        flags[size++] = (byte) attributes;
        if (index != null && size * 2 <= index.length) {
            enter(index, size - 1);
        } else {
            index = null;
        }
        return this;
    }

    private int[] index() {
        if (index == null) {
            index = new int[Integer.highestOneBit(size) * 4];
            for (int slot = 0; slot < size; slot++) {
                enter(index, slot);
            }
        }
        return index;
    }

    private void enter(int[] table, int slot) {
        Key key = keys[slot];
        if (key != null) {
            int position = key.keyHash() & (table.length - 1);
            while (table[position] != 0) {
                position = (position + 1) & (table.length - 1);
            }
            table[position] = slot + 1;
        }
    }
}
