package predictorder.analyzer.explain.causes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Queues;

/** Which job of a trace led to which, and what each is called. A job is the index of the step that starts it. */
final class JobTree {
    private final List<Step> trace;

    JobTree(List<Step> trace) {
        this.trace = trace;
    }

    Step start(int job) {
        return trace.get(job);
    }

    String queueOf(int job) {
        return trace.get(job).queue();
    }

    /** The step that queued it, if one did. */
    @Nullable
    Step queuing(int job) {
        int queued = trace.get(job).cause();
        return queued < 0 ? null : trace.get(queued);
    }

    boolean isQueuedBy(int job, String rule) {
        Step queuing = queuing(job);
        return queuing != null && queuing.rule().equals(rule);
    }

    @Nullable
    QueuedJob waiting(int job) {
        Step queuing = queuing(job);
        return queuing == null ? null : queuing.added();
    }

    /** The job that queued this one, or whose task it carries on; or -1. */
    int parentOf(int job) {
        if (job >= 0 && resumesTask(job)) {
            return taskAt(job);
        }
        Step queuing = job < 0 ? null : queuing(job);
        return queuing == null ? -1 : queuing.cause();
    }

    /** Whether it is no job of its own, but the next listener of a task that microtasks have interrupted. */
    boolean resumesTask(int job) {
        return trace.get(job).rule().equals("browser.task-goes-on");
    }

    /** The task that is under way at a step, or that its ticks and microtasks follow. */
    int taskAt(int step) {
        int task = step;
        while (task > 0 && (trace.get(task).kind() != Step.Kind.RUN || isMicrotaskOrTick(task) || resumesTask(task))) {
            task--;
        }
        return task;
    }

    boolean isMicrotask(int job) {
        return queueOf(job).equals(Queues.MICROTASK);
    }

    boolean isTick(int job) {
        return queueOf(job).equals(Queues.NEXT_TICK);
    }

    boolean isMicrotaskOrTick(int job) {
        return isMicrotask(job) || isTick(job);
    }

    /** Whether a step with a rule that starts so lies between two others. */
    boolean hasRuleBetween(String prefix, int from, int to) {
        return trace.subList(from, to).stream().anyMatch(step -> step.rule().startsWith(prefix));
    }

    Phrase nameOf(int job) {
        QueuedJob queued = waiting(job);
        return queued == null ? nameOfUnqueued(job) : placed(queued.label(), queued.at());
    }

    /** Its name without what it prints, for a sentence that says that anyway. */
    Phrase kindOf(int job) {
        QueuedJob queued = waiting(job);
        return queued == null ? nameOfUnqueued(job) : placed(queued.kind(), queued.at());
    }

    /** A loop or a helper makes many jobs on one line. */
    static Phrase beside(Phrase name, Phrase other) {
        if (name.key().equals("why.some-listener") && name.equals(other)) {
            return Phrase.of("why.another-listener");
        }
        return name.key().equals("why.job-at") && name.equals(other)
                ? new Phrase("why.another-job-at", name.arguments())
                : name;
    }

    private static Phrase placed(Object label, @Nullable Place at) {
        return at == null ? Phrase.of("why.job", label) : Phrase.of("why.job-at", label, at);
    }

    private Phrase nameOfUnqueued(int job) {
        Step run = trace.get(job);
        if (resumesTask(job)) {
            return Phrase.of("why.next-listener");
        } else if (!run.queue().equals(Queues.SCRIPT)) {
            return run.queue().equals(Queues.PROCESS)
                    ? Phrase.of("why.process-listener")
                    : Phrase.of("why.job-of", Phrase.of("queue." + run.queue()));
        }
        Place at = run.at();
        return at == null ? Phrase.of("why.script") : Phrase.of("why.script-at", at);
    }
}
