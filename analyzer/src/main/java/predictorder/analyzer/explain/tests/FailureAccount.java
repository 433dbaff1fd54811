package predictorder.analyzer.explain.tests;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.TestSearch;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.TestReport;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Ticket;
import predictorder.analyzer.testing.runner.TestLog;
import predictorder.analyzer.testing.runner.TestLog.Result;

/** Tells how a test fails, and what sets the failing run apart from a passing one. */
final class FailureAccount {
    private static final int MOST_CONDITIONS = 4;
    private static final List<String> RACING_QUEUES = List.of(Queues.TIMERS, Queues.POLL, Queues.CHECK);

    private final TestSearch search;
    private final Narrator narrator;

    FailureAccount(TestSearch search, Narrator narrator) {
        this.search = search;
        this.narrator = narrator;
    }

    TestReport.Failure of(Result failing, @Nullable Result passing) {
        TestSearch.Replay bad = search.replay(failing);
        TestLog.Failure failure = Objects.requireNonNull(bad.result().failure());
        List<Event> badEvents = eventsOf(bad);
        List<Event> goodEvents = passing == null ? List.of() : eventsOf(search.replay(passing));
        int fork = 0;
        while (fork < Math.min(badEvents.size(), goodEvents.size())
                && badEvents.get(fork).reason().equals(goodEvents.get(fork).reason())) {
            fork++;
        }
        List<Remark> when = new ArrayList<>(failing.conditions());
        when.removeAll(passing == null ? List.of() : passing.conditions());
        if (when.isEmpty() && passing != null) {
            when = choiceAt(badEvents, fork);
        }
        return new TestReport.Failure(
                Marks.shown(failure.message()),
                Narrator.place(failure.at()),
                shown(failure.expected()),
                shown(failure.actual()),
                conditions(passing == null ? List.of() : when),
                passing == null ? List.of() : race(badEvents, goodEvents, fork));
    }

    private static List<Event> eventsOf(TestSearch.Replay replay) {
        Outcome outcome = replay.outcome();
        return outcome == null ? List.of() : outcome.events();
    }

    private static @Nullable String shown(@Nullable String text) {
        return text == null ? null : Marks.shown(text);
    }

    /** The textbook way states no condition, so where that is the failing one, the trace has its words. */
    private static List<Remark> choiceAt(List<Event> events, int fork) {
        for (Event event : events.subList(fork, events.size())) {
            if (event.kind() == Step.Kind.CHOICE) {
                return List.of(new Remark(
                        Condition.Kind.TIMING,
                        (Phrase) event.reason().arguments().get(0),
                        event.at()));
            }
        }
        return List.of();
    }

    private List<Condition> conditions(List<Remark> remarks) {
        Map<String, Condition> byText = new LinkedHashMap<>();
        for (Remark remark : remarks) {
            String text = narrator.text(remark.text());
            if (byText.size() < MOST_CONDITIONS) {
                byText.putIfAbsent(text, new Condition(remark.kind(), text, Narrator.place(remark.at())));
            }
        }
        return List.copyOf(byText.values());
    }

    /** The program's timers, immediates and I/O callbacks, in the order in which they start. */
    private static List<Ticket> tasksFrom(List<Event> events, int fork) {
        List<Ticket> tasks = new ArrayList<>();
        for (Event event : events.subList(Math.min(fork, events.size()), events.size())) {
            Ticket job = event.job();
            if (event.kind() == Step.Kind.RUN
                    && job != null
                    && job.at() != null
                    && RACING_QUEUES.contains(job.queue())
                    && !job.label().key().startsWith("tests.")
                    && !(job.label().key().startsWith("threads.") && event.enters() == null)) {
                tasks.add(job);
            }
        }
        return tasks;
    }

    /** Jobs that were queued before the runs parted have the same id in both, which tells two from one call apart. */
    private List<QueuedJob> race(List<Event> bad, List<Event> good, int fork) {
        List<Ticket> failing = tasksFrom(bad, fork);
        List<Ticket> passing = tasksFrom(good, fork);
        for (int i = 0; i < Math.min(failing.size(), passing.size()); i++) {
            Ticket first = failing.get(i);
            Ticket second = passing.get(i);
            if (!Objects.equals(first.at(), second.at()) || first.id() != second.id()) {
                boolean bothWait = waitsBeside(second, first, bad) && waitsBeside(first, second, good);
                return bothWait ? List.of(job(first), job(second)) : List.of();
            }
        }
        return List.of();
    }

    /** Whether a job of the other run is queued in this one too by the time that the winner starts. */
    private static boolean waitsBeside(Ticket loser, Ticket winner, List<Event> events) {
        for (Event event : events) {
            Ticket job = event.job();
            if (event.kind() == Step.Kind.RUN && winner.equals(job)) {
                return false;
            } else if (job != null && job.id() == loser.id() && Objects.equals(job.at(), loser.at())) {
                return true;
            }
        }
        return false;
    }

    private QueuedJob job(Ticket ticket) {
        return new QueuedJob(
                ticket.id(),
                ticket.queue(),
                narrator.text(ticket.label()),
                ticket.label(),
                Narrator.place(ticket.at()),
                -1,
                ticket.due(),
                ticket.loop());
    }
}
