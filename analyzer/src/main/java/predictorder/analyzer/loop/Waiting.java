package predictorder.analyzer.loop;

import predictorder.analyzer.run.Job;

/** A job that has not run yet, and the queue that holds it. */
public record Waiting(String queue, Job job) {}
