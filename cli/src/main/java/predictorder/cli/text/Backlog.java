package predictorder.cli.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.cli.terminal.Screen;

/** The jobs that wait in each queue, as the steps of a trace add and remove them. */
final class Backlog {
    private static final int MOST_JOBS_SHOWN = 5;

    private final Map<String, Map<Integer, QueuedJob>> queues = new LinkedHashMap<>();

    Backlog() {
        // These two empty before any other, so they are listed first.
        queues.put("nextTick", new LinkedHashMap<>());
        queues.put("microtask", new LinkedHashMap<>());
    }

    void apply(Step step) {
        for (Map<Integer, QueuedJob> jobs : queues.values()) {
            jobs.remove(step.removed());
        }
        QueuedJob added = step.added();
        if (added != null) {
            Map<Integer, QueuedJob> jobs = queues.getOrDefault(added.queue(), new LinkedHashMap<>());
            jobs.put(added.id(), added);
            queues.put(added.queue(), jobs);
        }
    }

    /** A line for each queue that is not empty, oldest job first. */
    List<String> describe(Screen screen, String mainFile) {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Map<Integer, QueuedJob>> queue : queues.entrySet()) {
            Collection<QueuedJob> jobs = queue.getValue().values();
            StringJoiner list = new StringJoiner(" ");
            Iterator<QueuedJob> oldestFirst = jobs.iterator();
            for (int i = 0; i < Math.min(jobs.size(), MOST_JOBS_SHOWN); i++) {
                list.add("[" + describe(screen, oldestFirst.next(), mainFile) + "]");
            }
            if (jobs.size() > MOST_JOBS_SHOWN) {
                list.add(screen.words("text.more-jobs", jobs.size() - MOST_JOBS_SHOWN));
            }
            if (!jobs.isEmpty()) {
                lines.add(screen.words("text.labelled", Phrase.of("queue." + queue.getKey()), list.toString()));
            }
        }
        return lines;
    }

    static String describe(Screen screen, QueuedJob job, String mainFile) {
        return job.at() == null
                ? job.label()
                : screen.words("text.job", job.label(), screen.lineLabel(job.at(), mainFile));
    }
}
