package predictorder.analyzer.browser.loop;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Moment;

/**
 * The sources that hold a task, and the choice among them and the timers. A task can go next unless a rule holds it
 * back or another one must start before its earliest time.
 */
final class TaskSources {
    private static final int MOST_CANDIDATES = 24;

    private final Run run;
    private final Timers timers;
    private final Set<TaskSource> busy = new LinkedHashSet<>();

    /** The sources whose first task has changed during the running task, and so needs a deadline. */
    private final List<TaskSource> renewed = new ArrayList<>();

    TaskSources(Run run, Timers timers) {
        this.run = run;
        this.timers = timers;
    }

    void opened(TaskSource source) {
        busy.add(source);
        renewed.add(source);
    }

    void closed(TaskSource source) {
        busy.remove(source);
    }

    Collection<TaskSource> busy() {
        return busy;
    }

    /** Sets a deadline for each task that has become first in its source. A long task renews all deadlines. */
    void endTask(TaskTime time) {
        if (!busy.isEmpty()) {
            Collection<TaskSource> waiting = time.canHaveTaken(BrowserTiming.PARSER_SLICE) ? busy : renewed;
            run.budget.chargeOverhead(waiting.size());
            Moment now = run.clock.read();
            for (TaskSource source : waiting) {
                source.startWaiting(now);
            }
            run.clock.release(now);
        }
        renewed.clear();
    }

    /** Picks the next task, waits for it and takes it out of its source. A timer is left in its queue. */
    TaskCandidate next() {
        List<TaskCandidate> candidates = candidates();
        TaskCandidate chosen = candidates.size() == 1 ? candidates.get(0) : choose(candidates);
        long pause = chosen.usual() - run.clock.nominal();
        TaskSource source = chosen.source();
        run.clock.waitBetween(
                chosen.earliest(), source == null ? chosen.earliest() : limit(candidates), chosen.usual());
        if (pause > 0) {
            run.log.waited("browser.waits", pause, chosen.describe(run));
        }
        if (source != null) {
            source.remove(chosen.job());
            renewed.add(source);
        }
        return chosen;
    }

    private List<TaskCandidate> candidates() {
        List<TaskSource> sources = eligibleSources();
        boolean outranked = false;
        boolean somethingReady = false;
        boolean quiet = true;
        for (TaskSource source : sources) {
            outranked |= source.kind.outranksTimers();
            somethingReady |= source.kind.isReadyAtOnce();
            quiet &= source.kind == TaskKind.FRAME || source.kind == TaskKind.PRESS;
        }
        List<TaskCandidate> candidates = new ArrayList<>();
        if (!outranked && !timers.isEmpty()) {
            candidates.add(TaskCandidate.of(timers.first()));
            somethingReady |= !sources.isEmpty() && isDue(timers.first());
        }
        for (TaskSource source : sources) {
            TaskSource.Task task = source.first();
            if (source.kind == TaskKind.PRESS && quiet) {
                candidates.add(press(source, sources.size() == 1 && timers.isEmpty()));
            } else if (source.kind != TaskKind.PRESS && !(somethingReady && source.kind.waitsForReadyTasks())) {
                candidates.add(
                        new TaskCandidate(task.job, source, task.earliest, source.deadline(), task.usual, task.age));
            }
        }
        return candidates;
    }

    /** The sources that may go next. Of the scheduler's, that is only the one with the highest priority. */
    private List<TaskSource> eligibleSources() {
        List<TaskSource> sources = new ArrayList<>();
        TaskSource scheduled = null;
        run.budget.chargeOverhead(busy.size() / 16);
        for (TaskSource source : busy) {
            if (source.kind.isScheduled()) {
                scheduled = scheduled == null || source.kind.compareTo(scheduled.kind) > 0 ? source : scheduled;
            } else if (sources.size() < MOST_CANDIDATES) {
                sources.add(source);
            } else {
                run.chooser.leaveTimingsOut();
            }
        }
        if (scheduled != null) {
            sources.add(scheduled);
        }
        return sources;
    }

    private TaskCandidate press(TaskSource user, boolean pageIsQuiet) {
        TaskSource.Task task = user.first();
        Moment earliest = task.earliest.plus(pageIsQuiet ? BrowserTiming.USER_PAUSE : BrowserTiming.USER_PATIENCE);
        long usual = pageIsQuiet ? run.clock.nominal() + BrowserTiming.USER_PAUSE : earliest.nominal();
        return new TaskCandidate(task.job, user, earliest, null, usual, task.age);
    }

    private boolean isDue(BrowserTimer timer) {
        Moment now = run.clock.read();
        boolean due = run.clock.mustBeNotAfter(timer.due(), now);
        run.clock.release(now);
        return due;
    }

    private TaskCandidate choose(List<TaskCandidate> candidates) {
        run.budget.chargeOverhead((long) candidates.size() * candidates.size());
        List<TaskCandidate> possible = new ArrayList<>();
        for (TaskCandidate candidate : candidates) {
            if (canGoFirst(candidate, candidates)) {
                boolean textbook = !possible.isEmpty() && candidate.isUsuallyBefore(possible.get(0));
                possible.add(textbook ? 0 : possible.size(), candidate);
            }
        }
        if (possible.size() < 2 || !run.clock.isSymbolic()) {
            return possible.isEmpty() ? candidates.get(0) : possible.get(0);
        }
        List<Job> jobs = new ArrayList<>();
        for (TaskCandidate candidate : possible) {
            jobs.add(candidate.job());
        }
        int option = run.chooser.chooseAmong(jobs);
        TaskCandidate chosen = possible.get(option);
        TaskCandidate rival = possible.get(option == 0 ? 1 : 0);
        Phrase clause = Phrase.of("browser.when-first", chosen.describe(run), rival.describe(run));
        run.chooser.because(option, Condition.Kind.TIMING, clause, chosen.job().site());
        for (TaskCandidate other : candidates) {
            Moment latest = other.latest();
            if (other != chosen && latest != null) {
                run.clock.requireNotAfter(chosen.earliest(), latest);
            }
        }
        return chosen;
    }

    private boolean canGoFirst(TaskCandidate candidate, List<TaskCandidate> candidates) {
        for (TaskCandidate other : candidates) {
            Moment latest = other.latest();
            if (other != candidate && latest != null && !run.clock.canBeNotAfter(candidate.earliest(), latest)) {
                return false;
            }
        }
        return true;
    }

    /** The loop does not sleep past the latest time of any task. */
    private @Nullable Moment limit(List<TaskCandidate> candidates) {
        Moment limit = null;
        for (TaskCandidate candidate : candidates) {
            Moment latest = candidate.latest();
            if (latest != null && (limit == null || run.clock.mustBeNotAfter(latest, limit))) {
                limit = latest;
            }
        }
        return limit;
    }
}
