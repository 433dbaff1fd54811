package predictorder.analyzer.explore.termination;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Value;

/** A place that holds a number or a string: a field of the holder, or else an element of it. */
record Slot(Object holder, @Nullable Field field, int index) {
    Value get() {
        try {
            return (Value) (field != null ? field.get(holder) : ((Object[]) holder)[index]);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    void set(Value value) {
        try {
            if (field != null) {
                field.set(holder, value);
            } else {
                ((Object[]) holder)[index] = value;
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
