package predictorder.analyzer.run.log;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;

/**
 * A job's stay in a queue.
 *
 * @param event the index of the event that queued it, or -1
 */
public record Ticket(
        int id, String queue, Phrase label, @Nullable Site at, int event) {}
