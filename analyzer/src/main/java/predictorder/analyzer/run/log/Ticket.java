package predictorder.analyzer.run.log;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;

/**
 * A job's stay in a queue.
 *
 * @param serial the same in every stay of one job, as in each round of an interval
 * @param event the index of the event that queued it, or -1
 * @param loop the worker or child process whose queue it is; null for the main loop
 * @param due the virtual time at which a timer with a known delay is due, or -1
 */
public record Ticket(
        int id,
        int serial,
        String queue,
        Phrase label,
        @Nullable Site at,
        int event,
        long due,
        @Nullable String loop) {}
