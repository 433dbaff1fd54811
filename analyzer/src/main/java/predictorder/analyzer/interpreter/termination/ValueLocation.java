package predictorder.analyzer.interpreter.termination;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Value;

/**
 * Where a value is kept right now: a cell, a slot of a frame, or a data property. Equal locations are the same place.
 */
record ValueLocation(Object holder, Object key) {
    static ValueLocation of(Cell cell) {
        return new ValueLocation(cell, "");
    }

    /** Null for a variable that is not initialized. */
    @Nullable
    Value get() {
        if (holder instanceof Cell cell) {
            return cell.value;
        } else if (holder instanceof Frame frame) {
            return (Value) frame.locals[(Integer) key];
        }
        return ((JsObject) holder).get((Key) key);
    }

    void set(Value value) {
        if (holder instanceof Cell cell) {
            cell.value = value;
        } else if (holder instanceof Frame frame) {
            frame.locals[(Integer) key] = value;
        } else {
            ((JsObject) holder).set((Key) key, value, (JsObject) holder);
        }
    }

    // Written out because the generated forms are slow to link, and a busy-wait is common in quizzes.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValueLocation location && holder == location.holder && key.equals(location.key);
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(holder) * 31 + key.hashCode();
    }
}
