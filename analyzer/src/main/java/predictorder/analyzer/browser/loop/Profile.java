package predictorder.analyzer.browser.loop;

import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.state.Constant;

/**
 * Where the loops of Chrome and Firefox differ.
 *
 * @param firstClampedLevel the nesting level from which a timer's delay is raised to 4 ms
 * @param jitter by how many milliseconds two timers that are set one after the other can miss their order by delay
 * @param queuesAtOnce whether a 0 ms timer, or the report of a rejection, goes straight into one queue of ready tasks,
 *     which timers that fall due join only between tasks
 * @param keepsIntervalGrid whether the ticks of an interval count from its start, not from the tick before
 * @param paintsFirst whether a frame usually goes ahead of a 0 ms timer
 * @param defersTimers whether every timer, and not just those of the page's scripts, may be held up while it loads
 */
record Profile(
        int firstClampedLevel,
        int jitter,
        boolean queuesAtOnce,
        boolean keepsIntervalGrid,
        boolean paintsFirst,
        boolean defersTimers)
        implements Constant {
    private static final Profile CHROME = new Profile(7, 0, true, true, false, false);
    private static final Profile FIREFOX = new Profile(5, 1, false, false, true, true);

    static Profile of(JsRuntime runtime) {
        return runtime.family() == JsRuntime.Family.FIREFOX ? FIREFOX : CHROME;
    }
}
