package predictorder.cli.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Queues;
import predictorder.cli.terminal.Screen;

/** The jobs that wait in each queue, as the steps of a trace add and remove them. */
final class Backlog {
    private static final int MOST_JOBS_SHOWN = 5;
    private static final List<String> IN_ORDER_OF_SERVICE =
            List.of(Queues.NEXT_TICK, Queues.MICROTASK, Queues.TIMERS, Queues.PENDING, Queues.POLL, Queues.CHECK);

    private final Map<String, Map<Integer, QueuedJob>> queues = new LinkedHashMap<>();

    /** The loop of the latest step. Only its queues are shown. */
    private @Nullable String loop;

    Backlog() {
        for (String queue : IN_ORDER_OF_SERVICE) {
            queues.put(queue, new LinkedHashMap<>());
        }
    }

    void apply(Step step) {
        loop = step.kind() == Step.Kind.RUN ? step.loop() : loop;
        if (step.removed() >= 0) {
            queues.values().forEach(jobs -> jobs.remove(step.removed()));
        }
        QueuedJob added = step.added();
        if (added != null) {
            Map<Integer, QueuedJob> jobs = queues.computeIfAbsent(added.queue(), unused -> new LinkedHashMap<>());
            jobs.put(added.id(), added);
        }
    }

    /** The waiting job with this id, or null. */
    @Nullable
    QueuedJob find(int id) {
        for (Map<Integer, QueuedJob> jobs : queues.values()) {
            if (jobs.containsKey(id)) {
                return jobs.get(id);
            }
        }
        return null;
    }

    /** A line for each queue that is not empty. */
    List<String> describe(Screen screen) {
        return describe(screen, queues.keySet(), 1);
    }

    /** A line for each of the named queues in which at least so many jobs wait. */
    List<String> describe(Screen screen, Set<String> names, int fewest) {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Map<Integer, QueuedJob>> queue : queues.entrySet()) {
            if (queue.getValue().size() < fewest) {
                continue;
            }
            List<QueuedJob> own = new ArrayList<>(queue.getValue().values());
            own.removeIf(job -> !Objects.equals(job.loop(), loop));
            if (names.contains(queue.getKey()) && own.size() >= fewest) {
                String jobs = describe(screen, own);
                lines.add(screen.words("text.waiting", Phrase.of("queue." + queue.getKey()), jobs));
            }
        }
        return lines;
    }

    /** Oldest first. Neighbours that read the same are counted, and so is a long row of one kind. */
    private static String describe(Screen screen, List<QueuedJob> jobs) {
        StringJoiner list = new StringJoiner(" ");
        int start = 0;
        for (int shown = 0; shown < MOST_JOBS_SHOWN && start < jobs.size(); shown++) {
            QueuedJob job = jobs.get(start);
            int end = endOfRow(jobs, start, false);
            String name = job.label();
            if (end - start > MOST_JOBS_SHOWN) {
                name = screen.wording().text(job.kind());
            } else {
                end = endOfRow(jobs, start, true);
            }
            list.add("[" + placed(screen, name, job) + "]" + (end - start > 1 ? " ×" + (end - start) : ""));
            start = end;
        }
        return start < jobs.size() ? list + " " + screen.words("text.more-jobs", jobs.size() - start) : list.toString();
    }

    /** Where the jobs of one kind from one place end, or those of them that have one name too. */
    private static int endOfRow(List<QueuedJob> jobs, int start, boolean byName) {
        QueuedJob first = jobs.get(start);
        int end = start + 1;
        while (end < jobs.size()
                && jobs.get(end).kind().key().equals(first.kind().key())
                && Folds.kindOf(jobs.get(end).at()) == Folds.kindOf(first.at())
                && (!byName || jobs.get(end).label().equals(first.label()))) {
            end++;
        }
        return end;
    }

    static String describe(Screen screen, QueuedJob job) {
        return placed(screen, job.label(), job);
    }

    private static String placed(Screen screen, String name, QueuedJob job) {
        return job.at() == null ? name : screen.words("text.job", name, screen.lineLabel(job.at()));
    }
}
