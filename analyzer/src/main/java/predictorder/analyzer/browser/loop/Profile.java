package predictorder.analyzer.browser.loop;

import java.util.Set;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.Constant;

/**
 * Where the loops of Chrome and Firefox differ.
 *
 * @param firstClampedLink the first timer in a chain of timers whose delay is raised to 4 ms
 * @param jitter by how many milliseconds two timers that are set one after the other can miss their order by delay
 * @param queuesAtOnce whether a 0 ms timer, or the report of a rejection, goes straight into one queue of ready tasks,
 *     which timers that fall due join only between tasks
 * @param keepsIntervalGrid whether the ticks of an interval count from its start, not from the tick before
 * @param eager the kinds of task that usually go ahead of a 0 ms timer
 */
record Profile(int firstClampedLink, int jitter, boolean queuesAtOnce, boolean keepsIntervalGrid, Set<Pace> eager)
        implements Constant {
    private static final Profile CHROME = new Profile(7, 0, true, true, Set.of());
    private static final Profile FIREFOX = new Profile(5, 1, false, false, Set.of(Pace.FRAME, Pace.PAGE));

    static Profile of(JsRuntime runtime) {
        return runtime.family() == JsRuntime.Family.FIREFOX ? FIREFOX : CHROME;
    }
}
