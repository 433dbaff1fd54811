package predictorder.analyzer.builtins.binary;

import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/**
 * The part of a buffer that a typed array or a DataView shows.
 *
 * @param fixedSize in bytes, or {@link #TO_THE_END} for a view that follows a resizable buffer
 */
public record Span(JsArrayBuffer buffer, int start, int fixedSize) {
    static final int TO_THE_END = -1;

    boolean isOutOfBounds() {
        return buffer.isDetached() || start + Math.max(0, fixedSize) > buffer.size();
    }

    public int byteOffset() {
        return isOutOfBounds() ? 0 : start;
    }

    /** The offset, for the program itself. */
    Value shownOffset() {
        return buffer.shownPosition(byteOffset());
    }

    public int byteLength() {
        if (isOutOfBounds()) {
            return 0;
        }
        return fixedSize == TO_THE_END ? buffer.size() - start : fixedSize;
    }

    void requireInBounds(String operation) {
        if (isOutOfBounds()) {
            throw Thrown.typeError("Cannot perform " + operation + " on a detached ArrayBuffer");
        }
    }
}
