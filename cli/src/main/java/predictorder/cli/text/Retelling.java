package predictorder.cli.text;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.cli.terminal.Screen;

/** Words steps that are read in a row, so that a rule is spelled out only the first time that it is at work. */
public final class Retelling {
    private final Screen screen;
    private final Set<String> stated = new HashSet<>();

    public Retelling(Screen screen) {
        this.screen = screen;
    }

    /** The job is the one that the step starts, if it waited in a queue. */
    public String of(Step step, @Nullable QueuedJob starting) {
        if (stated.add(step.rule()) || step.packageName() != null) {
            return step.reason();
        }
        if (step.kind() == Step.Kind.RUN) {
            return starting == null ? step.reason() : screen.words("again.runs", Backlog.describe(screen, starting));
        }
        String key = "again." + step.rule();
        QueuedJob added = step.added();
        return screen.wording().has(key) ? screen.words(key, added == null ? "" : added.label()) : step.reason();
    }
}
