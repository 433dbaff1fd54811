package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;

/** An iterator written in Java. While the program has not replaced its {@code next}, it needs no result objects. */
public interface NativeIterator {
    boolean isOwnNext(Value next);

    /** The next value, or null at the end. */
    @Nullable
    Value step();
}
