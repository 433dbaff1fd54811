package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a trace. Replaying {@code added} and {@code removed} gives the queues at any step.
 *
 * @param rule the id of the rule at work, as listed in docs/reference/rules.md
 * @param queue the queue that the running job came from, or "script"
 * @param phase the phase of the loop
 * @param cause the index of the step that led to this one, or -1
 * @param time virtual milliseconds since the start
 * @param stack the calls in progress, outermost first
 * @param added the job that this step queues
 * @param removed the id of the job that this step takes off its queue, or -1
 * @param enters for the start of a job, the first function of the user's that it runs
 * @param listener the innermost listener that is being called
 * @param loop the worker or child process that takes the step, such as "worker 1"; null for the main loop
 * @param folded for a step that starts several jobs at once, what they are
 */
public record Step(
        Kind kind,
        String rule,
        String reason,
        @Nullable Place at,
        String queue,
        String phase,
        int cause,
        long time,
        List<String> stack,
        @Nullable QueuedJob added,
        int removed,
        @Nullable Place enters,
        @Nullable ListenerCall listener,
        @Nullable Fold folded,
        @Nullable String loop) {
    /** Microtasks and ticks in a row that run none of the user's code, and the packages that they work for. */
    public record Fold(List<String> packages, int microtasks, int ticks) {}

    /** The package in which it happens; null in the user's own code. */
    public @Nullable String packageName() {
        return at == null ? null : at.packageName();
    }

    public Step withReason(String text) {
        return new Step(
                kind, rule, text, at, queue, phase, cause, time, stack, added, removed, enters, listener, folded, loop);
    }

    public Step withCause(int index) {
        return new Step(
                kind, rule, reason, at, queue, phase, index, time, stack, added, removed, enters, listener, folded,
                loop);
    }

    /** The start of a job as that of one which waited in no queue. */
    public Step unqueued() {
        return new Step(
                kind, rule, reason, at, queue, phase, -1, time, stack, added, -1, enters, listener, folded, loop);
    }

    /** What happens in a step. */
    public enum Kind {
        /** A job starts. The steps up to the next one of this kind belong to it. */
        RUN,
        QUEUE,
        CANCEL,
        PRINT,
        /** Something that shapes the order without touching a queue: a promise settles, a function suspends. */
        NOTE,
        /** The run takes one of several possible ways. */
        CHOICE,
        /** The loop waits and virtual time moves. */
        WAIT,
        END
    }
}
