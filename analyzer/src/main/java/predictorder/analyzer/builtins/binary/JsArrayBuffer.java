package predictorder.analyzer.builtins.binary;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownOperators;

/** An ArrayBuffer. */
public final class JsArrayBuffer extends JsObject {
    /** Stands for the maximum length of a buffer that cannot be resized. */
    static final long FIXED = -1;

    private static final int POOL_ALIGNMENT = 8;
    private static final int POOL_SLOTS = 8192;

    private byte[] bytes;
    final long maxLength;
    private boolean detached;

    /** Whether the bytes stand for values that cannot be known. */
    boolean unknown;

    private @Nullable Uninitialized uninitialized;

    private @Nullable BufferPool pool;
    private boolean wasShown;
    private @Nullable Value startInPool;

    /** Takes over the bytes. */
    public JsArrayBuffer(Realm realm, byte[] bytes) {
        this(realm.prototype(Intrinsic.ARRAY_BUFFER), bytes, FIXED);
    }

    JsArrayBuffer(JsObject prototype, byte[] bytes, long maxLength) {
        super(prototype);
        this.bytes = bytes;
        this.maxLength = maxLength;
    }

    /** Zeroed bytes, paid for first. */
    public static byte[] allocate(Realm realm, long length) {
        if (length > 1L << 40) {
            throw Thrown.rangeError("Array buffer allocation failed");
        }
        realm.run.budget.allocate(length);
        return new byte[(int) length];
    }

    /** The contents themselves, not a copy. */
    public byte[] bytes() {
        useAsAWhole();
        return bytesToRead(0, bytes.length);
    }

    /** All of the contents, for a caller that reads only these. */
    public byte[] bytesToRead(int start, int count) {
        if (uninitialized != null) {
            uninitialized.read(start, count);
        }
        return knownBytes();
    }

    /** All of the contents, for a caller that overwrites these and reads none. */
    public byte[] bytesToWrite(int start, int count) {
        if (uninitialized != null && uninitialized.write(start, count)) {
            uninitialized = null;
        }
        return knownBytes();
    }

    /** Makes it a guess to read a byte before it is written. */
    public void leaveUninitialized(Run run) {
        uninitialized = new Uninitialized(run, bytes.length);
    }

    /** Says that the real one may be a larger one that others share. */
    public void standForPool(Realm realm) {
        pool = BufferPool.of(realm);
    }

    /** Hands this to the program itself. */
    JsArrayBuffer show() {
        if (pool != null) {
            wasShown = true;
            pool.show(this);
        }
        return this;
    }

    /** Where a byte lies, as the program sees it. {@link #ownPosition} takes that back. */
    Value shownPosition(int index) {
        if (pool == null) {
            return JsNumber.of(index);
        }
        if (startInPool == null) {
            Value slot = Unknown.integer(pool.realm, "offset in the pool", 0, POOL_SLOTS - 1);
            startInPool = Operators.apply(pool.realm, BinaryOperator.MULTIPLY, slot, JsNumber.of(POOL_ALIGNMENT));
        }
        return Operators.apply(pool.realm, BinaryOperator.ADD, startInPool, JsNumber.of(index));
    }

    /** A position that the program gives, as an index into these bytes. */
    public Value ownPosition(Value position) {
        if (pool == null) {
            return position;
        }
        double index = startInPool == null ? Double.NaN : UnknownOperators.fixedDistance(startInPool, position);
        pool.guessUnless(index >= 0);
        return Double.isNaN(index) ? position : JsNumber.of(index);
    }

    /** A structured clone. Node copies a whole pool, and each view keeps its offset. */
    public JsArrayBuffer copyInto(Realm realm) {
        JsArrayBuffer copy =
                new JsArrayBuffer(realm, bytesToRead(0, bytes.length).clone());
        copy.pool = pool == null ? null : BufferPool.of(realm);
        copy.wasShown = wasShown;
        return copy;
    }

    /**
     * Admits a view or copy that ends at a byte, or at NaN if it goes as far as it can. Past a pooled Buffer, Node has
     * more bytes, so that is a guess.
     */
    public void admitWindowTo(double end) {
        if (pool != null) {
            pool.takeWindow(end <= bytes.length);
        }
    }

    /** A pooled one that the program holds is the whole pool on Node, so that is a guess. */
    private void useAsAWhole() {
        if (pool != null) {
            pool.guessUnless(!wasShown);
        }
    }

    /** The size, for a caller that goes on to use the bytes. The run stops if they are unknown. */
    public int knownSize() {
        return knownBytes().length;
    }

    private byte[] knownBytes() {
        if (unknown) {
            throw Stop.unsupported(Phrase.of("web.unknown-bytes"));
        }
        return bytes;
    }

    public int size() {
        return bytes.length;
    }

    boolean isResizable() {
        return maxLength != FIXED;
    }

    public boolean isDetached() {
        return detached;
    }

    /** Node refuses to hand over its pool. */
    public void detach() {
        useAsAWhole();
        bytes = new byte[0];
        detached = true;
    }

    void replace(byte[] next) {
        bytes = next;
    }

    void requireAttached(String operation) {
        if (detached) {
            throw Thrown.typeError("Cannot perform " + operation + " on a detached ArrayBuffer");
        }
    }
}
