package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.log.Queues;

/**
 * A trace without the inner workings of packages. Microtasks and ticks in a row that neither run the user's code nor
 * print become one step, and appear in no queue. Every other job, print and choice stays.
 */
final class FoldedTrace {
    /** The rules of a package's notes that matter to its user: it ends the process, or it blocks. */
    private static final List<String> NOTES_KEPT = List.of("process.", "language.long-", "language.busy-wait");

    private final List<Step> all;
    private final Wording wording;
    private final List<Step> kept = new ArrayList<>();

    /** For each step, the index of what stands for it, or -1. */
    private final int[] newIndexes;

    /** The folds, by the index of their first step. */
    private final Map<Integer, List<Integer>> folds = new HashMap<>();

    private final Set<Integer> foldedStarts = new HashSet<>();
    private final Map<Integer, Integer> startsByJob = new HashMap<>();

    FoldedTrace(List<Step> all, Wording wording) {
        this.all = all;
        this.wording = wording;
        this.newIndexes = new int[all.size()];
        findFolds();
        int job = -1;
        for (int i = 0; i < all.size(); i++) {
            Step step = all.get(i);
            job = step.kind() == Step.Kind.RUN ? i : job;
            if (folds.containsKey(i)) {
                kept.add(fold(folds.get(i)));
            }
            boolean inFold = foldedStarts.contains(job);
            if (inFold && job == i) {
                newIndexes[i] = lastStart();
            } else if (isShown(step, inFold)) {
                newIndexes[i] = kept.size();
                kept.add(reworded(step));
            } else {
                newIndexes[i] = -1;
            }
        }
    }

    /** The steps that remain. Their causes are still indexes into the whole trace. */
    List<Step> steps() {
        return kept;
    }

    /** The same as a trace of its own. */
    List<Step> renumbered() {
        List<Step> steps = new ArrayList<>(kept.size());
        for (Step step : kept) {
            steps.add(step.withCause(indexOf(step.cause())));
        }
        return steps;
    }

    int indexOf(int step) {
        return step < 0 || step >= newIndexes.length ? -1 : newIndexes[step];
    }

    private int lastStart() {
        int index = kept.size() - 1;
        while (kept.get(index).kind() != Step.Kind.RUN) {
            index--;
        }
        return index;
    }

    private void findFolds() {
        List<Integer> row = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).kind() == Step.Kind.RUN) {
                startsByJob.put(all.get(i).removed(), i);
                if (!row.isEmpty()
                        && !Objects.equals(
                                all.get(row.get(0)).loop(), all.get(i).loop())) {
                    foldIfOfPackage(row);
                    row = new ArrayList<>();
                }
                if (isQuiet(i)) {
                    row.add(i);
                } else {
                    foldIfOfPackage(row);
                    row = new ArrayList<>();
                }
            }
        }
        // What is left when the user's code is through only winds the program down, whoever it works for.
        if (!row.isEmpty()) {
            addFold(row);
        }
    }

    private void foldIfOfPackage(List<Integer> starts) {
        for (int start : starts) {
            if (all.get(start).packageName() != null) {
                addFold(starts);
                return;
            }
        }
    }

    private void addFold(List<Integer> starts) {
        folds.put(starts.get(0), starts);
        foldedStarts.addAll(starts);
    }

    private boolean isQuiet(int start) {
        Step run = all.get(start);
        if (run.enters() != null
                || !(run.queue().equals(Queues.MICROTASK) || run.queue().equals(Queues.NEXT_TICK))) {
            return false;
        }
        for (Step step : all.subList(start + 1, all.size())) {
            if (step.kind() == Step.Kind.RUN || step.kind() == Step.Kind.PRINT) {
                return step.kind() == Step.Kind.RUN;
            }
        }
        // Of a job in which the trace breaks off, the rest is not known.
        return all.size() < EventLog.MOST_EVENTS;
    }

    private @Nullable Integer startOf(@Nullable QueuedJob job) {
        return job == null ? null : startsByJob.get(job.id());
    }

    private boolean isShown(Step step, boolean inFold) {
        if (step.kind() == Step.Kind.QUEUE) {
            return !foldedStarts.contains(startOf(step.added()));
        } else if (step.kind() != Step.Kind.NOTE || (!inFold && step.packageName() == null)) {
            return true;
        }
        for (String kept : NOTES_KEPT) {
            if (step.rule().startsWith(kept)) {
                return true;
            }
        }
        return false;
    }

    /** How a package has set up its microtasks means nothing to its user, so those are told by what they do. */
    private Step reworded(Step step) {
        QueuedJob added = step.added();
        Place queuedAt = added != null && added.queue().equals(Queues.MICROTASK) ? added.at() : null;
        if (queuedAt != null && queuedAt.packageName() != null) {
            Integer start = startOf(added);
            Place enters = start == null ? null : all.get(start).enters();
            return enters == null
                    ? reworded(step, "package.queued", queuedAt.packageName())
                    : reworded(step, "package.queued-to-call", queuedAt.packageName(), enters);
        }
        Place at = step.at();
        String name = step.packageName();
        if (at == null || name == null || step.kind() == Step.Kind.CHOICE || step.kind() == Step.Kind.END) {
            return step;
        } else if (step.kind() != Step.Kind.RUN) {
            return reworded(step, "package.inside", name, step.reason());
        } else if (step.queue().equals(Queues.MICROTASK)) {
            return step.enters() == null
                    ? reworded(step, "package.goes-on", name, at.withoutPackage())
                    : reworded(step, "package.calls", name, step.enters());
        }
        return step.enters() == null ? step : reworded(step, "package.and-calls", step.reason(), step.enters());
    }

    private Step reworded(Step step, String key, Object... arguments) {
        return step.withReason(wording.text(key, arguments));
    }

    private Step fold(List<Integer> starts) {
        List<Step> jobs = new ArrayList<>();
        starts.forEach(start -> jobs.add(all.get(start)));
        Map<String, List<Step>> byPackage = new LinkedHashMap<>();
        List<Step> ofRuntime = new ArrayList<>();
        for (Step job : jobs) {
            String name = job.packageName();
            (name == null ? ofRuntime : byPackage.computeIfAbsent(name, unused -> new ArrayList<>())).add(job);
        }
        List<String> names = List.copyOf(byPackage.keySet());
        Map<Object, List<Step>> shares = new LinkedHashMap<>(byPackage);
        if (!ofRuntime.isEmpty()) {
            shares.put(Phrase.of("package.runtime"), ofRuntime);
        }
        Phrase spent = null;
        for (Map.Entry<Object, List<Step>> share : shares.entrySet()) {
            Phrase amount = amount(share.getValue());
            spent = spent == null
                    ? Phrase.of("package.spends", share.getKey(), amount)
                    : Phrase.of("package.also-spends", spent, share.getKey(), amount);
        }
        Step first = shares.values().iterator().next().get(0);
        Step.Fold fold = new Step.Fold(names, count(jobs, Queues.MICROTASK), count(jobs, Queues.NEXT_TICK));
        return new Step(
                Step.Kind.RUN,
                "package.folded",
                wording.text("package.folded", Objects.requireNonNull(spent)),
                first.at(),
                first.queue(),
                first.phase(),
                -1,
                first.time(),
                List.of(),
                null,
                -1,
                null,
                null,
                fold,
                first.loop());
    }

    private static Phrase amount(List<Step> jobs) {
        int microtasks = count(jobs, Queues.MICROTASK);
        int ticks = count(jobs, Queues.NEXT_TICK);
        Phrase ofMicrotasks = Phrase.of(microtasks == 1 ? "package.one-microtask" : "package.microtasks", microtasks);
        Phrase ofTicks = Phrase.of(ticks == 1 ? "package.one-tick" : "package.ticks", ticks);
        return ticks == 0 ? ofMicrotasks : microtasks == 0 ? ofTicks : Phrase.of("package.both", ofMicrotasks, ofTicks);
    }

    private static int count(List<Step> jobs, String queue) {
        int count = 0;
        for (Step job : jobs) {
            count += job.queue().equals(queue) ? 1 : 0;
        }
        return count;
    }
}
