package predictorder.analyzer.loop;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;

/** A first-in, first-out queue whose changes reach the event log. */
public final class JobQueue {
    private final Run run;
    private final String name;
    private final Deque<Job> jobs = new ArrayDeque<>();

    /** The name is one of {@link Queues}. */
    public JobQueue(Run run, String name) {
        this.run = run;
        this.name = name;
    }

    public void add(Job job, String rule) {
        jobs.add(job);
        if (run.log.isRecording()) {
            run.log.queued(job, name, rule);
        }
    }

    /** Takes the oldest job and logs its start, with the rule that makes it its turn. */
    public Job start(String rule) {
        Job job = jobs.remove();
        run.log.starting(job, name, rule);
        return job;
    }

    public boolean isEmpty() {
        return jobs.isEmpty();
    }

    public int size() {
        return jobs.size();
    }

    public void listInto(List<Waiting> waiting) {
        for (Job job : jobs) {
            waiting.add(new Waiting(name, job));
        }
    }
}
