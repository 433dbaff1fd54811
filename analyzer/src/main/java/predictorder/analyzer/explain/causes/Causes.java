package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
        while (jobs.parentOf(rival) > winner
                && Objects.equals(
                        trace.get(jobs.parentOf(rival)).loop(),
                        trace.get(target).loop())) {
            rival = jobs.parentOf(rival);
        }
        List<Phrase> sentences = new ArrayList<>();
        sentences.add(printers(first, second));
        if (rival != target) {
            sentences.add(Phrase.of("why.waits-for", Marks.excerpt(second.text()), jobs.nameOf(rival)));
        }
        if (!Objects.equals(trace.get(winner).loop(), trace.get(rival).loop())) {
            sentences.add(Phrase.of(
                    "threads.other-loop", jobs.nameOf(winner), loopOf(winner), jobs.nameOf(rival), loopOf(rival)));
            return new Reason("threads.other-loop", sentences);
        }
        int decider = decider(winner, rival);
        if (decider != winner) {
            sentences.add(Phrase.of(
                    "why.follows",
                    Marks.excerpt(first.text()),
                    jobs.nameOf(decider),
                    Phrase.of("queue." + jobs.queueOf(winner)),
                    jobs.nameOf(rival)));
        }
        Phrase decision = new Precedence(jobs).between(decider, rival);
        Phrase dispatch = dispatch(first);
        if (dispatch != null && jobs.parentOf(rival) == winner) {
            sentences.add(dispatch);
        }
        addQueuing(winner, rival, sentences);
        sentences.add(decision);
        if (dispatch != null && jobs.parentOf(rival) == winner && jobs.isMicrotask(rival) && isInClick(first)) {
            sentences.add(Phrase.of("why.unlike-user-click"));
        }
        if (jobs.isMicrotask(winner) && jobs.isMicrotask(rival)) {
            sentences.addAll(Detours.before(target, jobs.taskAt(winner), jobs));
        }
        addTurns(first, second, sentences);
        return new Reason(
                decision.key().equals(Precedence.TURN) ? trace.get(decider).rule() : decision.key(), sentences);
    }

    private Object loopOf(int job) {
        return Objects.requireNonNullElse(trace.get(job).loop(), Phrase.of("threads.main"));
    }

    private Reason withinJob(OutputEntry first, OutputEntry second) {
        ListenerCall early = listenerOf(first);
        ListenerCall late = listenerOf(second);
        if (Objects.equals(early, late)) {
            List<Phrase> sentences = new ArrayList<>();
            sentences.add(Phrase.of(
                    "why.run-to-completion",
                    Marks.excerpt(first.text()),
                    Marks.excerpt(second.text()),
                    printerOf(first)));
            addSynchronousStart(first.step(), second.step(), sentences);
            return new Reason("why.run-to-completion", sentences);
        }
        if (early != null
                && late != null
                && early.event().equals(late.event())
                && Objects.equals(early.dispatchedAt(), late.dispatchedAt())
                && !jobs.hasRuleBetween("events.emit", first.step(), second.step())
                && !jobs.hasRuleBetween("web.dispatch", first.step(), second.step())) {
            // Only an event target knows where its listeners were added.
            String rule = early.addedAt() == null ? "why.emit-order" : "why.listener-order";
            return Reason.of(rule, printers(first, second), Phrase.of(rule));
        }
        Phrase dispatch = dispatch(first) != null ? dispatch(first) : dispatch(second);
        return dispatch == null
                ? Reason.of("why.run-to-completion", printers(first, second), Phrase.of("why.one-task"))
                : Reason.of(dispatch.key(), printers(first, second), dispatch);
    }

    /** An executor and the start of an async function look as if they ran later than the code after their call. */
    private void addSynchronousStart(int first, int second, List<Phrase> sentences) {
        Step early = trace.get(first);
        Step late = trace.get(second);
        for (int i = early.cause();
                i < second && early.stack().size() > late.stack().size();
                i++) {
            Step step = trace.get(i);
            Place at = step.at();
            if (at == null) {
                continue;
            }
            if (i < first && step.rule().equals("library.executor") && encloses(at, early.at())) {
                sentences.add(Phrase.of("why.executor-at-once", at));
                return;
            } else if (i > first
                    && step.rule().startsWith("language.await-")
                    && step.stack().equals(early.stack())) {
                sentences.add(Phrase.of("why.async-at-once", at));
                return;
            }
        }
    }

    private static boolean encloses(Place outer, @Nullable Place inner) {
        return inner != null
                && outer.file().equals(inner.file())
                && (inner.line() > outer.line() || (inner.line() == outer.line() && inner.column() >= outer.column()))
                && (inner.line() < outer.endLine()
                        || (inner.line() == outer.endLine() && inner.column() < outer.endColumn()));
    }

    /** What kept the rival out of the queue, or sent it there, where the source does not make that plain. */
    private void addQueuing(int winner, int rival, List<Phrase> sentences) {
        Step queuing = jobs.queuing(rival);
        Place at = queuing == null ? null : queuing.at();
        if (at == null || !jobs.isMicrotask(rival)) {
            return;
        }
        boolean awaitsResult =
                jobs.isQueuedBy(rival, "language.await-value") || jobs.isQueuedBy(rival, "language.await-settled");
        boolean settles = jobs.isQueuedBy(rival, "promise.fulfilled") || jobs.isQueuedBy(rival, "promise.rejected");
        if (awaitsResult && jobs.parentOf(rival) == winner) {
            sentences.add(Phrase.of("why.await-pauses", at));
        } else if (settles && jobs.isMicrotask(winner) && jobs.parentOf(rival) == jobs.parentOf(winner)) {
            sentences.add(Phrase.of("why.queued-when-settled", jobs.nameOf(rival), at));
        }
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
