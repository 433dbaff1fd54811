package predictorder.analyzer.browser.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownTime;

/** Rendering: https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering. A frame is one task. */
public final class Frames {
    private final BrowserLoop loop;
    private final Run run;
    private final TaskSource source;
    private final Set<Callback> callbacks = new LinkedHashSet<>();
    private final Deque<Job> afterLayout = new ArrayDeque<>();
    private final Ids<Callback> ids;

    private @Nullable Job frame;

    private boolean rendering;

    /** The time that every callback of the running frame receives. */
    private @Nullable Value timestamp;

    Frames(BrowserLoop loop) {
        this.loop = loop;
        this.ids = new Ids<>(loop);
        this.run = loop.realm().run;
        this.source = new TaskSource(loop, TaskKind.FRAME);
    }

    /** {@code requestAnimationFrame}. */
    public Value request(Value function) {
        Callback callback = new Callback(loop, "browser.label-frame-callback", function, Undefined.VALUE) {
            @Override
            protected Value[] arguments() {
                return new Value[] {Objects.requireNonNull(timestamp)};
            }
        };
        run.budget.allocateObject(96);
        callbacks.add(callback);
        run.log.queued(callback, Queues.FRAME, rendering ? "browser.frame-next" : "browser.frame-requested");
        requestFrame();
        return ids.add(callback);
    }

    public void cancel(Value id) {
        Callback callback = ids.take(id);
        if (callback != null && callbacks.remove(callback)) {
            run.log.cancelled(callback, "browser.cancelled");
        }
        if (frame != null && callbacks.isEmpty() && afterLayout.isEmpty()) {
            source.remove(frame);
            frame = null;
        }
    }

    /** Runs the job in the coming frame, after its callbacks. */
    public void afterLayout(Job job) {
        afterLayout.add(job);
        run.log.queued(job, Queues.FRAME, "browser.layout-queued");
        requestFrame();
    }

    private void requestFrame() {
        if (frame == null && !rendering) {
            queueFrame(loop.time.start(), loop.paintsFirst());
        }
    }

    private void queueFrame(Moment earliest, boolean eager) {
        Job first = callbacks.isEmpty()
                ? afterLayout.element()
                : callbacks.iterator().next();
        frame = new Job(run, "browser.label-frame", first.site()) {
            @Override
            protected void execute() {
                render();
            }
        };
        source.add(frame, earliest, eager);
    }

    private void render() {
        frame = null;
        rendering = true;
        timestamp = callbacks.stream().anyMatch(Callback::takesArguments)
                ? UnknownTime.uptime(loop.realm())
                // No callback takes the timestamp, so it is not tied to the clock, which can track only a few moments.
                : Unknown.number(loop.realm(), "elapsed time", 0, Integer.MAX_VALUE);
        for (Callback callback : List.copyOf(callbacks)) {
            if (callbacks.remove(callback)) {
                ids.remove(callback);
                run.log.starting(callback, Queues.FRAME, "browser.frame-callback-runs");
                run.perform(callback);
            }
        }
        for (int left = afterLayout.size(); left > 0; left--) {
            Job job = afterLayout.remove();
            run.log.starting(job, Queues.FRAME, "browser.layout-runs");
            run.perform(job);
        }
        rendering = false;
        timestamp = null;
        if (!callbacks.isEmpty() || !afterLayout.isEmpty()) {
            Moment now = run.clock.read();
            queueFrame(now.plus(BrowserTiming.FRAME_GAP), false);
            run.clock.release(now);
        }
    }

    List<Job> jobs() {
        List<Job> jobs = new ArrayList<>(callbacks);
        jobs.addAll(afterLayout);
        return jobs;
    }
}
