package predictorder.analyzer.run.log;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.ListenerCall;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Step;

/**
 * One step of a run, before it is put into words. The key of the reason is the id of the rule at work.
 *
 * @param job the job that is queued, cancelled or started
 * @param cause the index of the event that queued a starting job; for any other event, of the job's start; or -1
 * @param loop the worker or child process in which it happens; null in the main loop
 * @param enters for a starting job, the first function of the user's that it runs
 */
public record Event(
        Step.Kind kind,
        Phrase reason,
        @Nullable Site at,
        String queue,
        String phase,
        int cause,
        long time,
        List<String> stack,
        @Nullable Ticket job,
        @Nullable Site enters,
        @Nullable ListenerCall listener,
        @Nullable String loop) {
    public Event entering(Site function) {
        return new Event(kind, reason, at, queue, phase, cause, time, stack, job, function, listener, loop);
    }

    /** The same event at the time of an earlier one, for a trace that leaves out what lies between them. */
    public Event rightAfter(Event earlier) {
        return new Event(
                kind,
                reason,
                at,
                earlier.queue,
                earlier.phase,
                cause,
                earlier.time,
                stack,
                job,
                enters,
                listener,
                loop);
    }
}
