package predictorder.analyzer.loop;

import java.util.List;
import predictorder.analyzer.run.Job;

/**
 * What a loop still has to do.
 *
 * @param repeats whether an interval that keeps the loop alive is set
 * @param oneOffs the timers and outside events that will happen once, at some time
 */
public record Outlook(boolean repeats, List<Job> oneOffs) {}
