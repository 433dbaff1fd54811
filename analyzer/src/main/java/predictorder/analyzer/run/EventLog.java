package predictorder.analyzer.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.ListenerCall;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;

/**
 * What the queues did and why. Events are recorded only in a run that will be shown, so guard costly arguments with
 * {@link #isRecording}. A rule is a wording key. The sentence of a rule about a job gets the job's label as {0}, its
 * line as {1}, and then the arguments.
 */
public final class EventLog {
    public static final int MOST_EVENTS = 20_000;

    /** The key of a phrase that holds the label and the serial number of a job, whose name the rest of the run decides. */
    public static final String MENTION = "run.job";

    private static final int MOST_FACTS_OF_A_NAME = 1_000;
    private static final int DEEPEST_STACK_SHOWN = 12;

    private final Run run;
    private final List<Event> events = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();
    private final Map<String, Integer> factCounts = new HashMap<>();
    private boolean recording;
    private String phase = Queues.SCRIPT;
    private String queue = Queues.SCRIPT;
    private @Nullable String extraFrame;
    private int started = -1;
    private boolean awaitsUserCode;
    private int tickets;
    private int serials;
    private @Nullable ListenerCall listener;
    private int waitingReactions;
    private @Nullable String loop;

    /** Where a loop stands in the log while another one runs. A null name is that of the main loop. */
    public record Standpoint(
            @Nullable String loop,
            String phase,
            String queue,
            int started,
            @Nullable ListenerCall listener) {
        public static Standpoint atStartOf(String loop) {
            return new Standpoint(loop, Queues.SCRIPT, Queues.SCRIPT, -1, null);
        }
    }

    EventLog(Run run, boolean recording) {
        this.run = run;
        this.recording = recording;
    }

    /** Whether it was recording from the start, even if the trace has been cut since. */
    public boolean isRecorded() {
        return recording || !events.isEmpty();
    }

    public boolean isRecording() {
        return recording;
    }

    /** A job under a label, for a sentence. Only a run with events can tell it from others by what it prints. */
    public Phrase mention(Job job, Phrase label) {
        return recording ? Phrase.of(MENTION, label, serialOf(job)) : label;
    }

    private int serialOf(Job job) {
        if (job.serial == 0) {
            job.serial = ++serials;
        }
        return job.serial;
    }

    /**
     * Notes that the next events happen inside a listener, until {@link #leaveListener} gets what this returns.
     *
     * @param dispatchedAt the call that dispatches the event, or null if the runtime does
     */
    public @Nullable ListenerCall enterListener(String event, @Nullable Site addedAt, @Nullable Site dispatchedAt) {
        ListenerCall outer = listener;
        if (recording) {
            listener = new ListenerCall(
                    ++serials,
                    Marks.excerpt(event),
                    addedAt == null ? null : addedAt.place(),
                    dispatchedAt == null ? null : dispatchedAt.place());
        }
        return outer;
    }

    public void leaveListener(@Nullable ListenerCall outer) {
        listener = outer;
    }

    public Standpoint standpoint() {
        return new Standpoint(loop, phase, queue, started, listener);
    }

    /** Logs what follows as happening there. Returns the standpoint that it leaves. */
    public Standpoint moveTo(Standpoint next) {
        Standpoint left = standpoint();
        loop = next.loop;
        phase = next.phase;
        queue = next.queue;
        started = next.started;
        listener = next.listener;
        awaitsUserCode = false;
        return left;
    }

    /** Names the phase of the loop that the next events happen in. */
    public void enterPhase(String name) {
        phase = name;
    }

    public void queued(Job job, String queueName, String rule, Object... arguments) {
        queued(job, queueName, loop, -1, rule, arguments);
    }

    /** Logs that the job is on its way to a queue of another loop. */
    public void sent(Job job, @Nullable String receiver, String queueName, String rule, Object... arguments) {
        queued(job, queueName, receiver, -1, rule, arguments);
    }

    /** Logs the start of a timer that is due at a virtual time; -1 if its delay is unknown. */
    public void timerStarted(Job job, long due, String rule, Object... arguments) {
        queued(job, Queues.TIMERS, loop, due, rule, arguments);
    }

    private void queued(Job job, String queueName, @Nullable String owner, long due, String rule, Object[] arguments) {
        if (run.itinerary != null) {
            run.itinerary.queued(job, queueName);
        }
        if (recording) {
            job.ticket =
                    new Ticket(tickets++, serialOf(job), queueName, job.label(), job.site(), events.size(), due, owner);
            add(Step.Kind.QUEUE, about(job, rule, arguments), run.here(), started, job.ticket);
        }
    }

    public void cancelled(Job job, String rule, Object... arguments) {
        if (run.itinerary != null) {
            run.itinerary.reach(Itinerary.Stage.CANCEL, job);
        }
        if (run.accesses != null && job.origin != null) {
            run.accesses.cancel(job.origin);
        }
        if (recording && job.ticket != null) {
            add(Step.Kind.CANCEL, about(job, rule, arguments), run.here(), started, job.ticket);
            job.ticket = null;
        }
    }

    /** Logs the start of a job, with the rule that makes it this job's turn. Then call {@link Run#perform}. */
    public void starting(Job job, String queueName, String rule, Object... arguments) {
        if (run.itinerary != null) {
            run.itinerary.reach(Itinerary.Stage.RUN, job);
        }
        queue = queueName;
        if (recording) {
            Ticket ticket = job.ticket;
            job.ticket = null;
            started = events.size();
            awaitsUserCode = true;
            add(Step.Kind.RUN, about(job, rule, arguments), job.site(), ticket == null ? -1 : ticket.event(), ticket);
        }
    }

    /** Logs the start of work that waited in no queue, such as the main script. */
    public void starting(String queueName, @Nullable Site at, Phrase reason) {
        queue = queueName;
        run.jobSite = null;
        if (recording) {
            started = events.size();
            awaitsUserCode = true;
            add(Step.Kind.RUN, reason, at, -1, null);
        }
    }

    /** Whether the start of the running job is logged, and the job has yet to run any of the user's code. */
    public boolean awaitsUserCode() {
        return awaitsUserCode;
    }

    public void enteredUserCode(Site function) {
        awaitsUserCode = false;
        if (recording) {
            events.set(started, events.get(started).entering(function));
        }
    }

    /** Logs something at the current site that shapes the order without touching a queue. */
    public void note(String rule, Object... arguments) {
        if (recording) {
            add(Step.Kind.NOTE, Phrase.of(rule, arguments), run.here(), started, null);
        }
    }

    /** Logs the call of a function that is written elsewhere, with its frame, if it has one, already on the stack. */
    public void calling(@Nullable String frame, @Nullable Site at, String rule, Object... arguments) {
        if (recording) {
            withFrame(frame, () -> add(Step.Kind.NOTE, Phrase.of(rule, arguments), at, started, null));
        }
    }

    /** What the work logs belongs to a function that has just left the stack, or is about to enter it. */
    public void withFrame(@Nullable String frame, Runnable work) {
        extraFrame = frame;
        work.run();
        extraFrame = null;
    }

    /** Logs that the loop had nothing to do and let time pass. */
    public void waited(String rule, Object... arguments) {
        if (recording) {
            add(Step.Kind.WAIT, Phrase.of(rule, arguments), null, -1, null);
        }
    }

    /** Logs how the run ended, even past the limit on events. */
    public void ended(Phrase how, @Nullable Site at) {
        if (waitingReactions > 0) {
            fact("left-waiting", "promise", null);
        }
        if (!events.isEmpty()) {
            Phrase reason = recording ? how : Phrase.of("run.trace-cut", MOST_EVENTS, how);
            events.add(new Event(
                    Step.Kind.END,
                    reason,
                    at,
                    queue,
                    phase,
                    -1,
                    run.clock.nominal(),
                    List.of(),
                    null,
                    null,
                    null,
                    loop));
        }
    }

    /** Counts the jobs that wait on pending promises, so that a run can tell whether it leaves any behind. */
    public void countWaitingReactions(int change) {
        waitingReactions += change;
    }

    public boolean hasWaitingReactions() {
        return waitingReactions > 0;
    }

    /** Keeps a fact about the current site. In a package it is about that code, and not about the user's call. */
    public void fact(String name, String subject) {
        Site at = run.site;
        fact(name, subject, at == null || at.via() == null ? at : at.reachedVia(null));
    }

    public void fact(String name, String subject, @Nullable Site at) {
        int count = factCounts.getOrDefault(name, 0);
        if (count < MOST_FACTS_OF_A_NAME) {
            factCounts.put(name, count + 1);
            facts.add(new Fact(name, subject, at, run.guesses.hasSteered()));
        }
    }

    public List<Event> events() {
        return events;
    }

    public List<Fact> facts() {
        return facts;
    }

    /** The queue that the running job came from. */
    public String queue() {
        return queue;
    }

    void chose(Phrase clause, @Nullable Site at) {
        if (recording) {
            add(Step.Kind.CHOICE, Phrase.of("run.choice", clause), at, started, null);
        }
    }

    /** Returns the index of the event, or -1. */
    public int printed(Printed line) {
        if (!recording) {
            return -1;
        }
        String rule = switch (line.stream()) {
            case STDOUT -> "run.print";
            case STDERR -> "run.print-error";
            case DIALOG -> "run.print-dialog";
        };
        add(Step.Kind.PRINT, Phrase.of(rule, Marks.excerpt(line.text())), line.at(), started, null);
        return events.size() - 1;
    }

    private Phrase about(Job job, String rule, Object[] arguments) {
        List<Object> all = new ArrayList<>(List.of(mention(job, job.label()), Site.lineOf(job.site())));
        Collections.addAll(all, arguments);
        Phrase awaited = job.awaited();
        if (awaited != null) {
            all.add(awaited);
        }
        return new Phrase(rule, all);
    }

    private void add(Step.Kind kind, Phrase reason, @Nullable Site at, int cause, @Nullable Ticket job) {
        List<String> stack = run.callStack == null ? List.of() : run.callStack.names(DEEPEST_STACK_SHOWN);
        if (extraFrame != null) {
            stack = new ArrayList<>(stack);
            stack.add(extraFrame);
        }
        events.add(new Event(
                kind, reason, at, queue, phase, cause, run.clock.nominal(), stack, job, null, listener, loop));
        recording = events.size() < MOST_EVENTS;
    }
}
