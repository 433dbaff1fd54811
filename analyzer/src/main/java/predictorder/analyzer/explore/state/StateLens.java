package predictorder.analyzer.explore.state;

import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes some values out of a walk, so that two states can be compared apart from them. */
public interface StateLens {
    /** Lets the walk go into the value as usual. */
    long NOT_TAKEN = 0;

    /**
     * What stands for the value in the digest.
     *
     * @param holder the object, array or map that holds it; null for a key or inside a collection
     * @param field null for an element of an array or a value of a map, which the index names instead
     */
    long tokenFor(Object value, @Nullable Object holder, @Nullable Field field, int index);

    /** What to walk next, once everything else has been seen. Nothing ends the walk. */
    List<?> moreRoots();
}
