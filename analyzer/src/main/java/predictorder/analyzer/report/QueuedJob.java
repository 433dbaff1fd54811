package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/**
 * A job while it waits.
 *
 * @param label its name in a few words, which tells it from others of its line, such as {@code then callback (prints "a")}
 * @param kind what it has in common with those, such as "then callback"
 * @param at the call that made it
 * @param delay for a timer whose delay is known, that in milliseconds; otherwise -1
 * @param loop the worker or child process whose queue it waits in; null for the main loop
 * @param due for such a timer, the virtual time at which it is due; otherwise -1
 */
public record QueuedJob(
        int id,
        String queue,
        String label,
        Phrase kind,
        @Nullable Place at,
        long delay,
        long due,
        @Nullable String loop) {}
