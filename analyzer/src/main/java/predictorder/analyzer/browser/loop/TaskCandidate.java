package predictorder.analyzer.browser.loop;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Moment;

/**
 * The first task of a source, or the first timer, as a candidate for the next turn of the loop.
 *
 * @param source null for a timer
 * @param latest null if it may wait for any time
 * @param usual when it runs in the textbook run
 */
record TaskCandidate(
        Job job,
        @Nullable TaskSource source,
        Moment earliest,
        @Nullable Moment latest,
        long usual,
        long age) {

    static TaskCandidate of(BrowserTimer timer) {
        Moment due = timer.due();
        return new TaskCandidate(timer.job, null, due, due.plus(timer.lateness), due.nominal(), timer.age);
    }

    boolean isUsuallyBefore(TaskCandidate other) {
        if (usual != other.usual) {
            return usual < other.usual;
        }
        return isUrgent() != other.isUrgent() ? isUrgent() : age < other.age;
    }

    private boolean isUrgent() {
        return source != null && source.kind.outranksTimers();
    }

    /** Names the task in a sentence. */
    Phrase describe(Run run) {
        Site site = job.site();
        return site == null
                ? Phrase.of("browser.job", job.distinctLabel(run))
                : Phrase.of("browser.job-from-line", job.distinctLabel(run), Site.lineOf(site));
    }
}
