package predictorder.analyzer.loop.group;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.CodeWatcher;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.CallStack;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.log.Site;

/** What the run holds for the loop that is running, kept aside while another one takes a step. */
final class Suspension {
    final Participant participant;

    private final Run run;
    private final @Nullable Site site;
    private final @Nullable Site jobSite;
    private final @Nullable CallStack callStack;
    private final @Nullable AsyncContext context;
    private final Watcher watcher;
    private final @Nullable Object host;

    Suspension(Run run, Participant participant) {
        this.run = run;
        this.participant = participant;
        this.site = run.site;
        this.jobSite = run.jobSite;
        this.callStack = run.callStack;
        this.context = run.context;
        this.watcher = run.watcher;
        this.host = run.accesses == null ? null : run.accesses.host;
    }

    void replaceWith(SideLoop side, @Nullable CallStack stack) {
        run.callStack = stack;
        run.context = null;
        run.watcher =
                watcher instanceof CodeWatcher ? new SideWatcher.OfCode(side, watcher) : new SideWatcher(side, watcher);
        if (run.accesses != null) {
            run.accesses.host = side.host;
        }
    }

    void resume() {
        run.site = site;
        run.jobSite = jobSite;
        run.callStack = callStack;
        run.context = context;
        run.watcher = watcher;
        if (run.accesses != null && host != null) {
            run.accesses.host = host;
        }
    }
}
