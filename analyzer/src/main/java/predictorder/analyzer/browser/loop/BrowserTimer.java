package predictorder.analyzer.browser.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.SERIAL;
import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.loop.DueQueue;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.state.Numbering;

/** A task that waits for its due time. */
final class BrowserTimer extends DueQueue.Entry implements Numbering {
    final Job job;
    final String queue;
    final boolean repeats;
    Delay delay;

    /** 1 for a timer that no timer has set, 2 for one that such a timer has set, and so on up to the clamped level. */
    int nestingLevel;

    /** How long after its due time the tasks of other sources can still go first. */
    long lateness;

    /** Only fingerprints read it, by reflection, as a serial number. A program can clear a timer by a literal id. */
    @NotCompared(SERIAL)
    transient int id;

    @NotCompared(TEXTBOOK)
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

    /** Its virtual due time for the trace; -1 if the delay is unknown. */
    long shownDue() {
        return delay.isKnown() ? due().nominal() : -1;
    }
}
