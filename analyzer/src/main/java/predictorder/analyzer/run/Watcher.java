package predictorder.analyzer.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;

/**
 * Looks on while a run goes, and may end it with a {@link Stop}. No JavaScript is running between tasks or
 * between microtasks.
 */
public interface Watcher {
    Watcher NONE = new Watcher() {};

    /** The script and its microtasks have run. From here the watcher may run jobs out of turn. */
    default void beforeFirstTask() {}

    /** The loop is about to pick its next task. All of its state is in fields, none in local variables. */
    default void betweenTasks() {}

    /** The next microtask or tick is about to run. */
    default void betweenMicrotasks() {}

    default void printed() {}

    /** Which of some jobs to try first, where the run's choices leave that open. */
    default int suggest(List<? extends @Nullable Job> options) {
        return 0;
    }

    /** The latest choice was of this kind. */
    default void chose(Condition.Kind kind) {}

    /** The answer to a question about anything but the loop's timing, where the run's choices leave that open. */
    default int answer(@Nullable Phrase question, int options, int textbook) {
        return textbook;
    }

    /** Whether a timer that may be due should be taken to be, where the run's choices leave that open. */
    default boolean isDue(Job timer, boolean textbook) {
        return textbook;
    }
}
