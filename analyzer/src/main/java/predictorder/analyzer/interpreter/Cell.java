package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Value;

/** A variable that outlives or is shared beyond its frame. It is null until it is initialized. */
public final class Cell {
    static final Cell[] NONE = {};

    public @Nullable Value value;

    public Cell(@Nullable Value value) {
        this.value = value;
    }
}
