package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;

/**
 * Finds out that a run never ends, at the level of tasks or within one drain of microtasks. It probes after 128 jobs,
 * then 256 and so on, so that a long finite run pays little. A run is endless if its state comes back, if only code
 * without branches keeps queuing itself, or if it has an interval or a self-scheduling function that nothing in the
 * source could stop; in each case provided that nothing else is still to come.
 */
final class CycleWatch {
    private static final int FIRST_PROBE = 128;
    private static final int JOBS_BEFORE_UNSTOPPABLE = 512;
    private static final int JOBS_BEFORE_FIXED_FLOW = 2048;
    private static final int JOBS_PER_ROUND = 4;
    private static final int COMPARISONS_PER_PROBE = 12;
    private static final int FREE_VISITS = 30_000;
    private static final int FREE_WORK = 150_000;
    private static final int WORK_PER_ROOT_OF_JOBS = 200;
    private static final int LINES_OF_AN_ENDLESS_RUN = 2 * EndlessOutput.LEAST_LINES;

    private final EventLoop loop;
    private final Run run;
    private final StateWalker walker;
    private final StopHints stopHints;
    private final boolean betweenTasks;
    private long jobs;
    private long jobsBeforeReset;
    private long work;

    /** A program that works through its data fails or stops when that runs out, so it is followed past that point. */
    private long dataSize;

    private long nextProbe = FIRST_PROBE;
    private @Nullable Probe probe;
    private @Nullable Phrase verdict;
    private List<Waiting> starved = List.of();

    /** How things stood when a probe began. */
    private final class Probe {
        final long jobsPerformed = run.jobsPerformed();
        final long branchingCalls = run.branchingCalls;
        final long looks = run.clock.looks();
        final int printed = run.output.entries().size();
        final int valueChoices = run.chooser.valueChoices();
        final @Nullable Site site = run.site;
        final @Nullable Fingerprint state = fingerprint();
        int comparisons;
    }

    CycleWatch(EventLoop loop, StateWalker walker, StopHints stopHints, boolean betweenTasks) {
        this.loop = loop;
        this.run = loop.realm().run;
        this.walker = walker;
        this.stopHints = stopHints;
        this.betweenTasks = betweenTasks;
    }

    /** The jobs that an endless drain keeps from ever running. */
    List<Waiting> starved() {
        return starved;
    }

    boolean hasConcluded() {
        return verdict != null;
    }

    void reset() {
        jobsBeforeReset += jobs;
        jobs = 0;
        nextProbe = FIRST_PROBE;
        probe = null;
    }

    void beforeJob() {
        if (verdict != null) {
            if (run.output.entries().size() >= LINES_OF_AN_ENDLESS_RUN) {
                throw Stop.endless(verdict);
            }
        } else if (++jobs == nextProbe) {
            if (probe != null) {
                judgeByCode(probe);
            }
            nextProbe *= 2;
            run.clock.forgetMissedDeadline();
            probe = new Probe();
        } else if (probe != null && probe.comparisons < COMPARISONS_PER_PROBE) {
            judgeByState(probe);
        }
    }

    /** The walks may cost ever more as the run goes on, but an ever smaller part of it. */
    private @Nullable Fingerprint fingerprint() {
        if (work > FREE_WORK + WORK_PER_ROOT_OF_JOBS * (long) Math.sqrt((double) (jobsBeforeReset + jobs))) {
            return null;
        }
        long before = walker.work();
        Fingerprint state = walker.take(loop, FREE_VISITS + jobs / 16);
        work += walker.work() - before;
        dataSize = jobs == FIRST_PROBE ? walker.largestCollection() : dataSize;
        return state;
    }

    private void judgeByState(Probe since) {
        if (since.state == null
                || !Objects.equals(run.site, since.site)
                || run.jobsPerformed() == since.jobsPerformed) {
            return;
        }
        since.comparisons++;
        Fingerprint state = fingerprint();
        if (state == null || state.heap() != since.state.heap() || run.chooser.valueChoices() != since.valueChoices) {
            return;
        }
        if (run.clock.looks() == since.looks && !isAnythingToCome(since)) {
            conclude(since, "explore.endless-state");
        } else if (run.clock.hasMissedDeadline() && run.output.entries().size() == since.printed) {
            // The loop spins without effect until its time comes.
            run.clock.driftToMissedDeadline();
            work = 0;
            reset();
        }
    }

    private void judgeByCode(Probe since) {
        long longestWait = run.takeLongestWait();
        if (jobs < Math.max(JOBS_BEFORE_UNSTOPPABLE, JOBS_PER_ROUND * dataSize) || isAnythingToCome(since)) {
            return;
        }
        if (betweenTasks && loop.hasLiveInterval() && !stopHints.canStop()) {
            conclude(since, "explore.endless-interval");
        } else if (isSelfSchedulingRunning(since) && !stopHints.canStop()) {
            conclude(since, "explore.endless-requeues");
        } else if (jobs >= JOBS_BEFORE_FIXED_FLOW
                && run.branchingCalls == since.branchingCalls
                && renewsItself(since, longestWait)
                && jobs >= JOBS_PER_ROUND * stopHints.largestCount()) {
            conclude(since, "explore.endless-requeues");
        }
    }

    private boolean isSelfSchedulingRunning(Probe since) {
        for (Waiting waiting : loop.waiting()) {
            if (!waiting.job().hasWaitedSince(since.jobsPerformed) && stopHints.schedulesItself(waiting.job())) {
                return true;
            }
        }
        return false;
    }

    /** A long chain that was built beforehand is running out, however alike its links are. */
    private boolean renewsItself(Probe since, long longestWait) {
        long performed = run.jobsPerformed() - since.jobsPerformed;
        return longestWait * 4 < performed;
    }

    /** Within a drain nothing else can come. Between tasks, anything that has waited through the probe still may. */
    private boolean isAnythingToCome(Probe since) {
        return betweenTasks && !waitedThrough(since).isEmpty();
    }

    private List<Waiting> waitedThrough(Probe since) {
        List<Waiting> waited = new ArrayList<>();
        for (Waiting waiting : loop.waiting()) {
            if (waiting.job().hasWaitedSince(since.jobsPerformed)) {
                waited.add(waiting);
            }
        }
        return waited;
    }

    private void conclude(Probe since, String why) {
        starved = waitedThrough(since);
        verdict = Phrase.of(betweenTasks ? why : "explore.endless-drain");
        if (run.output.entries().size() == since.printed) {
            throw Stop.endless(verdict);
        }
    }
}
