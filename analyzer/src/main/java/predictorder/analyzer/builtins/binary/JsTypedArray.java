package predictorder.analyzer.builtins.binary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-typedarray-exotic-objects */
public class JsTypedArray extends ExoticObject {
    private static final long NOT_NUMERIC = -2;
    private static final long NO_SUCH_INDEX = -1;

    public final ElementType type;
    public final Span span;
    private @Nullable List<Value> unknownElements;

    public JsTypedArray(JsObject prototype, ElementType type, Span span) {
        super(prototype);
        this.type = type;
        this.span = span;
    }

    /** A Uint8Array that takes over the bytes. */
    public static JsTypedArray ofBytes(Realm realm, byte[] bytes) {
        return ofBytes(realm, realm.prototype(Intrinsic.UINT8_ARRAY), ElementType.UINT8, bytes);
    }

    public static JsTypedArray ofBytes(Realm realm, JsObject prototype, ElementType type, byte[] bytes) {
        return new JsTypedArray(prototype, type, new Span(new JsArrayBuffer(realm, bytes), 0, bytes.length));
    }

    /** Makes the elements unknown: the array can be read, but not its buffer, which it must cover wholly. */
    public final void fillWithUnknowns(List<Value> elements) {
        unknownElements = elements;
        span.buffer().unknown = true;
    }

    /** The number of elements. */
    public final int size() {
        return span.byteLength() / type.size;
    }

    public final byte[] copyOfBytes() {
        return Arrays.copyOfRange(
                span.buffer().bytesToRead(span.byteOffset(), size() * type.size),
                span.byteOffset(),
                span.byteOffset() + size() * type.size);
    }

    /** A key that spells any number is never an ordinary property, even if there is no such element. */
    private static long indexOf(Key key) {
        if (key.arrayIndex() >= 0 || !(key instanceof JsString name) || name.length() == 0) {
            return key.arrayIndex() >= 0 ? key.arrayIndex() : NOT_NUMERIC;
        }
        String text = name.toStr();
        boolean numeric = "-0123456789IN".indexOf(text.charAt(0)) >= 0
                && (text.equals("-0") || NumberText.format(name.toNumber()).equals(text));
        return numeric ? NO_SUCH_INDEX : NOT_NUMERIC;
    }

    @Override
    protected boolean isOrdinaryFor(Key key) {
        return indexOf(key) == NOT_NUMERIC;
    }

    @Override
    public boolean hasIndex(long index) {
        return index >= 0 && index < size();
    }

    @Override
    public Value getIndex(long index) {
        if (unknownElements != null && hasIndex(index)) {
            return unknownElements.get((int) index);
        }
        return hasIndex(index)
                ? type.read(span.buffer().bytesToRead(offsetOf(index), type.size), offsetOf(index), true)
                : Undefined.VALUE;
    }

    @Override
    public boolean setIndex(long index, Value value) {
        touchHost();
        Value converted = type.convert(value);
        if (hasIndex(index)) {
            type.write(span.buffer().bytesToWrite(offsetOf(index), type.size), offsetOf(index), true, converted);
        }
        return true;
    }

    final int offsetOf(long index) {
        return span.start() + (int) index * type.size;
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        long index = indexOf(key);
        if (index == NOT_NUMERIC) {
            return super.getOwn(key);
        }
        return hasIndex(index) ? Property.data(getIndex(index), Property.ALL) : null;
    }

    @Override
    public boolean has(Key key) {
        return indexOf(key) == NOT_NUMERIC ? super.has(key) : hasIndex(indexOf(key));
    }

    @Override
    public Value get(Key key, Value receiver) {
        return indexOf(key) == NOT_NUMERIC ? super.get(key, receiver) : getIndex(indexOf(key));
    }

    @Override
    public boolean set(Key key, Value value, Value receiver) {
        touchHost();
        long index = indexOf(key);
        if (index != NOT_NUMERIC && receiver == this) {
            return setIndex(index, value);
        }
        return (index != NOT_NUMERIC && !hasIndex(index)) || super.set(key, value, receiver);
    }

    @Override
    public boolean define(Key key, Property change) {
        touchHost();
        long index = indexOf(key);
        if (index == NOT_NUMERIC) {
            return super.define(key, change);
        }
        if (!hasIndex(index) || change.isAccessor() || (change.mentioned() & ~change.flags()) != 0) {
            return false;
        }
        return change.value() == null || setIndex(index, change.value());
    }

    @Override
    public boolean delete(Key key) {
        touchHost();
        return indexOf(key) == NOT_NUMERIC ? super.delete(key) : !hasIndex(indexOf(key));
    }

    @Override
    public List<Key> ownKeys() {
        Budget.refuseHuge(128L * size());
        List<Key> keys = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            keys.add(JsString.ofIndex(index));
        }
        keys.addAll(super.ownKeys());
        return keys;
    }

    @Override
    public String describe() {
        return "[object " + type.arrayName() + "]";
    }
}
