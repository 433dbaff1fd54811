package predictorder.analyzer.interpreter;

import predictorder.analyzer.run.log.Site;

/** A watcher of a run that also looks at loops and calls. It is asked only at the checkpoints of the budget. */
public interface CodeWatcher {
    /** Begins to watch one execution of a loop, between two of its rounds. */
    LoopObserver watchLoop(Frame frame, Site loop);

    /** Looks at the calls in progress, given the innermost. */
    void checkCalls(Frame top);
}
