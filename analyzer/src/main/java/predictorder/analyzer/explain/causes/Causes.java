package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.ListenerCall;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Queues;

/** The causal links in the trace of one order. A job is named by the index of the step that starts it. */
public final class Causes {
    /** The rules that make a chain of microtasks longer than it looks, with the sentence for each. */
    private static final Map<String, String> DETOURS = Map.of(
            "promise.adopt", "why.cost-resolved",
            "promise.adopt-returned", "why.cost-returned",
            "promise.adopt-thenable", "why.cost-thenable",
            "library.finally-adopts", "why.cost-finally",
            "language.async-adopts", "why.cost-async",
            "language.await-adopts", "why.cost-old-await",
            "language.await-implied", "why.cost-yield");

    private static final int MOST_DETOURS = 3;

    private final List<Step> trace;
    private final JobTree jobs;

    public Causes(Order order) {
        trace = order.trace();
        jobs = new JobTree(trace);
    }

    /** The steps that lead to a printed line, earliest first. Empty if the trace stops before it. */
    public List<Step> chainTo(OutputEntry entry) {
        List<Step> chain = new ArrayList<>();
        for (int step = entry.step(); step >= 0; ) {
            chain.add(trace.get(step));
            step = jobs.resumesTask(step)
                    ? jobs.parentOf(step)
                    : trace.get(step).cause();
        }
        Collections.reverse(chain);
        return chain;
    }

    public Phrase printedBy(OutputEntry entry) {
        return entry.step() < 0 || jobOf(entry) < 0
                ? Phrase.of("why.beyond-trace")
                : Phrase.of("why.printer", Marks.excerpt(entry.text()), printerOf(entry));
    }

    /** Why the first of two entries prints before the second. */
    public Reason whyBefore(OutputEntry first, OutputEntry second) {
        if (first.step() < 0 || second.step() < 0 || jobOf(first) < 0 || jobOf(second) < 0) {
            return Reason.of(null, Phrase.of("why.beyond-trace"));
        }
        int winner = jobOf(first);
        int target = jobOf(second);
        if (winner == target) {
            return withinJob(first, second);
        }
        // The second line waits for the earliest of its jobs that has not started when the first one prints.
        int rival = target;
        while (jobs.parentOf(rival) > winner) {
            rival = jobs.parentOf(rival);
        }
        List<Phrase> sentences = new ArrayList<>();
        sentences.add(printers(first, second));
        if (rival != target) {
            sentences.add(Phrase.of("why.waits-for", Marks.excerpt(second.text()), jobs.nameOf(rival)));
        }
        int decider = decider(winner, rival);
        if (decider != winner) {
            sentences.add(Phrase.of("why.follows", Marks.excerpt(first.text()), jobs.nameOf(decider)));
        }
        Phrase decision = new Precedence(jobs).between(decider, rival);
        Phrase dispatch = dispatch(first);
        if (dispatch != null && jobs.parentOf(rival) == winner) {
            sentences.add(dispatch);
        }
        sentences.add(decision);
        if (dispatch != null && jobs.parentOf(rival) == winner && jobs.isMicrotask(rival) && isInClick(first)) {
            sentences.add(Phrase.of("why.unlike-user-click"));
        }
        if (jobs.isMicrotask(winner) && jobs.isMicrotask(rival)) {
            addDetours(target, jobs.taskAt(winner), sentences);
        }
        addTurns(first, second, sentences);
        return new Reason(
                decision.key().equals(Precedence.TURN) ? trace.get(decider).rule() : decision.key(), sentences);
    }

    private Reason withinJob(OutputEntry first, OutputEntry second) {
        ListenerCall early = listenerOf(first);
        ListenerCall late = listenerOf(second);
        if (Objects.equals(early, late)) {
            Phrase sentence = Phrase.of(
                    "why.run-to-completion",
                    Marks.excerpt(first.text()),
                    Marks.excerpt(second.text()),
                    printerOf(first));
            return Reason.of(sentence.key(), sentence);
        }
        boolean isOneDispatch = early != null
                && late != null
                && early.event().equals(late.event())
                && Objects.equals(early.dispatchedAt(), late.dispatchedAt());
        Phrase dispatch = dispatch(first) != null ? dispatch(first) : dispatch(second);
        if (isOneDispatch) {
            return Reason.of("why.listener-order", printers(first, second), Phrase.of("why.listener-order"));
        }
        return dispatch == null
                ? Reason.of("why.run-to-completion", printers(first, second), Phrase.of("why.one-task"))
                : Reason.of(dispatch.key(), printers(first, second), dispatch);
    }

    /**
     * A microtask beats any waiting macrotask, which says little if that was already waiting when the microtask's own
     * task was taken. Then the question is why that task came first.
     */
    private int decider(int winner, int rival) {
        if (!jobs.isMicrotaskOrTick(winner) || jobs.isMicrotaskOrTick(rival)) {
            return winner;
        }
        int task = jobs.taskAt(winner);
        int queued = trace.get(rival).cause();
        int origin = winner;
        while (origin > task) {
            origin = jobs.parentOf(origin);
        }
        return origin == task
                        && queued >= 0
                        && queued < task
                        && !jobs.queueOf(task).equals(Queues.SCRIPT)
                ? task
                : winner;
    }

    private Phrase printers(OutputEntry first, OutputEntry second) {
        return Phrase.of(
                "why.printed-by",
                Marks.excerpt(first.text()),
                printerOf(first),
                Marks.excerpt(second.text()),
                JobTree.beside(printerOf(second), printerOf(first)));
    }

    private Phrase printerOf(OutputEntry entry) {
        ListenerCall listener = listenerOf(entry);
        if (listener == null) {
            return jobs.kindOf(jobOf(entry));
        }
        Phrase label = Phrase.of("why.listener", listener.event());
        Place at = listener.addedAt();
        return at == null ? Phrase.of("why.some-listener", listener.event()) : Phrase.of("why.job-at", label, at);
    }

    /** Says which call of the program runs the listener that prints an entry, if one does. */
    private @Nullable Phrase dispatch(OutputEntry entry) {
        ListenerCall listener = listenerOf(entry);
        Place call = listener == null ? null : listener.dispatchedAt();
        return listener == null || call == null
                ? null
                : Phrase.of("why.synchronous-event", listener.event(), call, jobs.nameOf(jobOf(entry)));
    }

    private boolean isInClick(OutputEntry entry) {
        ListenerCall listener = listenerOf(entry);
        return listener != null
                && listener.event().equals("click")
                && jobs.hasRuleBetween("web.dispatch", jobOf(entry), entry.step())
                && jobs.hasRuleBetween("browser.", entry.step(), trace.size());
    }

    private void addDetours(int target, int since, List<Phrase> sentences) {
        List<Phrase> detours = new ArrayList<>();
        for (int job = target; job > since; job = jobs.parentOf(job)) {
            Step queuing = jobs.queuing(job);
            String key = queuing == null ? null : DETOURS.get(queuing.rule());
            Place at = queuing == null ? null : queuing.at();
            if (key != null && at != null && at.packageName() == null) {
                // Two places on one line would give the same sentence.
                detours.removeIf(known -> known.key().equals(key) && isOnLineOf(known, at));
                detours.add(0, Phrase.of(key, at));
            }
        }
        sentences.addAll(detours.subList(0, Math.min(detours.size(), MOST_DETOURS)));
    }

    private static boolean isOnLineOf(Phrase detour, Place at) {
        return ((Place) detour.arguments().get(0)).title().equals(at.title());
    }

    /** Two promise chains that set out from the same job take turns, so the shorter one finishes first. */
    private void addTurns(OutputEntry first, OutputEntry second, List<Phrase> sentences) {
        int shorter = microtasksUpTo(jobOf(first));
        int longer = microtasksUpTo(jobOf(second));
        int origin = ancestor(jobOf(first), shorter);
        if (shorter > 0 && longer >= shorter && longer > 1 && origin == ancestor(jobOf(second), longer)) {
            sentences.add(Phrase.of(
                    longer > shorter ? "why.turns" : "why.turns-equal",
                    jobs.nameOf(origin),
                    Marks.excerpt(first.text()),
                    shorter,
                    Marks.excerpt(second.text()),
                    longer));
        }
    }

    private int microtasksUpTo(int job) {
        int count = 0;
        for (int at = job; jobs.parentOf(at) >= 0 && jobs.isMicrotask(at); at = jobs.parentOf(at)) {
            count++;
        }
        return count;
    }

    private int ancestor(int job, int generations) {
        int ancestor = job;
        for (int i = 0; i < generations; i++) {
            ancestor = jobs.parentOf(ancestor);
        }
        return ancestor;
    }

    private int jobOf(OutputEntry entry) {
        return trace.get(entry.step()).cause();
    }

    private @Nullable ListenerCall listenerOf(OutputEntry entry) {
        return trace.get(entry.step()).listener();
    }
}
