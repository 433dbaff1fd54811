package predictorder.analyzer.explore.termination;

import java.lang.reflect.Field;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Value;

/** A place that holds a number or a text: a field of the holder, or else an element of an array or a value of a map. */
record Slot(Object holder, @Nullable Field field, int index) {
    /** A {@link Value}, or marked text in a {@link String}. */
    Object get() {
        try {
            if (field != null) {
                return field.get(holder);
            }
            return holder instanceof Object[] array ? array[index] : entry().getValue();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    SlotRange range() {
        return get() instanceof Value value ? SlotRange.of(value) : TextTemplate.of((String) get());
    }

    void set(Value value) {
        Object stored = get() instanceof String ? value.toText() : value;
        try {
            if (field != null) {
                field.set(holder, stored);
            } else if (holder instanceof Object[] array) {
                array[index] = stored;
            } else {
                entry().setValue(stored);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings("unchecked") // A slot only ever gets what it held before: a Value or a String.
    private Map.Entry<?, Object> entry() {
        Iterator<? extends Map.Entry<?, Object>> entries =
                ((Map<?, Object>) holder).entrySet().iterator();
        for (int i = 0; i < index; i++) {
            entries.next();
        }
        return entries.next();
    }
}
