package predictorder.analyzer.builtins.binary;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** An ArrayBuffer. */
public final class JsArrayBuffer extends JsObject {
    /** Stands for the maximum length of a buffer that cannot be resized. */
    static final long FIXED = -1;

    private byte[] bytes;
    final long maxLength;
    private boolean detached;

    /** Whether the bytes stand for values that cannot be known. */
    boolean unknown;

    private @Nullable Uninitialized uninitialized;

    private @Nullable BufferPool pool;
    private boolean wasShown;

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

    /** The contents themselves, not a copy. It is a guess if the program holds a pooled one, where Node's has more. */
    public byte[] bytes() {
        if (pool != null) {
            pool.guessUnless(!wasShown);
        }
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
            pool.showBuffer(this);
        }
        return this;
    }

    /** Tells the program where a byte lies. {@link #ownPosition} takes that back. */
    int showPosition(int index) {
        if (pool == null) {
            return index;
        }
        pool.showOffset(this);
        return BufferPool.START + index;
    }

    public Value ownPosition(Value position) {
        return pool == null ? position : pool.ownPosition(position);
    }

    /**
     * Admits a view or copy that ends at a byte, or at NaN if it goes as far as it can. Past a pooled Buffer, Node has
     * more bytes, so that is a guess.
     */
    public void admitWindowTo(double end) {
        if (pool != null) {
            pool.guessUnless(end <= bytes.length);
        }
    }

    /** The contents, for a caller that needs only their number. */
    public byte[] knownBytes() {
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

    public void detach() {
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
