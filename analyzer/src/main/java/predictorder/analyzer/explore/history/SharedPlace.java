package predictorder.analyzer.explore.history;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The uses of one variable, property, entry of a map, or file, each list in order of time. */
public final class SharedPlace {
    /**
     * A value that the program assigned or wrote.
     *
     * @param replacedLength the length of the array that it replaces, if it replaces one
     */
    public record Store(
            Deed deed,
            ValueImage before,
            ValueImage after,
            @Nullable SharedPlace replacedLength) {}

    public final List<Deed> reads = new ArrayList<>(0);
    public final List<Store> stores = new ArrayList<>(0);

    /** The stores, and what builtins such as {@code push} did to it. */
    public final List<Deed> changes = new ArrayList<>(0);

    /** Null unless it is a file. */
    public final @Nullable String path;

    /** Null unless it is a property with a name. */
    public final @Nullable String property;

    SharedPlace(String path) {
        this(path, null);
    }

    SharedPlace(@Nullable String path, @Nullable String property) {
        this.property = property;
        this.path = path;
    }

    @Nullable
    Store lastStore() {
        return stores.isEmpty() ? null : stores.get(stores.size() - 1);
    }
}
