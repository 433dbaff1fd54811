package predictorder.javascript.patch;

import org.jspecify.annotations.Nullable;

/** As much reflection as {@code StateWalker} and its lenses use: the instance fields of the analyzer's classes. */
public final class Fields {
    private Fields() {}

    /** For each field its {@link FieldLetters letter}, its name in JavaScript and a space. */
    public static native String describe(Class<?> owner);

    public static native @Nullable Object read(Object holder, String name);

    public static native double readNumber(Object holder, String name);

    public static native long readLong(Object holder, String name);

    public static native void write(Object holder, String name, Object value);
}
