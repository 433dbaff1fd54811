package predictorder.javascript.patch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Value;

/** As much reflection as {@code StateWalker} and its lenses use: the instance fields of the analyzer's classes. */
public final class Fields {
    /** The types that they tell apart. Any other counts as a double or an object. */
    public static final List<Class<?>> TYPES =
            List.of(Object.class, Value.class, double.class, int.class, long.class, boolean.class);

    public static final int FINAL = 1;
    public static final int TRANSIENT = 2;
    public static final int LETTERS_PER_TYPE = 4;

    private Fields() {}

    public static char letterFor(Class<?> type, boolean isFinal, boolean isTransient) {
        int marks = (isFinal ? FINAL : 0) | (isTransient ? TRANSIENT : 0);
        return (char) ('A' + TYPES.indexOf(type) * LETTERS_PER_TYPE + marks);
    }

    /** For each field its {@linkplain #letterFor letter}, its name in JavaScript and a space. */
    public static native String describe(Class<?> owner);

    public static native @Nullable Object read(Object holder, String name);

    public static native double readNumber(Object holder, String name);

    public static native long readLong(Object holder, String name);

    public static native void write(Object holder, String name, Object value);
}
