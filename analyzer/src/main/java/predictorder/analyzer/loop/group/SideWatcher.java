package predictorder.analyzer.loop.group;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.CodeWatcher;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.LoopObserver;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.log.Site;

/**
 * Watches a worker or a child process. Its loops are looked at like any others. The gaps between its jobs are not
 * reported, since the main loop's place is then on the Java stack, where no fingerprint sees it.
 */
class SideWatcher implements Watcher {
    private final SideLoop side;
    private final Run run;
    private final Watcher outer;

    SideWatcher(SideLoop side, Watcher outer) {
        this.side = side;
        this.run = side.run;
        this.outer = outer;
    }

    @Override
    public void betweenTasks() {
        if (run.chooser.ignoresTime() && side.hasRivalTasks()) {
            side.dependOnTime();
        }
    }

    @Override
    public void betweenMicrotasks() {
        if (run.accesses != null) {
            run.accesses.nextIsMicrotask();
        }
    }

    @Override
    public void printed() {
        outer.printed();
    }

    @Override
    public int suggest(List<? extends @Nullable Job> options) {
        return outer.suggest(options);
    }

    @Override
    public void chose(Condition.Kind kind) {
        outer.chose(kind);
    }

    @Override
    public int answer(@Nullable Phrase question, int options, int textbook) {
        return outer.answer(question, options, textbook);
    }

    @Override
    public boolean isDue(Job timer, boolean textbook) {
        return outer.isDue(timer, textbook);
    }

    /** For a run whose watcher looks at loops and calls too. */
    static final class OfCode extends SideWatcher implements CodeWatcher {
        private final CodeWatcher code;

        OfCode(SideLoop side, Watcher outer) {
            super(side, outer);
            this.code = (CodeWatcher) outer;
        }

        @Override
        public LoopObserver watchLoop(Frame frame, Site site) {
            return code.watchLoop(frame, site);
        }

        @Override
        public void checkCalls(Frame top) {
            code.checkCalls(top);
        }
    }
}
