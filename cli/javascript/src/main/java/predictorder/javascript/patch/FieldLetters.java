package predictorder.javascript.patch;

import java.util.List;
import predictorder.analyzer.value.Value;

/** One letter says what {@code StateWalker} and its lenses ask about a field: its type and two modifiers. */
public final class FieldLetters {
    /** The types that they tell apart. Any other counts as a double or an object. */
    public static final List<Class<?>> TYPES =
            List.of(Object.class, Value.class, double.class, int.class, long.class, boolean.class);

    public static final int FINAL = 1;
    public static final int TRANSIENT = 2;
    public static final int LETTERS_PER_TYPE = 4;

    private FieldLetters() {}

    public static char letterFor(Class<?> type, boolean isFinal, boolean isTransient) {
        int marks = (isFinal ? FINAL : 0) | (isTransient ? TRANSIENT : 0);
        return (char) ('A' + TYPES.indexOf(type) * LETTERS_PER_TYPE + marks);
    }
}
