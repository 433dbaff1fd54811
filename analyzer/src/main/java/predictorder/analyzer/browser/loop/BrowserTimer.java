package predictorder.analyzer.browser.loop;

import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.loop.DueQueue;
import predictorder.analyzer.run.Job;

/** A task that waits for its due time. */
final class BrowserTimer extends DueQueue.Entry {
    final Job job;
    final String queue;
    final boolean repeats;
    Delay delay;

    /** Its place in a chain of timers that each set the next, counted no further than to the clamp. */
    int link;

    /** How long after its due time the tasks of other sources can still go first. */
    long lateness;

    // The program keeps ids in its own state if they matter.
    transient int id;
    transient long age;

    BrowserTimer(Job job, String queue, Delay delay, boolean repeats) {
        this.job = job;
        this.queue = queue;
        this.delay = delay;
        this.repeats = repeats;
    }

    @Override
    protected Job job() {
        return job;
    }
}
