package predictorder.javascript.patch;

import java.util.List;
import predictorder.javascript.standin.java.lang.reflect.Field;

/** The classes whose methods are marked with {@link Replaces}. */
public final class Patches {
    public static final List<Class<?>> ALL = List.of(
            Field.class,
            Arithmetic.class,
            Texts.class,
            Characters.class,
            Callers.class,
            Unpacking.class,
            Utf8Writer.class,
            Formats.class,
            Zones.class,
            Encodings.class,
            ArrayOrder.class,
            OneThread.class,
            Surroundings.class,
            Resourcing.class);

    private Patches() {}
}
