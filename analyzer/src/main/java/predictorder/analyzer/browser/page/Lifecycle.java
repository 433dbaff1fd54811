package predictorder.analyzer.browser.page;

import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.browser.dom.Document;
import predictorder.analyzer.browser.dom.UiEvents;
import predictorder.analyzer.browser.loop.BrowserTiming;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.web.event.EventClass;

/**
 * What follows parsing: https://html.spec.whatwg.org/multipage/parsing.html#the-end. Each step is a task, but the steps
 * are queued only once the program could notice them. Until then their races would not change the output.
 */
final class Lifecycle {
    static final Set<String> EVENTS = Set.of("readystatechange", "DOMContentLoaded", "load", "pageshow");

    private static final int INTERACTIVE = 0;
    private static final int CONTENT_LOADED = 1;
    private static final int LOAD = 2;
    private static final int DONE = 3;
    private static final List<String> LABELS =
            List.of("page.label-interactive", "page.label-content-loaded", "page.label-load");

    private final Page page;
    private final Run run;
    private final Deque<Deferred> deferred = new ArrayDeque<>();
    private int next;
    private boolean started;
    private boolean watched;
    private boolean busy;

    /** Whether the program listens for a step or has read {@code readyState}. Deferred scripts alone do not count. */
    private boolean noticed;

    /** How many files {@code load} waits for. */
    private int blockers;

    /** Whether {@code load} also waits for files whose arrival nothing listens to. */
    private boolean slow;

    @NotCompared(WITHIN_TASK)
    private transient long startedInTask;

    /** A script that runs after parsing. */
    private record Deferred(Job job, TaskKind kind) {}

    /** A bare module runs as a deferred script, when parsing is over. */
    Lifecycle(Page page, boolean parsed) {
        this.page = page;
        this.run = page.realm.run;
        this.next = parsed ? CONTENT_LOADED : INTERACTIVE;
    }

    boolean isParsing() {
        return !started && next == INTERACTIVE;
    }

    boolean hasLoaded() {
        watch();
        return next == DONE;
    }

    String readyState() {
        return hasLoaded() ? "complete" : next == INTERACTIVE ? "loading" : "interactive";
    }

    void defer(Job script, boolean fetched) {
        deferred.add(new Deferred(script, fetched ? TaskKind.FILE : TaskKind.DEFERRED));
        watched = true;
    }

    void block() {
        blockers++;
    }

    void unblock() {
        blockers--;
        advance();
    }

    void slowDown() {
        slow = true;
    }

    /** Parsing is over. */
    void start() {
        started = true;
        startedInTask = page.loop.taskNumber();
        if (noticed && next == INTERACTIVE && page.loop.hasMicrotasks()) {
            overtakeMicrotasks();
        }
        advance();
    }

    /**
     * The last markup can leave microtasks, as for a {@code slotchange}. If the end of the page arrives together with
     * it, the first events come in the parser's task, and those microtasks wait for the first listener.
     */
    private void overtakeMicrotasks() {
        boolean firefox = run.runtime.family() == JsRuntime.Family.FIREFOX;
        boolean reachesContentLoaded = !firefox && deferred.isEmpty();
        if (!reachesContentLoaded
                && page.document().listeners("readystatechange").isEmpty()) {
            return;
        }
        Phrase together = Phrase.of("page.when-ends-at-once");
        if (run.chooser.decide(Condition.Kind.TIMING, firefox, together, Phrase.of("page.when-ends-later"), null)) {
            busy = true;
            takeStep();
            if (reachesContentLoaded) {
                takeStep();
            }
            busy = false;
        }
    }

    /** Skips the steps if nothing has observed them, since the user clicks only when the page has loaded. */
    void finishUnwatched() {
        if (!watched) {
            watched = true;
            next = DONE;
        }
    }

    /** Starts queueing the steps, because the program listens for one or has read {@code readyState}. */
    void watch() {
        noticed = true;
        if (!watched) {
            watched = true;
            if (started && page.loop.taskNumber() != startedInTask) {
                catchUp();
            }
            advance();
        }
    }

    private void catchUp() {
        Moment now = page.loop.taskStart();
        int furthest = blockers > 0 ? LOAD : DONE;
        if (now.earliest() >= run.clock.scaled(BrowserTiming.PAGE)) {
            next = slow ? LOAD : furthest;
        }
        int steps = furthest - next;
        if (steps > 0) {
            int option = run.chooser.choose(steps + 1);
            next = now.nominal() > 0 ? furthest - option : next + option;
            Phrase clause = next == DONE
                    ? Phrase.of("page.when-loaded")
                    : Phrase.of("page.when-before", Phrase.of(LABELS.get(next)));
            run.chooser.because(option, Condition.Kind.TIMING, clause, run.site);
        }
    }

    private void advance() {
        if (!started || !watched || busy || next == DONE || (next == LOAD && blockers > 0)) {
            return;
        }
        if (!noticed && deferred.isEmpty() && page.loop.awaitsStorage()) {
            // Each of a database's many answers would race with each of the steps that are left.
            watched = false;
            startedInTask = page.loop.taskNumber();
            return;
        }
        busy = true;
        Deferred script = next == CONTENT_LOADED ? deferred.poll() : null;
        Job step =
                new Job(
                        run,
                        script != null ? "page.label-deferred" : LABELS.get(next),
                        script != null ? script.job().site() : null) {
                    @Override
                    protected void execute() {
                        if (script != null) {
                            run.perform(script.job());
                        } else {
                            takeStep();
                        }
                        busy = false;
                        advance();
                    }
                };
        TaskKind kind = script != null ? script.kind() : next == LOAD && slow ? TaskKind.FILE : TaskKind.PAGE;
        Site site = run.site;
        run.site = step.site();
        new TaskSource(page.loop, kind).queue(step, "page.step-queued");
        run.site = site;
    }

    private void takeStep() {
        // A script may have started to load something since this step was queued.
        if (next == LOAD && blockers > 0) {
            return;
        }
        int step = next++;
        Document document = page.document();
        if (step == CONTENT_LOADED) {
            document.dispatch(
                    EventClass.of(page.realm).create("DOMContentLoaded").bubbling());
            return;
        }
        document.fire("readystatechange");
        if (step == LOAD) {
            page.window.dispatch(EventClass.of(page.realm).create("load").about(document));
            page.window.dispatch(UiEvents.of(page.realm)
                    .create("PageTransitionEvent", "pageshow")
                    .about(document));
        }
    }
}
