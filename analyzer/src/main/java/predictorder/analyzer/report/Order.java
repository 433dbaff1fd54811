package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the program can print, and how it then ends.
 *
 * @param when what has to happen, where this order departs from the textbook one or relies on an unknown
 * @param exitCode on Node, when finished or crashed
 * @param printsOn whether it is endless and may print more than is shown; without a repeat, that text is not known
 * @param repeat for an endless order whose output settles into a cycle
 * @param starved jobs that stay queued for ever in an endless order
 * @param trace empty unless this order was traced
 */
public record Order(
        List<Condition> when,
        Ending end,
        @Nullable Integer exitCode,
        List<OutputEntry> output,
        boolean printsOn,
        @Nullable Repeat repeat,
        List<QueuedJob> starved,
        List<Step> trace) {

    /** The {@code length} output entries from index {@code start} print again and again. */
    public record Repeat(int start, int length) {}
}
