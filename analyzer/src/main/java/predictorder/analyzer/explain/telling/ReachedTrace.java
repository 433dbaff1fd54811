package predictorder.analyzer.explain.telling;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.loop.group.SideLoop;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Event;

/**
 * A trace without the steps that a worker or a child process never comes to. The model runs such a loop ahead of time,
 * so it may have taken steps that lie after its {@code terminate}, or after the program's end.
 */
public final class ReachedTrace {
    private final List<Step> all;
    private final List<Step> kept = new ArrayList<>();
    private final int[] newIndexes;
    private final boolean[] unreached;

    /** The steps that print a line of the output. */
    private final Set<Integer> prints = new HashSet<>();

    /** The ids of the jobs that have been run, or taken along by another. */
    private final Set<Integer> delivered = new HashSet<>();

    public ReachedTrace(Order order, List<Event> events) {
        all = order.trace();
        newIndexes = new int[all.size()];
        unreached = new boolean[all.size()];
        for (OutputEntry entry : order.output()) {
            prints.add(entry.step());
        }
        Set<String> running = new LinkedHashSet<>();
        for (Step step : all) {
            if (!step.rule().equals("threads.never-sent") && !step.rule().equals("threads.lost")) {
                delivered.add(step.removed());
            }
            if (step.loop() != null) {
                running.add(step.loop());
            }
        }
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).rule().equals(SideLoop.STOPPED)) {
                String loop = String.valueOf(events.get(i).reason().arguments().get(0));
                running.remove(loop);
                markUnreached(loop, i);
            }
        }
        if (order.end() == Ending.FINISHED || order.end() == Ending.CRASHED) {
            running.forEach(loop -> markUnreached(loop, all.size() - 1));
        }
        keepTheRest();
    }

    /** Marks the loop's last jobs, back to one that starts before it is ended or has an effect that is seen. */
    private void markUnreached(String loop, int ending) {
        int first = ending;
        for (int i = ending - 1; i >= 0; i--) {
            Step step = all.get(i);
            if (!loop.equals(step.loop())) {
                continue;
            }
            boolean starts = step.kind() == Step.Kind.RUN;
            if (isSeen(i, loop) || (starts && step.time() <= all.get(ending).time())) {
                break;
            }
            // A sleep goes with the job that follows it.
            first = starts || step.kind() == Step.Kind.WAIT ? i : first;
        }
        for (int i = first; i < ending; i++) {
            unreached[i] |= loop.equals(all.get(i).loop());
        }
    }

    private boolean isSeen(int index, String loop) {
        QueuedJob job = all.get(index).added();
        return prints.contains(index) || (job != null && !loop.equals(job.loop()) && delivered.contains(job.id()));
    }

    private void keepTheRest() {
        Set<Integer> neverQueued = new HashSet<>();
        for (int i = 0; i < all.size(); i++) {
            Step step = all.get(i);
            if (unreached[i] && step.added() != null) {
                neverQueued.add(step.added().id());
            }
            if (unreached[i] || neverQueued.contains(step.removed())) {
                newIndexes[i] = indexOf(step.cause());
            } else {
                newIndexes[i] = kept.size();
                kept.add(step.withCause(indexOf(step.cause())));
            }
        }
    }

    public List<Step> steps() {
        return kept;
    }

    public int indexOf(int step) {
        return step < 0 || step >= newIndexes.length ? -1 : newIndexes[step];
    }
}
