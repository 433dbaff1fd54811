package predictorder.analyzer.explore;

import predictorder.analyzer.loop.EventLoop;

/** Looks at the state of a run where nothing is running, and may end the run if another has been there. */
interface StateWatch {
    /**
     * The position stands for what the Java stack holds, which no fingerprint sees: 0 between tasks, else the number
     * of the task whose microtasks are running.
     */
    void look(EventLoop loop, long position);
}
