package predictorder.analyzer.browser.loop;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsPromise;

/** https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections */
final class PageRejections {
    private static final String UNHANDLED = "unhandledrejection";
    private static final String HANDLED = "rejectionhandled";

    private final BrowserLoop loop;
    private final Run run;
    private final Profile profile;

    /** Rejected with no handler, and not reported yet. */
    private final Set<JsPromise> unreported = new LinkedHashSet<>();

    private final List<JsPromise> sinceCheckpoint = new ArrayList<>();
    private @Nullable TaskSource source;

    PageRejections(BrowserLoop loop, Profile profile) {
        this.loop = loop;
        this.run = loop.realm().run;
        this.profile = profile;
    }

    void rejected(JsPromise promise) {
        unreported.add(promise);
        sinceCheckpoint.add(promise);
    }

    void handled(JsPromise promise) {
        if (!unreported.remove(promise)) {
            Job task = Job.of(run, "browser.label-handled", () -> loop.agent().announce(HANDLED, promise));
            queue(task, "browser.handled-late", true);
        }
    }

    /** One later task reports all that a checkpoint has left without a handler. */
    void endCheckpoint() {
        List<JsPromise> batch = new ArrayList<>(sinceCheckpoint);
        sinceCheckpoint.clear();
        batch.retainAll(unreported);
        if (batch.isEmpty()) {
            return;
        }
        Job task = new Job(run, "browser.label-rejections", batch.get(0).site()) {
            @Override
            protected void execute() {
                for (JsPromise promise : batch) {
                    report(promise);
                }
            }
        };
        run.site = task.site();
        queue(task, "browser.rejection-queued", loop.agent().listensFor(UNHANDLED));
    }

    private void queue(Job task, String rule, boolean heard) {
        if (profile.queuesAtOnce() || !heard) {
            loop.timers.queueInLine(task, rule);
            return;
        }
        if (source == null) {
            source = new TaskSource(loop, TaskKind.MESSAGE);
        }
        source.queue(task, rule);
    }

    private void report(JsPromise promise) {
        run.site = promise.site();
        if (!unreported.contains(promise)) {
            run.log.note("browser.rejection-spared");
            return;
        }
        boolean heard = loop.agent().listensFor(UNHANDLED);
        if (!heard) {
            run.log.fact("unhandled-rejection", promise.result().describe(), promise.site());
        }
        if (!heard || loop.agent().announce(UNHANDLED, promise)) {
            run.site = promise.site();
            loop.printUncaught("Uncaught (in promise) ", promise.result());
        }
        unreported.remove(promise);
    }
}
