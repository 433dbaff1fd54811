package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/**
 * A job while it waits.
 *
 * @param label what the job is, in a few words, such as "then callback"
 * @param at the call that made it
 */
public record QueuedJob(
        int id, String queue, String label, @Nullable Place at) {}
