package predictorder.analyzer.explain.causes;

import java.util.List;
import java.util.Objects;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Queues;

/** The rule by which one job of a trace, the winner, starts before a rival that needs no later job to be queued. */
final class Precedence {
    /** No rule about the two decides, so the reason is the one for which the winner got its turn. */
    static final String TURN = "why.turn";

    private static final List<String> NODE_PHASES =
            List.of(Queues.TIMERS, Queues.PENDING, Queues.POLL, Queues.CHECK, Queues.CLOSE);

    /** What runs from these queues need not be a macrotask of its own. */
    private static final List<String> WITHIN_TASKS = List.of(Queues.SCRIPT, Queues.FRAME, Queues.PROCESS);

    private static final List<String> PAGE_STEPS =
            List.of("page.label-interactive", "page.label-content-loaded", "page.label-load");
    private static final List<String> LAST_EVENTS = List.of("process.before-exit", "process.exit-event");

    private final JobTree jobs;

    Precedence(JobTree jobs) {
        this.jobs = jobs;
    }

    /** The key of the sentence is the id of the rule. */
    Phrase between(int winner, int rival) {
        return Phrase.of(
                rule(winner, rival),
                jobs.nameOf(winner),
                JobTree.beside(jobs.nameOf(rival), jobs.nameOf(winner)),
                Phrase.of("queue." + jobs.queueOf(winner)),
                jobs.start(winner).reason(),
                dueTime(winner),
                dueTime(rival));
    }

    private String rule(int winner, int rival) {
        String first = jobs.queueOf(winner);
        String second = jobs.queueOf(rival);
        int queued = jobs.start(rival).cause();
        if (jobs.resumesTask(rival)) {
            return jobs.isMicrotask(winner) ? "why.between-listeners" : "why.listener-order";
        } else if (first.equals(Queues.SCRIPT) && second.equals(Queues.SCRIPT)) {
            return "why.script-order";
        } else if (isPageStep(winner) && isPageStep(rival)) {
            return "why.page-steps";
        } else if (LAST_EVENTS.contains(jobs.start(rival).rule())) {
            return "why.exit-last";
        } else if (jobs.parentOf(rival) == winner) {
            return "why.queued-meanwhile";
        } else if (jobs.isMicrotaskOrTick(winner) && !jobs.isMicrotaskOrTick(rival)) {
            return ruleBeforeTask(winner, rival);
        } else if (areOnOneLane(winner, rival)) {
            return "threads.in-order-sent";
        } else if (queued < 0 || queued > winner) {
            return TURN;
        } else if (jobs.isMicrotaskOrTick(rival) && !first.equals(second)) {
            return ruleBeforeDrain(winner, rival);
        } else if (first.equals(Queues.TIMERS) && second.equals(Queues.TIMERS)) {
            return ruleForTimers(winner, rival);
        } else if (bothRunBy("nodeloop.request-runs", winner, rival)) {
            return "why.results-in-turn";
        } else if (bothRunBy("browser.frame-callback-runs", winner, rival)) {
            return "why.frame-order";
        } else if (first.equals(second)) {
            boolean isInOrder = jobs.isMicrotaskOrTick(winner) || first.equals(Queues.CHECK);
            return isInOrder && jobs.start(winner).cause() < queued ? "why.first-in-first-out" : TURN;
        }
        return NODE_PHASES.contains(first) && NODE_PHASES.contains(second) ? ruleOfPhases(winner, rival) : TURN;
    }

    /** The label of what another loop sends names its sender. */
    private boolean areOnOneLane(int winner, int rival) {
        QueuedJob first = jobs.waiting(winner);
        QueuedJob second = jobs.waiting(rival);
        return first != null
                && second != null
                && jobs.isQueuedBy(winner, "threads.sent")
                && first.kind().equals(second.kind())
                && jobs.start(winner).cause() < jobs.start(rival).cause();
    }

    private boolean isPageStep(int job) {
        QueuedJob step = jobs.waiting(job);
        return step != null && PAGE_STEPS.contains(step.kind().key());
    }

    private boolean bothRunBy(String rule, int winner, int rival) {
        return jobs.start(winner).rule().equals(rule)
                && jobs.start(rival).rule().equals(rule);
    }

    private String ruleOfPhases(int winner, int rival) {
        int queuer = jobs.parentOf(winner);
        boolean isFromPoll = queuer >= 0
                && jobs.start(queuer).phase().equals(Queues.POLL)
                && jobs.parentOf(rival) >= 0
                && jobs.taskAt(jobs.parentOf(rival)) == jobs.taskAt(queuer);
        return isFromPoll
                        && jobs.queueOf(winner).equals(Queues.CHECK)
                        && jobs.queueOf(rival).equals(Queues.TIMERS)
                ? "why.check-after-poll"
                : "why.phases";
    }

    private String ruleBeforeTask(int winner, int rival) {
        if (jobs.isTick(winner)) {
            return "why.ticks-before-macrotask";
        }
        return WITHIN_TASKS.contains(jobs.queueOf(rival)) ? "why.stack-empty" : "why.microtasks-before-macrotask";
    }

    /** The rival is a tick or a microtask that was already waiting. */
    private String ruleBeforeDrain(int winner, int rival) {
        if (jobs.isTick(winner)) {
            return "why.ticks-first";
        } else if (jobs.isMicrotask(winner)) {
            boolean isOfModule = jobs.start(rival).rule().equals("nodeloop.tick-after-module")
                    && jobs.parentOf(rival) >= 0
                    && jobs.queueOf(jobs.parentOf(rival)).equals(Queues.SCRIPT);
            return isOfModule ? "why.module-in-microtask" : "why.microtasks-drain";
        }
        String queue = jobs.queueOf(winner);
        // A callback that throws skips the queues as well, on every Node.
        if (jobs.hasRuleBetween("process.uncaught", jobs.start(rival).cause(), winner)) {
            return "why.after-throw";
        }
        return queue.equals(Queues.TIMERS)
                ? "why.timer-batch"
                : queue.equals(Queues.CHECK) ? "why.immediate-batch" : TURN;
    }

    private String ruleForTimers(int winner, int rival) {
        if (delayOf(winner) < 0 || delayOf(rival) < 0) {
            return "why.unknown-delay";
        } else if (dueTime(winner) < dueTime(rival)) {
            return delayOf(winner) == delayOf(rival) ? "why.started-earlier" : "why.due-first";
        } else if (dueTime(winner) > dueTime(rival)
                || jobs.start(winner).cause() > jobs.start(rival).cause()) {
            return "why.timer-drift";
        } else if (delayOf(winner) != delayOf(rival)) {
            return "why.due-together";
        }
        boolean isRaised =
                jobs.isQueuedBy(rival, "nodeloop.timer-raised") != jobs.isQueuedBy(winner, "nodeloop.timer-raised");
        return isRaised ? "why.raised-delay" : "why.started-first";
    }

    private long delayOf(int job) {
        QueuedJob timer = jobs.waiting(job);
        return timer == null ? -1 : timer.delay();
    }

    private long dueTime(int job) {
        if (delayOf(job) < 0) {
            return jobs.start(job).time();
        }
        Step queuing = Objects.requireNonNull(jobs.queuing(job));
        // An interval is queued again when its callback ends, but counts from when that began.
        boolean repeats = queuing.rule().equals("nodeloop.interval-again");
        return (repeats ? jobs.start(jobs.taskAt(queuing.cause())) : queuing).time() + delayOf(job);
    }
}
