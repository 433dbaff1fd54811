package predictorder.analyzer.explore.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the user's code did in one run. */
public final class RunHistory {
    /** A read, with what it read. */
    public record Read(Deed deed, SharedPlace place) {}

    /** The places that the program stored into, in the order of their first stores. */
    public final List<SharedPlace> stored = new ArrayList<>();

    public final List<Read> reads = new ArrayList<>();
    public final List<FileUse> fileUses = new ArrayList<>();

    /** The contents that each file was last given; null where they are not known, or were appended to. */
    public final Map<String, @Nullable String> lastContents = new HashMap<>();

    /** The calls that have awaited, in the order of their first awaits. */
    public final List<FunctionRun> awaiters = new ArrayList<>();

    /** The last time that the top level of a file subscribed to a promise, and whether that reaction then ran. */
    public @Nullable Deed lastSubscription;

    public boolean lastSubscriptionRan;
}
