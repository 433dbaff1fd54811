package predictorder.analyzer.explore.history;

import java.util.List;
import predictorder.analyzer.run.log.Site;

/**
 * Who did something, where and when.
 *
 * @param time counts the deeds and calls of the run
 * @param turn the number of the job that was running
 */
public record Deed(FunctionRun by, Site at, long time, int turn) {
    /** How many of the deeds, which are in order, came before that time. */
    public static int countBefore(List<Deed> deeds, long time) {
        int low = 0;
        int high = deeds.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (deeds.get(middle).time < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
