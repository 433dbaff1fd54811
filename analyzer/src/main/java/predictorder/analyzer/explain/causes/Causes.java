package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Queues;

/** The causal links in the trace of one order. A job is named by the index of the step that starts it. */
public final class Causes {
    private static final List<String> NODE_PHASES =
            List.of(Queues.TIMERS, Queues.PENDING, Queues.POLL, Queues.CHECK, Queues.CLOSE);

    private final List<Step> trace;

    public Causes(Order order) {
        trace = order.trace();
    }

    /** The steps that lead to a printed line, earliest first. Empty if the trace stops before it. */
    public List<Step> chainTo(OutputEntry entry) {
        List<Step> chain = new ArrayList<>();
        for (int step = entry.step(); step >= 0; step = trace.get(step).cause()) {
            chain.add(trace.get(step));
        }
        Collections.reverse(chain);
        return chain;
    }

    public Phrase printedBy(OutputEntry entry) {
        int job = entry.step() < 0 ? -1 : trace.get(entry.step()).cause();
        return job < 0
                ? Phrase.of("why.beyond-trace")
                : Phrase.of("why.printer", Marks.excerpt(entry.text()), nameOf(job));
    }

    /** Why the first of two entries prints before the second. */
    public Reason whyBefore(OutputEntry first, OutputEntry second) {
        if (first.step() < 0 || second.step() < 0 || trace.get(first.step()).cause() < 0) {
            return Reason.of(null, Phrase.of("why.beyond-trace"));
        }
        String a = Marks.excerpt(first.text());
        String b = Marks.excerpt(second.text());
        int winner = trace.get(first.step()).cause();
        int target = trace.get(second.step()).cause();
        if (winner == target) {
            return Reason.of("why.run-to-completion", Phrase.of("why.run-to-completion", a, b, nameOf(winner)));
        }
        // The second line waits for the earliest of its jobs that has not started when the first one prints.
        int rival = target;
        while (parentOf(rival) > winner) {
            rival = parentOf(rival);
        }
        List<Phrase> sentences = new ArrayList<>();
        sentences.add(Phrase.of("why.printed-by", a, nameOf(winner), b, nameBeside(target, winner)));
        if (rival != target) {
            sentences.add(Phrase.of("why.waits-for", nameOf(rival)));
        }
        Phrase decision = decide(winner, rival);
        sentences.add(decision);
        addTurns(winner, a, target, b, sentences);
        return new Reason(decision.key().equals("why.turn") ? trace.get(winner).rule() : decision.key(), sentences);
    }

    private Phrase decide(int winner, int rival) {
        Step run = trace.get(winner);
        String first = run.queue();
        String second = trace.get(rival).queue();
        int queued = trace.get(rival).cause();
        String rule;
        if (parentOf(rival) == winner || first.equals(Queues.SCRIPT)) {
            rule = "why.queued-meanwhile";
        } else if (queued < 0 || queued > winner) {
            rule = "why.turn";
        } else if (first.equals(Queues.TIMERS) && second.equals(Queues.TIMERS)) {
            rule = ruleForTimers(winner, rival);
        } else if (first.equals(second)) {
            rule = isFirstInFirstOut(first) && run.cause() < queued ? "why.first-in-first-out" : "why.turn";
        } else if (isMicrotaskOrTick(first) && isMicrotaskOrTick(second)) {
            rule = first.equals(Queues.NEXT_TICK) ? "why.ticks-first" : "why.microtasks-drain";
        } else if (isMicrotaskOrTick(first)) {
            rule = first.equals(Queues.NEXT_TICK) ? "why.ticks-before-macrotask" : "why.microtasks-before-macrotask";
        } else {
            rule = NODE_PHASES.contains(first) && NODE_PHASES.contains(second) ? "why.phases" : "why.turn";
        }
        return Phrase.of(
                rule,
                nameOf(winner),
                nameBeside(rival, winner),
                Phrase.of("queue." + first),
                run.reason(),
                run.time(),
                trace.get(rival).time());
    }

    private String ruleForTimers(int winner, int rival) {
        if (trace.get(winner).time() < trace.get(rival).time()) {
            return "why.due-first";
        }
        return trace.get(winner).cause() < trace.get(rival).cause() ? "why.started-first" : "why.turn";
    }

    /** A loop or a helper makes many jobs on one line. */
    private Phrase nameBeside(int job, int other) {
        Phrase name = nameOf(job);
        return name.key().equals("why.job-at")
                        && name.arguments().equals(nameOf(other).arguments())
                ? new Phrase("why.another-job-at", name.arguments())
                : name;
    }

    /** Two promise chains that set out from the same job take turns, so the shorter one finishes first. */
    private void addTurns(int winner, String a, int target, String b, List<Phrase> sentences) {
        int shorter = microtasksUpTo(winner);
        int longer = microtasksUpTo(target);
        if (shorter > 0 && longer > shorter && ancestor(winner, shorter) == ancestor(target, longer)) {
            sentences.add(Phrase.of("why.turns", nameOf(ancestor(winner, shorter)), a, shorter, b, longer));
        }
    }

    private int microtasksUpTo(int job) {
        int count = 0;
        for (int at = job; parentOf(at) >= 0 && trace.get(at).queue().equals(Queues.MICROTASK); at = parentOf(at)) {
            count++;
        }
        return count;
    }

    private int ancestor(int job, int generations) {
        int ancestor = job;
        for (int i = 0; i < generations; i++) {
            ancestor = parentOf(ancestor);
        }
        return ancestor;
    }

    /** The job that queued this one, or -1. */
    private int parentOf(int job) {
        int queued = job < 0 ? -1 : trace.get(job).cause();
        return queued < 0 ? -1 : trace.get(queued).cause();
    }

    private Phrase nameOf(int job) {
        Step run = trace.get(job);
        QueuedJob queued = run.cause() < 0 ? null : trace.get(run.cause()).added();
        if (queued == null) {
            return run.queue().equals(Queues.SCRIPT)
                    ? Phrase.of("why.script")
                    : Phrase.of("why.job-of", Phrase.of("queue." + run.queue()));
        }
        Place at = queued.at();
        return at == null ? Phrase.of("why.job", queued.label()) : Phrase.of("why.job-at", queued.label(), at);
    }

    private static boolean isMicrotaskOrTick(String queue) {
        return queue.equals(Queues.MICROTASK) || queue.equals(Queues.NEXT_TICK);
    }

    private static boolean isFirstInFirstOut(String queue) {
        return isMicrotaskOrTick(queue) || queue.equals(Queues.CHECK);
    }
}
